import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.js';
import { seatByStanding, tableSizes } from '../../src/events/tournaments/seating.js';

test('tables seat three or four, and two only where they must', () => {
  for (let players = 2; players <= 128; players++) {
    const sizes = tableSizes(players);
    expect(sum(sizes)).toBe(players);
    expect([
      Math.min(...sizes) >= ([2, 5].includes(players) ? 2 : 3),
      Math.max(...sizes) <= 4,
    ]).toEqual([true, true]);
  }
});

test.each([17, 32, 128])(
  '%i players whose standing never changes meet nobody twice in three rounds, and stay near their equals',
  (players) => {
    const met = new Map<string, number>();
    for (const _round of range(3)) {
      const tables = seatByStanding(range(players), (a, b) => met.get(`${a} ${b}`) ?? 0);
      expect(tables.flat().sort((a, b) => a - b)).toEqual(range(players));
      for (const table of tables) {
        expect(Math.max(...table) - Math.min(...table)).toBeLessThan(28);
        for (const a of table)
          for (const b of table) if (a !== b) met.set(`${a} ${b}`, 1 + (met.get(`${a} ${b}`) ?? 0));
      }
    }
    expect([...met].filter(([, times]) => times > 1)).toEqual([]);
  },
);
