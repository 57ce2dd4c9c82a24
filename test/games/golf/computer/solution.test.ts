import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { conclude } from '../../../../src/engine/thought.js';
import { dieOf } from '../../../../src/games/golf/computer/costs/die.js';
import {
  costFromSand,
  flightCost,
  landingCosts,
  newFlights,
  settle,
} from '../../../../src/games/golf/computer/costs/flights.js';
import { byLie, lieAt, trackAt } from '../../../../src/games/golf/computer/costs/grid.js';
import { gridOf, solve } from '../../../../src/games/golf/computer/costs/solution.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { DIRECTIONS } from '../../../../src/games/golf/rules/course/hex.js';
import { TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { teeOff } from '../../../../src/games/golf/rules/match/rounds.js';
import { CLUBS, FACES, RULES_VERSION } from '../../../../src/games/golf/rules/shot/clubs.js';
import { shotOdds } from '../../../../src/games/golf/rules/shot/odds.js';
import { withBall, withPlayer } from '../../../../src/games/golf/rules/state.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { newGame } from '../rules/notation.js';

function plainSolo(seed: string) {
  const game = newGame(1, { course: 'random', holes: 1 }, seed);
  return teeOff(withPlayer(game, 0, { golfer: 'bulldozer', cards: [] }), game.hole);
}

test.each(CLUBS)('from every lie, the %s costs what its odds say, or less by steering', (club) => {
  const game = plainSolo('flights');
  const grid = gridOf(game.hole);
  const resting = byLie(grid, (lie) => (lie * 7) % 5);
  const landings = landingCosts(
    grid,
    resting,
    resting.map(() => 9),
    false,
  );
  const flights = newFlights(grid, dieOf(club, RULES_VERSION), false);
  settle(flights, landings, 2);

  const gains = grid.hexes.flatMap((at, lie) => {
    if (grid.terrain[lie] === 'green') return [];
    const view = viewOf(withBall(game, 0, { at }), 0);
    return DIRECTIONS.map((direction) => {
      const { ends, out } = shotOdds(view, 0, club, direction);
      const straight =
        9 * out + sum(ends.map(({ hex, chance }) => chance * resting[lieAt(grid, hex)]));
      const track = trackAt(grid, at, direction);
      const held = grid.terrain[lie] === 'sand' && club !== 'wedge';
      return (
        straight - (held ? costFromSand(flights, landings, track) : flightCost(flights, track, 0))
      );
    });
  });

  expect(grid.terrain).toEqual(expect.arrayContaining(['sand', 'trees', 'fairway']));
  expect(Math.min(...gains)).toBeGreaterThan(-1e-9);
  expect(Math.max(...gains) > 1e-9).toBe(FACES[club].some(({ kind }) => kind === 'curve'));
});

test('alone and without cards, the expert scores what the solution promises', () => {
  const start = plainSolo('promise');
  const terms = { rulesVersion: RULES_VERSION, stake: 15, perShot: 1, shots: 15 };
  const solution = conclude(solve(start.hole, 'bulldozer', terms));
  const dice = seededDice('promise', 0);
  const scores = range(150).map(() => {
    let game = start;
    while (game.stage.kind !== 'over') {
      const move = conclude(golfEngine.think(viewOf(game, 0), 'expert', dice));
      game = golfEngine.play(game, 0, move, dice).value;
    }
    return game.players[0].ball.shots + game.players[0].ball.cubes;
  });
  const mean = sum(scores) / scores.length;
  const stderr = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2))) / scores.length;

  expect(Math.abs(mean - solution[15][lieAt(gridOf(start.hole), TEE)])).toBeLessThan(3 * stderr);
});
