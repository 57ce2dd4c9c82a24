import { expect, test } from 'vitest';
import { rank } from '../../src/engine/places.js';

/** Places by seat, from tallies written as `score/tie-break`, with `left` after those who did. */
function places(...tallies: string[]): number[] {
  const finishes = rank(
    tallies.map((text, seat) => {
      const [score, tieBreak, left] = text.split(/[/ ]/);
      return { seat, score: Number(score), tieBreak: Number(tieBreak), left: left === 'left' };
    }),
    'lowest',
  );
  return finishes.sort((a, b) => a.seat - b.seat).map(({ place }) => place);
}

test('the lowest score wins, whatever the tie-break', () => {
  expect(places('9/0', '7/9', '8/0')).toEqual([3, 1, 2]);
});

test('the tie-break decides between equal scores', () => {
  expect(places('7/2', '7/1')).toEqual([2, 1]);
});

test('equals share a place, and the next one is passed over', () => {
  expect(places('7/1', '8/0', '7/1')).toEqual([1, 3, 1]);
});

test('those who left share the place behind all who stayed', () => {
  expect(places('1/0 left', '30/9', '2/0 left', '20/0')).toEqual([3, 2, 3, 1]);
});

test('finishes are listed best first', () => {
  const tallies = [9, 7, 8].map((score, seat) => ({ seat, score, tieBreak: 0, left: false }));

  expect(rank(tallies, 'lowest').map(({ seat }) => seat)).toEqual([1, 2, 0]);
});
