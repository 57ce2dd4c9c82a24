import { expect, test } from 'vitest';
import { renderPng } from '../../../../src/drawing/renderer.js';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { itemAt, range } from '../../../../src/engine/lists.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { percent } from '../../../../src/games/golf/pictures/aim.js';
import { clubsScene } from '../../../../src/games/golf/pictures/clubs.js';
import { courseScene } from '../../../../src/games/golf/pictures/course.js';
import {
  frameAround,
  gap,
  HEADER_HEIGHT,
  WIDTH,
} from '../../../../src/games/golf/pictures/frame.js';
import { presentMoment } from '../../../../src/games/golf/pictures/moment.js';
import { placeBalls } from '../../../../src/games/golf/pictures/pieces.js';
import { hexesOf, TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { shotOdds } from '../../../../src/games/golf/rules/shot/odds.js';
import type { View } from '../../../../src/games/golf/rules/view.js';
import { percent as inWords } from '../../../../src/games/golf/screens/odds.js';
import { english } from '../../../../src/locale/catalogue.js';
import { blankContext } from '../../../drawing/pixels.js';
import { legalMoves } from '../rules/legal-moves.js';
import { ballAt, HOLE, NAMES, scoredView, viewOf } from './views.js';

const FRAME = frameAround(hexesOf(HOLE).map(({ hex }) => hex));
const PALETTE_PNG = 3;

const keyOf = (view: View, ended = false) =>
  courseScene(english, { view, names: NAMES, ended }).backdrop.key;

test.each([
  { q: 5, r: -2 },
  { q: 3, r: -5 },
  { q: -2, r: -3 },
])('the longest hole toward %o fits the picture', ({ q, r }) => {
  const tiles = [1, 2, 3, 4].map((n) => ({
    id: 'pond',
    center: { q: n * q, r: n * r },
    rotation: 0,
  }));
  const hexes = hexesOf({ tiles, green: null }).map(({ hex }) => hex);
  const frame = frameAround(hexes);
  for (const [x, y] of hexes.map(frame.at)) {
    expect(Math.min(x, WIDTH - x, y - HEADER_HEIGHT, frame.bottom - y)).toBeGreaterThan(frame.step);
  }
});

test('every ball of a stack shows its number', () => {
  const view = viewOf(range(5).map(() => ballAt({ q: 1, r: 0 })));
  const balls = placeBalls(FRAME, presentMoment(view, null));
  expect(balls).toHaveLength(5);
  for (const ball of balls) {
    const others = balls.filter((other) => other !== ball);
    expect(Math.min(...others.map(({ at }) => gap(at, ball.at)))).toBeGreaterThan(
      1.5 * ball.radius,
    );
  }
});

test("of the balls not yet hit, only the player's own is on the tee", () => {
  const balls = placeBalls(FRAME, presentMoment(viewOf([ballAt(null), ballAt(null)]), null));
  expect(balls).toMatchObject([{ seat: 0, at: FRAME.at(TEE) }]);
});

test('the backdrop follows the hole and nothing else', () => {
  const view = viewOf([ballAt(null)]);
  const turned = { ...HOLE, tiles: HOLE.tiles.with(0, { ...itemAt(HOLE.tiles, 0), rotation: 5 }) };
  expect(keyOf(viewOf([ballAt(TEE), ballAt(null)], { holeNumber: 2 }))).toBe(keyOf(view));
  expect(keyOf({ ...view, hole: turned })).not.toBe(keyOf(view));
  expect(keyOf({ ...view, hole: { ...HOLE, green: { q: 7, r: 1 } } })).not.toBe(keyOf(view));
});

test('the hole that has just ended is drawn only when asked for', () => {
  const next = { ...HOLE, green: { q: 7, r: 1 } };
  const view = { ...scoredView(2, 3, 1), hole: next, justEnded: { hole: HOLE, story: null } };
  expect(keyOf(view, true)).toBe(keyOf(viewOf([ballAt(null)])));
  expect(keyOf(view)).not.toBe(keyOf(view, true));
});

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.316, 0.999, 1].map((chance) => percent(english, chance))).toEqual([
    '0%',
    '<1%',
    '32%',
    '99%',
    '100%',
  ]);
});

test('the course with odds, and the clubs, fit a palette', async () => {
  const view = viewOf(range(5).map((q) => ballAt({ q, r: -1 })));
  const odds = shotOdds(view, 0, 'wood', 'east');
  for (const scene of [courseScene(english, { view, names: NAMES, odds }), clubsScene(english)]) {
    expect((await renderPng(scene))[25]).toBe(PALETTE_PNG);
  }
});

test.each([1, 5])(
  'every moment of a game for %i can be drawn',
  (seats) => {
    const dice = seededDice('pictures', seats);
    const ctx = blankContext(1, 1);
    let game = golfEngine.setUp({ holes: 1, course: 'designed' }, seats, dice);
    for (;;) {
      const view = golfEngine.view(game, game.active);
      const scene = courseScene(english, { view, names: NAMES });
      expect(Number.isInteger(scene.height)).toBe(true);
      if (view.hole.green === null) scene.backdrop.draw(ctx);
      scene.draw(ctx);
      if (view.phase.kind === 'over') return;
      const moves = legalMoves(view);
      const onward = moves.filter(({ kind }) => kind === 'roll' || kind === 'card');
      const canRoll = onward.some(({ kind }) => kind === 'roll');
      const ruling = golfEngine.play(
        game,
        game.active,
        choose(canRoll ? onward : moves, dice),
        dice,
      );
      if (!ruling.ok) throw new Error(ruling.refusal.reason);
      game = ruling.value;
    }
  },
  30_000,
);

test('a sentence rounds no chance to a certainty either', () => {
  expect([0, 0.001, 0.999, 1].map((chance) => inWords(english, chance))).toEqual([
    '0%',
    'under 1%',
    '99%',
    '100%',
  ]);
});
