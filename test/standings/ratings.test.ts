import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { countEarlierGames } from '../../src/standings/counting.js';
import { NEW_SKILL, rateGame, ratingOf } from '../../src/standings/ratings.js';
import { Store } from '../../src/store/store.js';
import { tempFolder } from '../support/bot.js';

const gains = (contenders) =>
  rateGame(contenders).map((rated, n) =>
    rated ? ratingOf(rated.skill) - ratingOf(contenders[n].skill) : 0,
  );

test('places 1, 2, 2, 4 and 5 among newcomers gain in that order', () => {
  const steps = gains([1, 2, 2, 4, 5].map((place) => ({ skill: NEW_SKILL, place })));
  expect(steps.map(Math.round)).toEqual([138, 58, 58, -21, -73]);
});

test('between equal ratings, a better place never gains less', () => {
  const skill = fc.record({
    mu: fc.integer({ min: -10, max: 60 }),
    sigma: fc.double({ min: 0.5, max: 25 / 3, noNaN: true }),
  });
  // A score of 6 stands for leaving, and 7 for leaving early.
  const seats = fc.array(fc.tuple(fc.nat(2), fc.nat(7)), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(fc.tuple(skill, skill, skill), seats, (skills, table) => {
      const contenders = table.map(([which, score]) => ({
        skill: skills[which],
        place: 1 + table.filter(([, other]) => other < Math.min(score, 6)).length,
        forfeits: score >= 6,
        leftEarly: score === 7,
      }));
      const steps = gains(contenders);
      for (const [a, one] of contenders.entries())
        for (const [b, other] of contenders.entries())
          if (one.skill === other.skill && one.place < other.place)
            expect(steps[a]).toBeGreaterThanOrEqual(steps[b] - 1e-9);
    }),
    { seed: 13, numRuns: 400 },
  );
});

test('the ratings that schema 3 stored are counted again from its results', () => {
  const path = join(tempFolder(), 'dicebag.db');
  copyFileSync(new URL('../fixtures/version-3.db', import.meta.url), path);
  const database = new Sqlite(path);
  const all = (sql: string) => database.prepare(sql).all();
  const totals =
    'SELECT circle, kind, map, period, since, user_id, games, wins, rated_games, round(rating, 6) AS rating FROM standings';
  const before = [all(totals), all('SELECT * FROM daily_standings')];
  expect(before[0].filter(({ rating }) => rating !== null)).not.toEqual([]);
  // It has only games of two, which were rated rightly, so the wrong figures are put in here.
  database.exec('UPDATE standings SET rating = rating + 50');

  const store = new Store(path);
  while (countEarlierGames(store, [americaEngine, golfEngine]));
  expect([all(totals), all('SELECT * FROM daily_standings')]).toEqual(before);
  store.close();
  database.close();
});
