import { expect, test } from 'vitest';
import { TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { withBall } from '../../../../src/games/golf/rules/state.js';
import { balls, go, lane, move, newGame, told } from './notation.js';

const after = (drawing: string, script: string) => balls(go(lane(drawing), script));

test('a ball that lands on other balls pushes them one hex onward', () => {
  expect(after('.A .B . . .', 'putter •')).toBe('A1 B2');
  expect(after('.A .BC . . .', 'putter •')).toBe('A1 B2 C2');
});

test('a ball that rolls into another pushes it', () => {
  expect(after('.A f .B . .', 'putter •')).toBe('A2 B3');
});

test('balls stack where a push would go out of bounds', () => {
  expect(after('. . . .A .B', 'putter •')).toBe('A4 B4');
});

test('a ball pushed into water costs its owner a cube', () => {
  expect(after('.A .B ~ . .', 'putter •')).toBe('A1 B2+1');
});

test('a ball that lies in water and is not moved costs nothing more', () => {
  expect(after('. . . .A ~B', 'putter •')).toBe('A4+1 B4');
});

test('ruling: landing on a fairway and rolling on may push the same ball twice', () => {
  expect(after('.A fB . . .', 'putter •')).toBe('A2 B3');
});

test('ruling: pushed balls push in turn, and stop short of out of bounds', () => {
  expect(after('.A .B .C . .', 'putter •')).toBe('A1 B2 C3');
  expect(after('. . .A .B .C', 'putter •')).toBe('A3 B4 C4');
});

test('ruling: a pushed ball takes no fairway roll', () => {
  expect(after('.A .B f . .', 'putter •')).toBe('A1 B2');
});

test('ruling: balls pushed onto the green have arrived, in turn order', () => {
  const game = lane('.A .BC G . .D', {}, {}, {}, {});

  expect(balls(go(game, 'putter •'))).toBe('A1 B#1 C#2 D4');
  expect(go({ ...game, designer: 2 }, 'putter •').scorecard[0].lines).toMatchObject(
    [null, 2, 1, null].map((arrived) => ({ ball: { arrived } })),
  );
});

test('ruling: the ball that was hit arrives before one that it pushed', () => {
  const game = { ...lane('.C . .A fB G'), designer: 1 };

  expect(go(game, 'putter •').scorecard[0].lines.map((line) => line?.ball.arrived)).toEqual([
    1,
    2,
    null,
  ]);
});

test('ruling: a ball that has not yet been hit is not on the course', () => {
  const start = move(newGame(2), { kind: 'surprise' });
  const players = start.players.map((player) => ({ ...player, waiting: false }));
  const game = go(withBall({ ...start, players }, 0, { at: { q: -1, r: 0 } }), 'putter •');

  expect(game.players.map(({ ball }) => ball.at)).toEqual([TEE, null]);
});

test('ruling: a ball that never leaves its hex pushes nothing', () => {
  expect(after('TAB . . . .', 'wood 2▲')).toBe('A0 B0');
  expect(after('sAB . . . .', '9-iron •••')).toBe('A0 B0');
});

test('water and the green are judged once, where the movement ends', () => {
  expect(after('.A fB ~ . .', 'putter •')).toBe('A2+1 B3');
  expect(after('.A fB G . .', 'putter •')).toBe('A#1 B3');
  expect(told(go(lane('.A fB ~ ~ .'), 'putter •'))).toBe(
    '• land push:B fairway:A push:B cube cube',
  );
});
