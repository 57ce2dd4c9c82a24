import type { Message } from '../../playground/stand-in/model.js';
import type { Press } from '../../playground/stand-in/players.js';
import { choose, type Dice } from '../../src/engine/dice.js';
import { type Control, controlsOf } from '../play/venue.js';
import type { Party } from './parties.js';

/** What a party can see. Panels are by user id. */
export interface Sight {
  table: Message | undefined;
  readonly panels: Map<string, Message>;
}

export interface Tap extends Press {
  readonly userId: string;
}

const GOLF_DEFAULTS = [':roll:all', ':steer:straight', ':accept', ':surprise'];

/** A sensible next tap, from the messages alone. Absent while they wait for the bot. */
export function nextTap(
  party: Party,
  sight: Sight,
  busy: ReadonlySet<string>,
  random: Dice,
): Tap | undefined {
  const onTable = controlsOf(sight.table);
  // Labels differ by language, and custom ids do not.
  const offered = (action: string): Control | undefined =>
    onTable.find(({ customId }) => customId.includes(action));
  const by = (userId: string | undefined, press: Press | undefined): Tap | undefined =>
    userId === undefined || press === undefined || busy.has(userId)
      ? undefined
      : { ...press, userId };
  const [host] = party.userIds;

  const restart = offered(':rematch:') ?? offered(':resume:');
  if (restart) return by(host, restart);
  if (offered(':begin:')) {
    const seated = Number(/[(（](\d+)\D?[)）]/.exec(sight.table?.content ?? '')?.[1]);
    return (
      by(party.userIds[seated], offered(':join:')) ??
      (seated < party.userIds.length ? undefined : by(host, offered(':begin:')))
    );
  }
  if (party.kind === 'golf') {
    const press = GOLF_DEFAULTS.flatMap((action) => offered(action) ?? [])[0];
    return by(party.userIds[Number(press?.customId.split(':')[3])], press);
  }

  const game = offered(':panel:')?.customId.split(':')[2];
  const taps = party.userIds.flatMap((userId) => {
    const controls = controlsOf(sight.panels.get(userId));
    if (!controls.some(({ customId }) => customId.includes(`:press:${game}:`)))
      return by(userId, offered(':panel:')) ?? [];
    const places = controls.filter(({ customId }) => /:(write|cross|skip):|~/.test(customId));
    return (places.length > 0 && by(userId, choose(places, random))) || [];
  });
  // Everyone opens their panel before anyone plays on.
  const opening = taps.find(({ message }) => message === sight.table);
  return opening ?? (taps.length > 0 ? choose(taps, random) : undefined);
}
