// Every move of these games passes through the rules: `simulate` throws at a refusal.
import { expect, test } from 'vitest';
import type { Level } from '../../../../src/engine/engine.js';
import { simulate } from '../../../../src/engine/simulation.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { OPTIONS } from '../rules/notation.js';

const mean = (level: Level, games: number) =>
  simulate(americaEngine, { seed: 'strength', options: OPTIONS, games, level }).mean;

test.each([
  ['easy', 14, 17],
  ['normal', 10, 12],
] as const)('on the USA, %s averages %i to %i crosses', (level, fewest, most) => {
  const crosses = mean(level, 40);

  expect(crosses).toBeGreaterThanOrEqual(fewest);
  expect(crosses).toBeLessThanOrEqual(most);
});

test('on the USA, the expert averages 7 crosses or fewer, to within two standard errors', () => {
  const games = 20;
  const deviation = 2;

  expect(mean('expert', games)).toBeLessThan(7 + (2 * deviation) / Math.sqrt(games));
});
