import { expect, test } from 'vitest';
import type { Card } from '../../../../src/games/golf/rules/cards/cards.js';
import { awaited, balls, go, laneOfVersion2 as lane, move } from './notation.js';

const waits = (drawing: string, card: Card, script: string) =>
  awaited(go(lane(drawing, { cards: [card] }), script)) === 'A outcome';

test('a shot goes on by itself when nothing held could change how it ends', () => {
  for (const card of ['gust', 'rake', 'dead-stop', 'full-send', 'free-drop'] as const) {
    expect(waits('.A . . . G', card, 'putter •')).toBe(false);
  }
});

test('the outcome is shown, and waits to be accepted, when a card could change it', () => {
  const game = go(lane('.A .B ~ . G', { cards: ['mulligan'] }), 'putter •');

  expect([awaited(game), balls(game)]).toEqual(['A outcome', 'A1 B2+1']);
  expect([awaited(go(game, 'accept')), balls(go(game, 'accept'))]).toEqual(['B aim', 'A1 B2+1']);
});

test('ruling: a ball that has arrived waits for no reroll and no spin', () => {
  expect(waits('.A G . . .', 'mulligan', 'putter •')).toBe(false);
  expect(waits('.A G . . .', 'backspin', 'putter •')).toBe(false);
});

test('ruling: a Mulligan is not waited for when every face would do the same', () => {
  expect(waits('.A . . . G', 'mulligan', 'west putter •')).toBe(false);
  expect(waits('.A . . . G', 'mulligan', 'west wood →')).toBe(true);
});

test('a failed number waits for a Second Wind', () => {
  expect(waits('.A . . . G', 'second-wind', 'wedge 2 1')).toBe(true);
});

test('ruling: a spin or a Full Send is waited for only if it gains something', () => {
  expect(waits('.A . . . G', 'backspin', 'putter ••')).toBe(false);
  expect(waits('.A . . . G', 'topspin', 'putter ••')).toBe(true);
  expect(waits('.A G . . .', 'backspin', 'putter ••')).toBe(true);
  expect(waits('.A . s . G', 'backspin', 'putter ••')).toBe(true);
  expect(waits('.A . T . G', 'backspin', 'putter ••')).toBe(true);
  expect(waits('.A .B . . G', 'backspin', 'putter ••')).toBe(true);
  expect(waits('.A . . . G', 'full-send', 'wood 5 3')).toBe(true);
  expect(waits('.A . . G .', 'full-send', 'wood 7 5')).toBe(false);
});

test('ruling: a Free Drop is waited for with a new cube, or at the last chance to play it', () => {
  const withCube = (drawing: string) =>
    awaited(go(lane(drawing, { cards: ['free-drop'], cubes: 1 }), 'putter •'));

  expect(waits('.A ~ . . G', 'free-drop', 'putter •')).toBe(true);
  expect(withCube('.A . . . G')).toBe('B aim');
  expect(withCube('.A G . . .')).toBe('A outcome');
});

test('Let it fly waits over the green for the holder of a Dead Stop', () => {
  const game = go(lane('.A . G . . .', { cards: ['dead-stop'] }), 'wood fly:3:→');

  expect(awaited(game)).toBe('A flight');
  expect(balls(go(game, 'dead-stop'))).toBe('A#1');
  expect(balls(go(game, 'fly:→:1'))).toBe('A4');
});

test('a player who has switched the waiting off is never waited for', () => {
  const game = lane('.A . G . . .', { cards: ['mulligan', 'dead-stop'], waiting: false });

  expect(awaited(go(game, 'wood fly:3:→:1'))).toBe('B aim');
});

test("waiting may be switched on anyone's turn, and switching it off accepts an outcome", () => {
  const game = go(lane('.A . . . G', { cards: ['mulligan'] }), 'putter •');

  expect(awaited(move(game, { kind: 'waiting', on: false }, 1))).toBe('A outcome');
  expect(awaited(move(game, { kind: 'waiting', on: false }, 0))).toBe('B aim');
});

test('ruling: a card stops Let it fly', () => {
  const game = lane('.A . . . . . G', { cards: ['second-wind'] });

  expect(awaited(go(game, 'wood fly:5:1 second-wind'))).toBe('A flight');
});
