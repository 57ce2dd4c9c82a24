import type { Outcome } from '../../game/engine.js';
import { sum } from '../../game/lists.js';
import { rank } from '../../game/places.js';
import { distance, type Hex } from './hex.js';
import { parOf } from './hole.js';
import { type Game, greenOf, lieOf } from './state.js';
import type { Ball, ScoredHole } from './view.js';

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
  return { map: null, finishes: rank(tallies) };
}

function isAhead(a: Ball, b: Ball, green: Hex): boolean {
  if (a.arrived !== null) return b.arrived === null || a.arrived < b.arrived;
  return b.arrived === null && distance(lieOf(a), green) < distance(lieOf(b), green);
}
