import type { BestScore, Finish, Seat } from './engine.js';

export interface Tally {
  readonly seat: Seat;
  readonly score: number;
  /** Decides between equal scores; lower is better. */
  readonly tieBreak: number;
  readonly left: boolean;
  /** Is listed last, with the place that they would have had, and takes none from the others. */
  readonly late?: boolean;
}

/** Best first. Equals share a place, and those who left share the one behind all who stayed. */
export function rank(tallies: readonly Tally[], best: BestScore): Finish[] {
  const sign = signOf(best);
  const beats = (a: Tally, b: Tally): boolean => {
    if (a.left || b.left) return !a.left;
    return a.score === b.score ? a.tieBreak < b.tieBreak : sign * a.score < sign * b.score;
  };
  const placed = (late: boolean): Finish[] =>
    tallies
      .filter((tally) => (tally.late ?? false) === late)
      .map((tally) => ({
        seat: tally.seat,
        score: tally.score,
        place: 1 + tallies.filter((other) => !other.late && beats(other, tally)).length,
      }))
      .sort((a, b) => a.place - b.place || sign * (a.score - b.score));
  return [...placed(false), ...placed(true)];
}

/** Scores multiplied by this have the best lowest. */
export function signOf(best: BestScore): 1 | -1 {
  return best === 'highest' ? -1 : 1;
}
