import { seededDice } from './dice.js';
import type { Engine, GameTypes, Seat } from './engine.js';
import { itemAt } from './lists.js';
import { accept, type Ruling } from './ruling.js';

export type LogEntry<T extends GameTypes = GameTypes> =
  | {
      readonly kind: 'move';
      readonly seat: Seat;
      readonly move: T['move'];
      readonly byClock?: boolean;
    }
  | { readonly kind: 'leave' | 'join' | 'close'; readonly seat: Seat };

export interface Deal<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly options: T['options'];
  readonly seats: number;
  /** That the game began under. A new game has none, and takes the engine's. */
  readonly rulesVersion?: number;
}

export function firstState<T extends GameTypes>(engine: Engine<T>, deal: Deal<T>): T['state'] {
  const { seed, options, seats, rulesVersion = engine.rulesVersion } = deal;
  return engine.setUp(options, seats, seededDice(seed, 'set-up'), rulesVersion);
}

/** Each entry rolls from a stream of its own, so no generator has to be stored. */
export function applyEntry<T extends GameTypes>(
  engine: Engine<T>,
  state: T['state'],
  entry: LogEntry<T>,
  at: { readonly seed: string; readonly index: number },
): Ruling<T['state'], T['refusal']> {
  const dice = seededDice(at.seed, at.index);
  if (entry.kind === 'move') return engine.play(state, entry.seat, entry.move, dice);
  if (entry.kind === 'leave') return accept(engine.leave(state, entry.seat, dice));
  if (engine.sameDice === undefined) throw new Error(`${engine.kind} has no "${entry.kind}"`);
  return accept(engine.sameDice[entry.kind](state));
}

/** How many of a game's seats it began with. */
export function firstSeats(seats: number, log: readonly LogEntry[]): number {
  return seats - log.filter(({ kind }) => kind === 'join').length;
}

/** The first state, and the one after each entry. The deal counts every seat, those that joined later too. */
export function* statesOf<T extends GameTypes>(
  engine: Engine<T>,
  deal: Deal<T>,
  log: readonly LogEntry<T>[],
): Generator<T['state']> {
  let state = firstState(engine, { ...deal, seats: firstSeats(deal.seats, log) });
  yield state;
  for (const [index, entry] of log.entries()) {
    const ruling = applyEntry(engine, state, entry, { seed: deal.seed, index });
    if (!ruling.ok) throw new Error(`Entry ${index} is refused: ${JSON.stringify(ruling.refusal)}`);
    state = ruling.value;
    yield state;
  }
}

export function replay<T extends GameTypes>(
  engine: Engine<T>,
  deal: Deal<T>,
  log: readonly LogEntry<T>[],
): T['state'] {
  return itemAt([...statesOf(engine, deal, log)], log.length);
}
