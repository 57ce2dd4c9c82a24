import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../playground/stand-in/model.js';
import { seededDice } from '../../src/engine/dice.js';
import { awaitedHumans } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';
import type { TestDiscord } from '../support/discord.js';
import type { BotProcess } from './bot-process.js';
import { actionOf, type Control, gameFor, readControl } from './games.js';
import { controlsOf, type Party } from './party.js';
import type { Receipts } from './receipts.js';

export interface Stage {
  readonly discord: TestDiscord;
  readonly bot: BotProcess;
  readonly receipts: Receipts;
}

interface Offer {
  readonly message: Message;
  readonly control: Control;
}

const offersOf = (...messages: (Message | undefined)[]): Offer[] =>
  messages.flatMap((message) => controlsOf(message).map((control) => ({ message, control })));

/** One interaction from someone who wants the party's game to go on. */
export function playOn({ discord, bot, receipts }: Stage, party: Party): Promise<unknown> {
  const { chance, channel, players } = party;
  const session = bot.store.games.openIn(channel.id);
  const { kind } = session ?? party.kind.game.engine;
  const type = (userId: string, name: string, options = {}) =>
    receipts.type(userId, channel.id, { name: `${kind} ${name}`, options });

  if (!session) {
    const pace = chance.oneOf(['live', 'slow', 'untimed']);
    return type(players[0], 'start', { ...chance.oneOf(party.kind.starts), pace });
  }
  const host = session.seats[session.host].userId;
  if (session.status === 'lobby') {
    const guest = players.find((id) => !session.seats.some(({ userId }) => userId === id));
    return guest ? type(guest, 'join') : type(host, 'begin');
  }
  if (session.paused) return type(host, 'resume');

  const awaited = awaitedHumans(gameFor(session).engine, session);
  if (awaited.length === 0) return type(host, 'table');
  const seat = chance.oneOf(awaited);
  const { userId } = session.seats[seat];
  const { messages } = discord.standIn.world.state;
  const offers = offersOf(
    messages[party.panels.get(userId)?.id ?? ''],
    messages[bot.store.tableMessages.idOf(session.id) ?? ''],
  );
  const best = chance.percent(97) ? bestOffers(session, seat, offers) : [];
  const ways = best.length > 0 ? best : waysIn(session, seat, offers);
  if (ways.length === 0 || (best.length === 0 && chance.percent(10))) return type(userId, 'table');
  const { message, control } = chance.oneOf(ways);
  return receipts.click(userId, message, control);
}

function isFresh(session: Session, seat: number, { control }: Offer): boolean {
  const stamp = readControl(session, control);
  return stamp?.seat === seat && stamp.step === gameFor(session).engine.step(session.state, seat);
}

/** The legal moves on offer that are most like the one that the clock would make. */
function bestOffers(session: Session, seat: number, offers: Offer[]): Offer[] {
  const { engine } = gameFor(session);
  const { state } = session;
  const plain = Object.entries(engine.plainMove(engine.view(state, seat)));
  const rated = offers
    .filter((offer) => isFresh(session, seat, offer))
    .flatMap((offer) => {
      const { move } = readControl(session, offer.control);
      if (!move || !plain.some(([key, value]) => key === 'kind' && move[key] === value)) return [];
      const ruling = engine.play(state, seat, move, seededDice('trial', 0));
      if (!ruling.ok || isDeepStrictEqual(ruling.value, state)) return [];
      const alike = plain.filter(([key, value]) => isDeepStrictEqual(move[key], value));
      return [{ offer, likeness: alike.length }];
    });
  const most = Math.max(...rated.map(({ likeness }) => likeness));
  return rated.filter(({ likeness }) => likeness === most).map(({ offer }) => offer);
}

function waysIn(session: Session, seat: number, offers: Offer[]): Offer[] {
  return offers.filter(
    (offer) => actionOf(offer.control) === 'panel' || isFresh(session, seat, offer),
  );
}
