import { setTimeout as sleep } from 'node:timers/promises';
import type { Change, Interaction, Message } from '../../playground/stand-in/model.js';
import type { StandIn } from '../../playground/stand-in/server.js';
import { type Dice, shuffle } from '../../src/engine/dice.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { ROLLS } from '../../src/games/america/rules/dice.js';
import { rollName } from '../../src/games/america/screens/words.js';
import { Catalogue } from '../../src/locale/catalogue.js';
import { controlsOf } from '../play/venue.js';
import type { Party } from './parties.js';
import { nextTap, type Sight } from './taps.js';

const TICK_MS = 5;

/** All times are in milliseconds, from the tap. */
export interface Tally {
  taps: number;
  /** Taps that asked for a move, and were not refused. */
  moves: number;
  refused: number;
  deferred: number;
  missed: number;
  readonly toAnswer: number[];
  /** From the tap that ends a roll of America to the table's pictures of the next. */
  readonly toTable: number[];
}

interface Seated extends Party, Sight {
  readonly busy: Set<string>;
  /** The roll that the table shows, and when it first did. */
  shown: { roll: number; at: number };
  owed: { readonly roll: number; readonly since: number }[];
}

interface Pending {
  readonly party: Seated;
  readonly since: number;
  readonly isMove: boolean;
  readonly roll: number;
}

export function emptyTally(): Tally {
  return { taps: 0, moves: 0, refused: 0, deferred: 0, missed: 0, toAnswer: [], toTable: [] };
}

/** Every party's people, tapping at a steady rate that does not wait for the bot. */
export class Crowd {
  tally = emptyTally();
  private readonly parties: readonly Seated[];
  private readonly byChannel: ReadonlyMap<string, Seated>;
  private readonly pending = new Map<string, Pending>();
  private next = 0;

  constructor(
    private readonly standIn: StandIn,
    parties: readonly Party[],
    private readonly random: Dice,
  ) {
    this.parties = shuffle(parties, random).map((party) => ({
      ...party,
      table: undefined,
      panels: new Map(),
      busy: new Set(),
      shown: { roll: 0, at: 0 },
      owed: [],
    }));
    this.byChannel = new Map(this.parties.map((party) => [party.channelId, party]));
    standIn.world.onChange((change) => this.notice(change));
  }

  get allSeated(): boolean {
    return this.parties.every(({ table }) => table !== undefined);
  }

  /** Whether every tap has its answer, and every table its roll. */
  get settled(): boolean {
    return this.pending.size === 0 && this.parties.every(({ owed }) => owed.length === 0);
  }

  /** Parties take turns. Where moves are counted, Play, Join, Begin and Rematch come on top. */
  async play(perSecond: number, seconds: number, counted: 'moves' | 'taps'): Promise<void> {
    const start = performance.now();
    for (
      let made = 0, elapsed = 0;
      elapsed < seconds;
      elapsed = (performance.now() - start) / 1000
    ) {
      for (let tries = this.parties.length; made < elapsed * perSecond && tries > 0; tries--) {
        const tap = this.tap(itemAt(this.parties, this.next++ % this.parties.length));
        if (tap === 'move' || (tap === 'other' && counted === 'taps')) made++;
      }
      await sleep(TICK_MS);
    }
  }

  private tap(party: Seated): 'move' | 'other' | 'none' {
    const tap = nextTap(party, party, party.busy, this.random);
    if (tap === undefined) return 'none';
    const { id } = this.standIn.players.press(tap.userId, tap);
    const isMove = tap.customId.includes(':press:') && !tap.customId.includes(':draft:');
    this.pending.set(id, { party, since: performance.now(), isMove, roll: rollOf(tap.message) });
    party.busy.add(tap.userId);
    this.tally.taps++;
    return isMove ? 'move' : 'other';
  }

  private notice(change: Change): void {
    if (change.kind === 'interactionChanged') this.answered(change.interaction);
    if (change.kind !== 'messageSent' && change.kind !== 'messageEdited') return;
    const { message } = change;
    const party = this.byChannel.get(message.channelId);
    if (party === undefined || message.components.length === 0) return;
    if (message.ownerId) {
      party.panels.set(message.ownerId, message);
    } else if (!isReminder(message) && message.id >= (party.table?.id ?? '')) {
      party.table = message;
      if (rollOf(message) !== party.shown.roll)
        party.shown = { roll: rollOf(message), at: performance.now() };
      this.collect(party);
    }
  }

  private answered({ id, status, userId, answerId }: Interaction): void {
    const pending = this.pending.get(id);
    if (pending === undefined) return;
    if (status === 'deferred' || status === 'thinking') this.tally.deferred++;
    if (status !== 'answered' && status !== 'missed') return;
    const { party, since, isMove, roll } = pending;
    this.pending.delete(id);
    party.busy.delete(userId);
    const answer = this.standIn.world.state.messages[answerId ?? ''];
    if (answer === undefined) {
      this.tally.missed++;
      return;
    }
    this.tally.toAnswer.push(performance.now() - since);
    if (!isMove) return;
    const refused =
      answer.attachments.length === 0 ||
      (answer.ownerId !== null && answer.content.startsWith('> '));
    this.tally[refused ? 'refused' : 'moves']++;
    if (refused || party.kind !== 'america' || rollOf(answer) <= roll) return;
    // Others who tapped at the same moment see the new roll too; the last of them ended the old one.
    const same = party.owed.filter((owed) => owed.roll === rollOf(answer));
    const latest = Math.max(since, ...same.map((owed) => owed.since));
    party.owed = [
      ...party.owed.filter((owed) => !same.includes(owed)),
      { roll: rollOf(answer), since: latest },
    ];
    this.collect(party);
  }

  private collect(party: Seated): void {
    const { roll, at } = party.shown;
    for (const owed of party.owed) if (owed.roll <= roll) this.tally.toTable.push(at - owed.since);
    party.owed = party.owed.filter((owed) => owed.roll > roll);
  }
}

/** From 1 to 24, with 25 for the result and 0 for anything else. */
const CATALOGUE = new Catalogue(() => undefined);
const ROLL_NAMES = range(ROLLS).map((roll) =>
  CATALOGUE.locales.map((locale) => rollName(CATALOGUE.translate(locale), roll + 1)),
);

function rollOf({ content, embeds }: Message): number {
  const text = content || (embeds[0]?.description ?? '');
  return text.includes('🏁')
    ? ROLLS + 1
    : 1 + ROLL_NAMES.findIndex((names) => names.some((name) => text.includes(name)));
}

function isReminder(message: Message): boolean {
  return controlsOf(message).every(({ customId }) => customId.includes(':panel:'));
}
