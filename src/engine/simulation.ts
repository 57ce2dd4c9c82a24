import { seededDice } from './dice.js';
import { computerMove, type Engine, type GameTypes, type Level, type Outcome } from './engine.js';
import { itemAt } from './lists.js';
import { applyEntry, firstState, type LogEntry } from './log.js';
import { conclude, type Thought } from './thought.js';

export interface Match<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly options: T['options'];
  /** By seat. */
  readonly levels: readonly Level[];
}

type Watch<T extends GameTypes> = (before: T['state'], move: T['move'], after: T['state']) => void;

export interface Played<T extends GameTypes> {
  readonly outcome: Outcome;
  readonly state: T['state'];
  readonly log: readonly LogEntry<T>[];
}

/** One game between computers. `watch` sees each move with the state that it was made in. */
export function* playing<T extends GameTypes>(
  engine: Engine<T>,
  { seed, options, levels }: Match<T>,
  watch?: Watch<T>,
): Thought<Played<T>> {
  const random = seededDice(seed, 'whim');
  const log: LogEntry<T>[] = [];
  let state = firstState(engine, { seed, options, seats: levels.length });
  for (;;) {
    const outcome = engine.outcome(state);
    if (outcome) return { outcome, state, log };
    const seat = itemAt(engine.awaited(state).seats, 0);
    const move = yield* computerMove(
      engine,
      engine.view(state, seat),
      itemAt(levels, seat),
      random,
    );
    const entry = { kind: 'move', seat, move } as const;
    const ruling = applyEntry(engine, state, entry, { seed, index: log.length });
    if (!ruling.ok) throw new Error(`Refused: ${JSON.stringify([move, ruling.refusal])}`);
    watch?.(state, move, ruling.value);
    log.push(entry);
    state = ruling.value;
    yield;
  }
}

export function playOut<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  watch?: Watch<T>,
): Outcome {
  return conclude(playing(engine, match, watch)).outcome;
}

export interface Trial<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly options: T['options'];
  readonly games: number;
  readonly level: Level;
  readonly against?: Level;
}

/** Of `level`'s scores. A shared first place is a tie, and no win. */
export interface Strength {
  readonly games: number;
  readonly mean: number;
  readonly stderr: number;
  readonly winRate?: number;
  readonly tieRate?: number;
}

/** With a rival, the seats alternate. */
export function simulate<T extends GameTypes>(
  engine: Engine<T>,
  { seed, options, games, level, against }: Trial<T>,
  onGame?: (played: number) => void,
): Strength {
  let [total, squares, wins, ties] = [0, 0, 0, 0];
  for (let game = 0; game < games; game++) {
    const seat = against ? game % 2 : 0;
    const levels = against ? [against].toSpliced(seat, 0, level) : [level];
    const { finishes } = playOut(engine, { seed: `${seed}:${game}`, options, levels });
    const { score, place } = itemAt(
      finishes.toSorted((a, b) => a.seat - b.seat),
      seat,
    );
    total += score;
    squares += score ** 2;
    if (finishes.every((finish) => finish.place === 1)) ties++;
    else if (place === 1) wins++;
    onGame?.(game + 1);
  }
  const mean = total / games;
  const variance = games > 1 ? Math.max(0, squares - total * mean) / (games - 1) : 0;
  const strength = { games, mean, stderr: Math.sqrt(variance / games) };
  return against ? { ...strength, winRate: wins / games, tieRate: ties / games } : strength;
}
