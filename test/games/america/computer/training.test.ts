import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Axes } from '../../../../scripts/train-america/axes.js';
import { calibrate } from '../../../../scripts/train-america/calibration.js';
import { quickDice } from '../../../../scripts/train-america/chance.js';
import { addGradient } from '../../../../scripts/train-america/gradient.js';
import { Luck } from '../../../../scripts/train-america/luck.js';
import { blankStanding } from '../../../../scripts/train-america/solo.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { graphOf } from '../../../../src/games/america/computer/graph.js';
import {
  blankNetwork,
  HEADS,
  makeWeights,
  parseWeights,
  STARTS,
  TABLES,
  trainedNetwork,
} from '../../../../src/games/america/computer/network.js';
import { Position } from '../../../../src/games/america/computer/position.js';
import { standingOf } from '../../../../src/games/america/computer/standing.js';
import { position, sheetOf, USA } from '../rules/notation.js';
import { plainEstimate } from './plain-network.js';

function train(...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-training-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = join(folder, 'weights.bin');
  const run = spawnSync(
    process.execPath,
    ['dist/scripts/train-america/main.js', '--games', '70', '--out', out, ...args],
    { encoding: 'utf8' },
  );
  return { ...run, weights: () => readFileSync(out) };
}

test('the seed alone decides the weights', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
    train('--on', 'usa:all', '--seed', seed).weights(),
  );

  expect(first.equals(again)).toBe(true);
  expect(first.equals(other)).toBe(false);
});

test('an unknown map gets the usage', () => {
  const { status, stderr } = train('--on', 'mars:all', '--seed', 'a');

  expect(status).toBe(2);
  expect(stderr).toContain('Usage: npm run train:america');
});

test.each(TABLES)('the gradient of the %s table is the slope of the estimate', (table) => {
  const network = parseWeights(makeWeights(trainedNetwork()));
  const sheet = sheetOf(position('green4 red2', 'TX3 CA6 ME1 OHx FL(2) MO4'));
  const standing = standingOf(USA, sheet, 3, []);
  const trial = new Position(graphOf(USA), network);
  trial.load(standing);
  const slopes = blankNetwork();
  const error = addGradient(trial, trial.estimate() - 1, slopes);
  const sizes = slopes[table].map(Math.abs);
  const steepest = sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)));
  const before = plainEstimate(graphOf(USA), network, standing);
  const step = 2 ** -20;
  network[table][steepest] += step;
  const after = plainEstimate(graphOf(USA), network, standing);

  expect(sizes[steepest]).toBeGreaterThan(0);
  expect((after - before) / step).toBeCloseTo(slopes[table][steepest] / error, 3);
});

test.each([
  ['roomy', 'TX3 CA6 ME1 OHx FL(2) MO4', 3, []],
  ['crowded', 'all:x green:. blue:. TX3', 19, ['green', 'blue', 'red', 'yellow', 'wild']],
] as const)(
  'on a %s sheet, the luck of all possible rolls adds up to nothing',
  (_, marks, rolls, bag) => {
    const standing = standingOf(USA, sheetOf(position('green4 red2', marks)), rolls, bag);
    const luck = new Luck(graphOf(USA), trainedNetwork());
    const dice = range(7)
      .filter((color) => standing.bag & (1 << color))
      .flatMap((color) => range(6).map((face) => ({ color, value: face + 1 })));
    const lucks = dice.flatMap((first) =>
      dice
        .filter(({ color }) => color > first.color)
        .map((second) => luck.of(standing, [first, second])),
    );

    expect(Math.max(...lucks)).toBeGreaterThan(0.05);
    expect(sum(lucks)).toBeCloseTo(0, 8);
  },
);

test('calibrating takes a constant error out of the estimates', () => {
  const sample = { map: USA, powers: 'color-change', games: 1 } as const;
  const [plain, high] = [0, 2].map((error) => {
    const network = parseWeights(makeWeights(trainedNetwork()));
    for (let at = HEADS; at < network.clock.length; at += STARTS) network.clock[at] += error;
    calibrate(network, sample, quickDice('calibration'));
    const start = new Position(graphOf(USA), network);
    start.load(blankStanding(USA, sample.powers));
    return start.estimate();
  });

  expect(high).toBeCloseTo(plain, 3);
});

test('the axes of vectors along a diagonal are the diagonals', () => {
  const axes = new Axes(2);
  axes.see(Float32Array.of(3, 3), 0, 1);
  axes.realign();

  for (const entry of axes.rows) expect(Math.abs(entry)).toBeCloseTo(Math.SQRT1_2, 6);
});
