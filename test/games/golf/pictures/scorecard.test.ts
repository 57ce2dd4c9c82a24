import { expect, test } from 'vitest';
import { renderPng } from '../../../../src/drawing/renderer.js';
import { rowsOf } from '../../../../src/games/golf/pictures/score-rows.js';
import { scorecardScene } from '../../../../src/games/golf/pictures/scorecard.js';
import type { View } from '../../../../src/games/golf/rules/view.js';
import { english } from '../../../../src/locale/catalogue.js';
import { ballAt, NAMES, scoredView } from './views.js';

const leaders = (view: View) =>
  rowsOf(english, view)
    .filter((row) => row.leading)
    .map((row) => row.label);

test('one player is scored against par', () => {
  const rows = rowsOf(english, scoredView(1, 3));
  expect(rows.map(({ label }) => label)).toEqual(['Par', 'Shots', 0]);
  expect(rows.at(-1)?.cells.map(({ text }) => text)).toEqual(['+1', '0', '–1']);
});

test('of two equal totals, the one with fewer cubes leads', () => {
  const lines = [1, 0].map((cubes) => ({ score: 1, ball: ballAt(null, { cubes }) }));
  expect(leaders({ ...scoredView(2, 1), scorecard: [{ par: 3, lines }] })).toEqual([1]);
});

test('nobody leads before the first hole, or after leaving', () => {
  const view = scoredView(2, 1);
  const players = view.players.map((player, seat) => ({ ...player, left: seat === 0 }));
  expect(leaders(scoredView(2, 4, 0))).toEqual([]);
  expect(leaders(view)).toEqual([0]);
  expect(leaders({ ...view, players })).toEqual([1]);
});

test.each([
  [1, 1],
  [5, 18],
])('a card for %i over %i holes is a small picture', async (seats, holes) => {
  const scene = scorecardScene(english, { view: scoredView(seats, holes), names: NAMES });
  expect((await renderPng(scene)).length).toBeLessThan(150_000);
});
