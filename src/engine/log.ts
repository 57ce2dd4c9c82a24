import { seededDice } from './dice.js';
import type { Engine, GameTypes, Seat } from './engine.js';
import { accept, type Ruling } from './ruling.js';

export type LogEntry<T extends GameTypes = GameTypes> =
  | {
      readonly kind: 'move';
      readonly seat: Seat;
      readonly move: T['move'];
      readonly byClock?: boolean;
    }
  | { readonly kind: 'leave'; readonly seat: Seat };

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
  return entry.kind === 'move'
    ? engine.play(state, entry.seat, entry.move, dice)
    : accept(engine.leave(state, entry.seat, dice));
}

export function replay<T extends GameTypes>(
  engine: Engine<T>,
  deal: Deal<T>,
  log: readonly LogEntry<T>[],
): T['state'] {
  let state = firstState(engine, deal);
  for (const [index, entry] of log.entries()) {
    const ruling = applyEntry(engine, state, entry, { seed: deal.seed, index });
    if (!ruling.ok) throw new Error(`Entry ${index} is refused: ${JSON.stringify(ruling.refusal)}`);
    state = ruling.value;
  }
  return state;
}
