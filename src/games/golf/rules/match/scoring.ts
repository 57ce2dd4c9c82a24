import type { Merit, Outcome } from '../../../../engine/engine.js';
import { sum } from '../../../../engine/lists.js';
import { rank } from '../../../../engine/places.js';
import { distance, type Hex } from '../course/hex.js';
import { parOf } from '../course/hole.js';
import { type Ball, type Game, greenOf, lieOf, type ScoredHole } from '../state.js';

export function scoreHole(game: Game): ScoredHole {
  const par = parOf(game.hole);
  const balls = game.players.filter(({ left }) => !left).map(({ ball }) => ball);
  const beforeCubes = (ball: Ball) =>
    game.players.length === 1
      ? ball.shots - par
      : balls.filter((other) => isAhead(other, ball, greenOf(game))).length;
  const lines = game.players.map(({ ball, left }) =>
    left ? null : { score: beforeCubes(ball) + ball.cubes, ball },
  );
  return { par, lines };
}

export function outcome(game: Game): Outcome | null {
  if (game.stage.kind !== 'over') return null;
  const tallies = game.players.map(({ left }, seat) => {
    const lines = game.scorecard.flatMap((hole) => hole.lines[seat] ?? []);
    return {
      seat,
      score: sum(lines.map(({ score }) => score)),
      tieBreak: sum(lines.map(({ ball }) => ball.cubes)),
      left,
    };
  });
  const { named, layout } = game.options;
  // At a table, a hole ends when the first ball is home, so only solos can be compared.
  const isWholeSolo = game.players.length === 1 && game.holes === layout?.length;
  return {
    map: null,
    ...(isWholeSolo && named && { course: named.id }),
    finishes: rank(tallies, 'lowest'),
  };
}

function isAhead(a: Ball, b: Ball, green: Hex): boolean {
  if (a.arrived !== null) return b.arrived === null || a.arrived < b.arrived;
  return b.arrived === null && distance(lieOf(a), green) < distance(lieOf(b), green);
}

/** About what a hole costs when all fifteen rounds go by, so that leaving never pays. */
export const UNPLAYED_HOLE_PENALTY = 12;

/** The feats are `holesInOne`, and the shots taken with each club under its name. */
export function merits(game: Game): Merit[] {
  return game.players.map(({ shotsByClub, left }, seat) => {
    const balls = game.scorecard.flatMap(({ lines }) => lines[seat]?.ball ?? []);
    const aces = balls.filter(
      ({ arrived, shots, cubes }) => arrived !== null && shots === 1 && cubes === 0,
    );
    return {
      penalty: left ? (game.holes - balls.length) * UNPLAYED_HOLE_PENALTY : 0,
      feats: { ...shotsByClub, holesInOne: aces.length },
    };
  });
}
