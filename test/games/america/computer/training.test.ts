import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addGradient } from '../../../../scripts/train-america/gradient.js';
import { graphOf } from '../../../../src/games/america/computer/graph.js';
import {
  blankNetwork,
  makeWeights,
  parseWeights,
  TABLES,
  trainedNetwork,
} from '../../../../src/games/america/computer/network.js';
import { Position } from '../../../../src/games/america/computer/position.js';
import { standingOf } from '../../../../src/games/america/computer/standing.js';
import { position, sheetOf, USA } from '../rules/notation.js';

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
  const estimate = () => {
    trial.load(standing);
    return trial.estimate();
  };
  const before = estimate();
  const slopes = blankNetwork();
  // So large an error drowns the pull of the totals towards 0.
  const error = addGradient(trial, before - 1e6, slopes);
  const sizes = slopes[table].map(Math.abs);
  const steepest = sizes.indexOf(Math.max(...sizes));
  network[table][steepest] += 1e-7;

  expect(sizes[steepest]).toBeGreaterThan(0);
  expect((estimate() - before) / 1e-7).toBeCloseTo(slopes[table][steepest] / error, 3);
});
