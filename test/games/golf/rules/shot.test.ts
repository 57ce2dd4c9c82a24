import { expect, test } from 'vitest';
import { CLUBS, FACES, facesOf } from '../../../../src/games/golf/rules/shot/clubs.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { awaited, balls, go, hexAt, lane, makeFace, refusal, refusalOf, told } from './notation.js';

const OPEN = '.A . . . . . . . . . . .';
const after = (drawing: string, script: string) => balls(go(lane(drawing), script));

test('the six clubs are a d3, d6, d8, d10, d12 and d20', () => {
  expect(CLUBS.map((club) => FACES[club].length)).toEqual([3, 6, 8, 10, 12, 20]);
});

test('the faces of the first rules version never change', () => {
  expect(CLUBS.map((club) => facesOf(club, 1).map(makeFace).join(' '))).toEqual([
    '• • ••',
    '1 2 •• •• •• ••',
    '1 2 3▲ 4 → ••• ••• •••',
    '1 2 3▲ 4 → → ↷ ••• •••• ••••',
    '1 2▲ 3 4▲ 5 6▲ → → ↷ ↷ ↷ •••••',
    '1 2▲ 3 4▲ 5 6▲ 7 → → → → → → → → → →▲ →▲ ↷ ••••••',
  ]);
});

test('a rising number flies one hex, and is the number to beat', () => {
  expect(viewOf(go(lane(OPEN), 'wood 3 → 5'), null).phase).toEqual({
    kind: 'flight',
    at: hexAt(3),
    heading: 'east',
    toBeat: 5,
  });
});

test('a number that is not higher than every earlier one flies one hex and lands', () => {
  expect(after(OPEN, 'wood 3 → 5 2▲')).toBe('A4');
  expect(after(OPEN, 'wood 3 3')).toBe('A2');
});

test('a carry flies one hex and keeps rolling', () => {
  expect(viewOf(go(lane(OPEN), 'wood → →'), null).phase).toMatchObject({
    at: hexAt(2),
    toBeat: null,
  });
});

test('a curve waits to be steered left, right or straight on, then flies one hex', () => {
  expect(awaited(go(lane(OPEN), 'wood → ↷'))).toBe('A curve');
  expect(refusal(lane(OPEN), 'wood → ↷ →')).toEqual({ reason: 'notNow' });
  expect(after(OPEN, '6-iron 4 ↷ left 1')).toBe('A3,-2');
  expect(after(OPEN, '6-iron 4 ↷ right 1')).toBe('A1,2');
  expect(after(OPEN, '6-iron 4 ↷ straight 1')).toBe('A3');
});

test('dots fly one hex each, and land', () => {
  expect(after(OPEN, 'putter ••')).toBe('A2');
  expect(after(OPEN, 'wood 7 ••••••')).toBe('A7');
});

test('a triangle over trees lands the ball without moving', () => {
  expect(after('.A T . . .', 'wood → 4▲')).toBe('A1');
  expect(after('.A T . . .', 'wood → →▲')).toBe('A1');
});

test('a triangle stops the first roll from trees too', () => {
  expect(after('TA . . . .', 'wood 2▲')).toBe('A0');
});

test('a triangle anywhere else is an ordinary face, even one that flies into trees', () => {
  expect(awaited(go(lane('.A T . . .'), 'wood 2▲ 3'))).toBe('A flight');
});

test('a shot needs a direction and a club, which may change until the first roll', () => {
  expect(refusal(lane(OPEN), 'east fly')).toEqual({ reason: 'notAimed' });
  expect(after('. . .A . .', 'wood west putter •')).toBe('A1');
});

test('the club cannot change during the shot, and the player cannot choose to stop', () => {
  expect(refusal(lane(OPEN), 'wood → putter')).toEqual({ reason: 'notNow' });
  expect(refusal(lane(OPEN), 'wood → accept')).toEqual({ reason: 'notNow' });
  expect(refusal(lane(OPEN), 'wood → left')).toEqual({ reason: 'notNow' });
});

test('only the player whose turn it is may move', () => {
  const aim = { kind: 'aim', club: 'wood' } as const;
  expect(refusalOf(lane(OPEN), aim, 1)).toEqual({ reason: 'notYourTurn', waitingFor: 0 });
  expect(refusalOf(lane(OPEN), aim, 4)).toEqual({ reason: 'notPlaying' });
});

test('Let it fly rolls until the shot ends', () => {
  expect(after(OPEN, 'wood fly:3:→:5:1')).toBe('A4');
});

test('Let it fly stops for a curve, and goes on by itself after the steer', () => {
  expect(awaited(go(lane(OPEN), 'wood fly:3:↷'))).toBe('A curve');
  expect(after(OPEN, 'wood fly:3:↷ straight:→:1')).toBe('A4');
  expect(awaited(go(lane(OPEN), 'wood 3 ↷ straight'))).toBe('A flight');
});

test('a flying ball ignores terrain, other balls and the green', () => {
  expect(after('.A ~ sB G T f .', 'wood ••••••')).toBe('A6 B2');
  expect(after('.A G ~ .B .', '9-iron → 1 2 1')).toBe('A4 B3');
});

test('rough and trees do nothing on landing', () => {
  expect(after('.A . T . .', 'putter •')).toBe('A1');
  expect(after('.A . T . .', 'putter ••')).toBe('A2');
});

test('a ball that lands on a fairway rolls one more hex, once', () => {
  expect(after('.A f f f .', 'putter •')).toBe('A2');
});

test('the fairway roll goes the way the ball was last flying', () => {
  expect(after('.A . . f . .', 'north-east 6-iron → 4 ↷ right ↷ right 1')).toBe('A3,1');
});

test('ruling: there is no fairway roll out of bounds', () => {
  expect(after('. . . .A f', 'putter •')).toBe('A4');
});

test('a shot from sand gets no movement from its first roll', () => {
  expect(after('sA . . . .', '9-iron → •••')).toBe('A3');
});

test('ruling: a number rolled from sand must be beaten', () => {
  expect(after('sA . . . .', '9-iron 4 2')).toBe('A1');
});

test('ruling: dots from sand end the shot where it began', () => {
  expect(told(go(lane('sA . . . .'), '9-iron •••'))).toBe('••• land');
  expect(after('sA . . . .', '9-iron •••')).toBe('A0');
});

test('ruling: a curve from sand is steered, though the ball stays', () => {
  expect(after('sA . . . .', '6-iron ↷ left 4 1')).toBe('A2,-2');
});

test('ruling: the Wedge ignores sand', () => {
  expect(after('sA . . . .', 'wedge ••')).toBe('A2');
});

test('ruling: the Putter is refused in sand', () => {
  expect(refusal(lane('sA . . . .'), 'putter')).toEqual({ reason: 'putterInSand' });
});

test('a ball that comes to rest in water costs a cube', () => {
  expect(after('.A ~ . . .', 'putter •')).toBe('A1+1');
  expect(after('.A f ~ . .', 'putter •')).toBe('A2+1');
});

test('ruling: a ball in water is played from there', () => {
  expect(after('.A ~ . . . .B', 'putter • west putter • putter ••')).toBe('A3+1 B4');
});

test('out of bounds ends the shot at once, with one cube', () => {
  expect(told(go(lane('. . . .A .'), 'wood fly:→:→'))).toBe('→ → out cube');
});

test('ruling: a ball that went out is put on the last hex it was over', () => {
  expect(after('.A . . . .', 'wood ••••••')).toBe('A4+1');
  expect(after('.A . . . .', 'west putter •')).toBe('A0+1');
});

test('ruling: a ball that went out is never put on the green', () => {
  expect(after('.A . . . G', 'wood ••••••')).toBe('A3+1');
  expect(after('. . . .A G', 'wood → →')).toBe('A3+1');
});

test('ruling: a ball put back takes no water cube and pushes nothing', () => {
  expect(after('.A . . . ~', 'wood ••••••')).toBe('A4+1');
  expect(after('.A . . .B G', 'wood ••••••')).toBe('A3+1 B3');
});

test('a ball that comes to rest on the green has arrived and leaves the course', () => {
  expect(after('.A . G . .', 'putter ••')).toBe('A#1');
  expect(after('.A f G . .', 'putter •')).toBe('A#1');
});

test('the story tells each roll with its path and the number to beat', () => {
  const { story } = viewOf(go(lane('.A . fB . ~'), 'wood 3 1'), null);
  const number = (value: number) => ({ kind: 'number', value, triangle: false });
  const [a, b, c, d, e] = [0, 1, 2, 3, 4].map((q) => hexAt(q));
  const roll = { kind: 'roll', inSand: false };

  expect(story).toEqual({
    seat: 0,
    club: 'wood',
    events: [
      { ...roll, face: number(3), from: a, path: [b], toBeat: null, effect: 'flies' },
      { ...roll, face: number(1), from: b, path: [c], toBeat: 3, effect: 'fails' },
      { kind: 'land', at: c, terrain: 'fairway' },
      { kind: 'ground', cause: 'push', seat: 1, from: c, to: d, terrain: 'rough' },
      { kind: 'ground', cause: 'fairway', seat: 0, from: c, to: d, terrain: 'rough' },
      { kind: 'ground', cause: 'push', seat: 1, from: d, to: e, terrain: 'water' },
      { kind: 'cube', seat: 1, cause: 'water', at: e, waived: false },
    ],
  });
});

test('shots are counted for each hole, and by club for the game', () => {
  const game = go(lane('.A . . . . . . .B'), 'putter • west putter • wedge 2 1');

  expect(game.players[0].ball.shots).toBe(2);
  expect(game.players[0].shotsByClub).toEqual({ putter: 1, wedge: 1 });
});
