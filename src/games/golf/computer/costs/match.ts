import { cached } from '../../../../engine/cache.js';
import type { Seat } from '../../../../engine/engine.js';
import { itemAt, range, sum } from '../../../../engine/lists.js';
import type { Game } from '../../rules/state.js';

/** What one more cube means for the result, where winning the hole and losing it are two apart. */
export interface CubeWeights {
  readonly own: number;
  readonly theirs: number;
}

export const FACE_VALUE: CubeWeights = { own: 1, theirs: 1 };

/** How one player's cubes on a hole exceed the other's, from -2 to 2, as measured between experts. */
const CUBE_GAPS = [0.016, 0.113, 0.742, 0.113, 0.016];
const HOLE_GAPS = [0.5, 0, 0.5];
/** Points count a little for their own sake, so that a match that is settled is still played well. */
const PRIDE = 0.02;
/** Beyond these, a choice would hang on the errors in the estimates. */
const BOUNDS = { least: 0.25, most: 10 };

const known = new Map<string, readonly number[]>();

/**
 * For a match of two. A lost hole swings the lead by two and ties go by cubes, so one cube may be
 * worth nothing and the next a whole hole.
 */
export function cubeWeights(game: Game, rival: Seat, chanceBehind: number): CubeWeights {
  const { scorecard, players, active } = game;
  const gapIn = (read: (seat: Seat) => number): number => read(active) - read(rival);
  const linesOf = (seat: Seat) => scorecard.flatMap(({ lines }) => lines[seat] ?? []);
  const onHole = gapIn((seat) => itemAt(players, seat).ball.cubes);
  const points = onHole + gapIn((seat) => sum(linesOf(seat).map(({ score }) => score)));
  const cubes = onHole + gapIn((seat) => sum(linesOf(seat).map(({ ball }) => ball.cubes)));

  const defeat = (hole: number, more: number): number =>
    chanceOfDefeat(points + hole + more, cubes + more, game.holes - game.holeNumber);
  const withCubes = (more: number): number =>
    chanceBehind * defeat(1, more) + (1 - chanceBehind) * defeat(-1, more);
  const point = PRIDE + (defeat(1, 0) - defeat(-1, 0)) / 2;
  const weigh = (change: number): number =>
    Math.max(BOUNDS.least, Math.min(BOUNDS.most, (PRIDE + change) / point));
  const now = withCubes(0);
  return { own: weigh(withCubes(1) - now), theirs: weigh(now - withCubes(-1)) };
}

/** For a player with so many more points and cubes than an equal rival. A shared win is half. */
export function chanceOfDefeat(points: number, cubes: number, holesLeft: number): number {
  const [holeGaps, cubeGaps] = [totals(HOLE_GAPS, holesLeft), totals(CUBE_GAPS, holesLeft)];
  let defeat = 0;
  for (const [h, holeChance] of holeGaps.entries()) {
    for (const [c, cubeChance] of cubeGaps.entries()) {
      const more = c - 2 * holesLeft;
      const behind = Math.sign(points + h - holesLeft + more || cubes + more);
      defeat += (holeChance * cubeChance * (1 + behind)) / 2;
    }
  }
  return defeat;
}

/** The chances of each total over so many holes, from the lowest up. */
function totals(gaps: readonly number[], holes: number): readonly number[] {
  if (holes <= 0) return [1];
  return cached(known, `${gaps} ${holes}`, () => {
    const fewer = totals(gaps, holes - 1);
    return range(fewer.length + gaps.length - 1).map((total) =>
      sum(gaps.map((chance, gap) => chance * (fewer[total - gap] ?? 0))),
    );
  });
}
