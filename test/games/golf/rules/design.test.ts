import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/lists.js';
import { freeSlots, terrainAt } from '../../../../src/games/golf/rules/course/hole.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { awaited, go, move, newGame, refusal, refusalOf } from './notation.js';

const START = newGame(3);

function offered(game: Game): readonly string[] {
  const { phase } = viewOf(game, null);
  return phase.kind === 'tiles' ? phase.offered : [];
}

/** The nth tile of a straight hole. */
const tile = (n: number) => ({
  id: offered(START)[n],
  center: { q: 5 * (n + 1), r: -2 * (n + 1) },
  rotation: n,
});
const laid = (count: number) =>
  range(count).reduce((game, n) => move(game, { kind: 'lay', tile: tile(n) }), START);
const green = (q: number, r: number) => ({ kind: 'green', hex: { q, r } }) as const;

test('the first player designs the first hole, from five different tiles', () => {
  expect(awaited(START)).toBe('A tiles');
  expect(new Set(offered(START)).size).toBe(5);
  expect(refusalOf(START, { kind: 'surprise' }, 1)?.reason).toBe('notYourTurn');
});

test('only an offered tile can be laid, and only once', () => {
  const lay = (id: string) => refusalOf(laid(1), { kind: 'lay', tile: { ...tile(1), id } });

  expect(lay(tile(0).id)).toEqual({ reason: 'tileNotOffered' });
  expect(lay('moon')).toEqual({ reason: 'tileNotOffered' });
  expect(offered(laid(1))).toEqual(offered(START).slice(1));
});

test('a tile goes on a free place of the lattice, touching one already laid', () => {
  for (const center of [tile(0).center, tile(2).center, { q: 1, r: 4 }]) {
    expect(refusalOf(laid(1), { kind: 'lay', tile: { ...tile(1), center } })).toEqual({
      reason: 'slotNotFree',
    });
  }
});

test('a tile has six rotations, and turning on comes round again', () => {
  const turned = (rotation: number) =>
    move(START, { kind: 'lay', tile: { ...tile(0), rotation } }).hole.tiles[0].rotation;

  expect([5, 6, -1].map(turned)).toEqual([5, 0, 5]);
});

test('a preview lays nothing, and goes when a tile is laid', () => {
  const shown = move(START, { kind: 'preview', tile: tile(0) });
  const phase = (game: Game) => viewOf(game, null).phase;

  expect([shown.hole, phase(shown)]).toMatchObject([{ tiles: [] }, { preview: tile(0) }]);
  expect(phase(move(shown, { kind: 'preview', tile: null }))).toEqual(phase(START));
  expect(phase(move(shown, { kind: 'lay', tile: tile(0) }))).toMatchObject({ preview: null });
});

test('the designer lays at least two tiles', () => {
  expect(refusalOf(laid(1), { kind: 'tilesDone' })).toEqual({ reason: 'tooFewTiles' });
  expect(refusalOf(laid(1), green(7, -2))).toEqual({ reason: 'tooFewTiles' });
  expect(awaited(move(laid(2), { kind: 'tilesDone' }))).toBe('A green');
});

test('the designer lays at most four tiles, and the fourth leads on to the green', () => {
  const fifth = { ...tile(4), center: freeSlots(laid(4).hole)[0] };

  expect(awaited(laid(4))).toBe('A green');
  expect(refusalOf(laid(4), { kind: 'lay', tile: fifth })).toEqual({ reason: 'tooManyTiles' });
});

test('taking back returns to the tiles, then takes them up one by one', () => {
  const back = (game: Game) => viewOf(move(game, { kind: 'takeBack' }), null);

  expect(back(move(laid(2), { kind: 'tilesDone' }))).toEqual(viewOf(laid(2), null));
  expect(back(laid(2))).toEqual(viewOf(laid(1), null));
  expect(back(laid(4))).toEqual(viewOf(laid(3), null));
  expect(refusalOf(START, { kind: 'takeBack' })).toEqual({ reason: 'nothingToTakeBack' });
});

test('the green goes on the course, at least 6 hexes from the tee, and replaces the terrain', () => {
  const game = move(laid(2), green(6, -2));

  expect(refusalOf(laid(2), green(5, -2))).toEqual({ reason: 'greenTooClose', distance: 5 });
  expect(refusalOf(laid(2), green(0, 9))).toEqual({ reason: 'greenOffCourse' });
  expect([awaited(game), terrainAt(game.hole, { q: 6, r: -2 })]).toEqual(['A aim', 'green']);
});

test('a surprise finishes the hole from what is laid', () => {
  const { hole } = move(laid(1), { kind: 'surprise' });

  expect(hole.tiles[0]).toEqual(tile(0));
  expect(hole.tiles.length).toBeGreaterThan(1);
  expect(hole.green).not.toBeNull();
});

test('once the tiles are done, a surprise only places the green', () => {
  const done = move(laid(2), { kind: 'tilesDone' });

  expect(move(done, { kind: 'surprise' }).hole.tiles).toEqual(done.hole.tiles);
});

test('a random course needs no designing', () => {
  expect(awaited(newGame(2, { course: 'random' }))).toBe('A aim');
});

test('nobody shoots while designing, or designs while playing', () => {
  expect(refusal(START, 'wood')).toEqual({ reason: 'notNow' });
  expect(refusalOf(move(laid(2), green(6, -2)), { kind: 'takeBack' })).toEqual({
    reason: 'notNow',
  });
});

test('ruling: the next player finishes the design of one who leaves, and tees off', () => {
  const game = go(laid(2), 'leave:A');

  expect([awaited(game), game.hole, offered(game)]).toEqual([
    'B tiles',
    laid(2).hole,
    offered(laid(2)),
  ]);
  expect(awaited(move(game, green(6, -2)))).toBe('B aim');
});
