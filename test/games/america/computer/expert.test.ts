import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { firstState } from '../../../../src/engine/log.js';
import { conclude } from '../../../../src/engine/thought.js';
import { bestPlan, expectedCrosses } from '../../../../src/games/america/computer/expert.js';
import { graphOf } from '../../../../src/games/america/computer/graph.js';
import { bestLine, typicalRolls } from '../../../../src/games/america/computer/lookahead.js';
import { trainedNetwork } from '../../../../src/games/america/computer/network.js';
import { standingOf } from '../../../../src/games/america/computer/standing.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { ROLLS } from '../../../../src/games/america/rules/dice.js';
import { type Game, play } from '../../../../src/games/america/rules/game.js';
import { countCrosses } from '../../../../src/games/america/rules/sheet.js';
import { viewOf } from '../../../../src/games/america/rules/view.js';
import { legalResolutions } from '../rules/legal-moves.js';
import { after, hand, makeMove, OPTIONS, position, sheetOf, USA } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';

const planOf = (game: Game) => conclude(bestPlan(viewOf(game, 0)));
const movesOf = (game: Game) => planOf(game).resolutions.map(makeMove);
const NO_POWERS = { colorChange: 0, guard: 0, dupe: 0 };

function playOn(game: Game, move: Parameters<typeof play>[2]): Game {
  const ruling = play(game, 0, move);
  if (!ruling.ok) throw new Error(`${makeMove(move)} is refused`);
  return ruling.value;
}

test('a plan plays both dice, and expects what the sheet that it leaves is worth', () => {
  const game = position('green4 wild2', 'TX3 CAx', { roll: 5, options: { confirm: true } });
  const { resolutions, expected } = planOf(game);
  const played = resolutions.reduce(playOn, game);

  expect(hand(played).open).toEqual([]);
  expect(expected).toBe(expectedCrosses(OPTIONS, sheetOf(played), 5, viewOf(game, 0).bag));
  expect(planOf(played)).toEqual({ resolutions: [], expected });
});

test('a plan leaves out a die that the other has left without a choice', () => {
  const game = position('green4 wild4', 'all:x TX.', { roll: 20, powers: NO_POWERS });

  expect(planOf(game)).toMatchObject({ resolutions: [{ kind: 'write' }], expected: 49 });
});

test('on the last roll, every power goes on one die if that saves a cross', () => {
  const game = position('green6 blue6', 'all:x CA. OR1 ME. NH1', {
    roll: ROLLS,
    powers: { colorChange: 1, guard: 2, dupe: 1 },
  });

  expect(movesOf(game)).toEqual([expect.stringMatching(/^\w+\* \(CA\) \(ME\)$/)]);
});

test('on the last roll, a power that saves nothing is kept for the tie-break', () => {
  const game = position('green4 wild4', 'all:x TX. ME.', { roll: ROLLS });

  expect(movesOf(game).sort()).toEqual(['green TX', 'wild ME']);
});

test('on the last roll, no legal play beats the plan', () => {
  const fewest = (game: Game): number =>
    game.over
      ? countCrosses(sheetOf(game))
      : Math.min(
          ...hand(game).open.flatMap((die) =>
            legalResolutions(USA, sheetOf(game), die).map((move) => fewest(playOn(game, move))),
          ),
        );
  const lastRolls = range(12).flatMap((seed) => {
    const steps = randomGame({ seed: `${seed}`, seats: 1, options: OPTIONS });
    const game = steps.find(({ before }) => before.roll === ROLLS - 1)?.before;
    if (game === undefined) return [];
    const [player] = game.players;
    const powers = { colorChange: seed % 2, guard: seed % 3, dupe: (seed >> 1) % 2 };
    return [
      { ...game, players: [{ ...player, confirm: false, settled: { ...player.settled, powers } }] },
    ];
  });
  const open = lastRolls.filter((game) => hand(game).open.length > 0);

  expect(open.length).toBeGreaterThan(8);
  expect(open.map((game) => planOf(game).expected)).toEqual(open.map(fewest));
});

test('whoever follows the first half of a plan is given its second half', () => {
  let game = firstState(americaEngine, { seed: 'halves', options: OPTIONS, seats: 1 });
  while (game.roll < 18) {
    const { resolutions, expected } = planOf(game);
    const [first, ...rest] = resolutions;
    game = playOn(game, first);
    if (rest.length > 0) expect(planOf(game)).toEqual({ resolutions: rest, expected });
    game = rest.reduce(playOn, game);
  }
});

test('two lines that are thought out in turns do not disturb each other', () => {
  const thought = (marks: string) =>
    bestLine(
      graphOf(USA),
      trainedNetwork(),
      standingOf(USA, sheetOf(position('green4 red2', marks)), 3, []),
      [
        { color: 2, value: 4 },
        { color: 6, value: 1 },
      ],
    );
  const paused = thought('TX3');
  for (const _ of range(8)) expect(paused.next().done).toBe(false);
  const other = conclude(thought('CA6'));

  expect([conclude(paused), other]).toEqual(['TX3', 'CA6'].map(thought).map(conclude));
});

test('after the last roll, the crosses expected are the crosses and the empty states', () => {
  const sheet = sheetOf(position('green4 red2', 'all:3 TXx CAx ME. FL. WA.'));

  expect(expectedCrosses(OPTIONS, sheet, ROLLS, [])).toBe(5);
});

test('the bag counts within a round, and not between rounds', () => {
  const sheet = sheetOf(position('green4 red2', 'all:(3) green:.'));
  const expected = (rolls: number) => [
    expectedCrosses(OPTIONS, sheet, rolls, ['green', 'red', 'wild']),
    expectedCrosses(OPTIONS, sheet, rolls, ['blue', 'red', 'yellow']),
  ];

  expect(expected(21)[0]).toBe(expected(21)[1]);
  expect(expected(23)[0]).toBeLessThan(expected(23)[1]);
});

test('spent powers and a dead state each raise the crosses expected', () => {
  const expected = (marks: string, powers = {}) =>
    expectedCrosses(OPTIONS, sheetOf(position('green4 red2', marks, { powers })), 1, [
      'wild',
      'blue',
      'yellow',
      'orange',
      'purple',
    ]);

  expect(expected('OR3 AZ3', NO_POWERS)).toBeGreaterThan(expected('OR3 AZ3') + 3);
  expect(expected('OR1 AZ6')).toBeGreaterThan(expected('OR3 AZ3') + 0.5);
});

test("the crosses expected of a beginner's sheet are what the expert goes on to score", () => {
  const errors = range(30).map((seed) => {
    const random = seededDice(`${seed}`, 'whim');
    let game = firstState(americaEngine, { seed: `${seed}`, options: OPTIONS, seats: 1 });
    while (game.roll < 15)
      game = playOn(game, conclude(americaEngine.think(viewOf(game, 0), 'easy', random)));
    const { expected } = planOf(game);
    while (!game.over) game = after(game, movesOf(game)[0]);
    return countCrosses(sheetOf(game)) - expected;
  });

  expect(Math.abs(sum(errors) / errors.length)).toBeLessThan(0.7);
});

test.each([0, 1, 2])(
  'the rolls of look-ahead %i show each color in the bag with each number once',
  (pass) => {
    const rolls = typicalRolls(0b1010010, pass);
    const dice = rolls.flat().map(({ color, value }) => `${color}:${value}`);

    expect(dice.sort()).toEqual(
      [1, 4, 6].flatMap((color) => range(6).map((n) => `${color}:${n + 1}`)),
    );
    expect(rolls.filter(([first, second]) => first.color === second.color)).toEqual([]);
  },
);
