import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { openSeason } from '../standings/season.js';

// Ids are random, so with twenty games an order that falls back on them cannot pass by luck.
test('games of the same millisecond keep the order in which they were opened', () => {
  const { game, store, clock } = openSeason();
  const at = clock.now;
  const ids = range(20).map(() => game({ ann: 1, bob: 2 }, { at }));
  expect(store.people.dataOf('ann').map(({ id }) => id)).toEqual(ids);
  expect(store.games.lastFinishedBy('ann', 'america').id).toBe(ids.at(-1));
});
