import { expect, test } from 'vitest';
import { GOLFERS } from '../../../../src/games/golf/rules/cards/cards.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { awaited, balls, go, laneOfVersion2 as lane, move, refusal, told } from './notation.js';

const OPEN = '.A . . . . . . .B';
const B_PLAYS = 'west putter •';

test('The Diplomat ignores the first cube of each hole', () => {
  const game = go(lane('.A ~ ~ . . .B', { golfer: 'diplomat' }), 'putter •');

  expect(balls(game)).toBe('A1 B5');
  expect(game.story?.events.at(-1)).toMatchObject({ kind: 'cube', waived: true });
  expect(balls(go(game, `${B_PLAYS} putter •`))).toBe('A2+1 B4');
  expect(balls(go(lane('.A .B ~ . .', {}, { golfer: 'diplomat' }), 'putter •'))).toBe('A1 B2');
});

test('The Walker may move one hex before a shot, once a hole, not onto the green', () => {
  const game = lane('. .A G . .', { golfer: 'walker' });

  expect(balls(go(game, 'power:west'))).toBe('A0');
  expect(refusal(game, 'power:west power:east')).toEqual({ reason: 'powerUsed' });
  expect(refusal(game, 'power:east')).toEqual({ reason: 'blocked', by: 'green' });
  expect(refusal(game, 'wood → power:west')).toEqual({ reason: 'wrongMoment', card: 'power' });
});

test('The Ranger is never stopped by a triangle', () => {
  expect(balls(go(lane('TA T T . .', { golfer: 'ranger' }), 'wood 4▲ →▲ 2▲'))).toBe('A3');
});

test('The Beachcomber ignores sand, and may putt from it', () => {
  const game = lane('sA . . . .', { golfer: 'beachcomber' });

  expect(balls(go(game, '9-iron •••'))).toBe('A3');
  expect(balls(go(game, 'putter •'))).toBe('A1');
});

test('The Shaper may steer in mid-flight, once a hole', () => {
  const game = lane(OPEN, { golfer: 'shaper' });

  expect(balls(go(game, 'wood 3 power:left 1'))).toBe('A2,-1 B7');
  expect(refusal(game, 'wood 3 power:left → power:right')).toEqual({ reason: 'powerUsed' });
  expect(refusal(game, 'power:left')).toEqual({ reason: 'wrongMoment', card: 'power' });
});

test('The Greenkeeper may decline the fairway roll, every time', () => {
  const game = go(lane('.A f ~ f ~ . .B', { golfer: 'greenkeeper' }), 'putter •');

  expect(balls(go(game, 'accept'))).toBe('A2+1 B6');
  expect(balls(go(game, 'power'))).toBe('A1 B6');
  expect(balls(go(game, `power ${B_PLAYS} putter •• power`))).toBe('A3 B5');
});

test('The Greenkeeper has nothing to decline off the fairway', () => {
  const game = lane(OPEN, { golfer: 'greenkeeper', cards: ['mulligan'] });

  expect(refusal(game, 'putter • power')).toEqual({ reason: 'noEffect', card: 'power' });
});

test('The Bulldozer pushes balls two hexes, hex by hex', () => {
  const after = (drawing: string) => balls(go(lane(drawing, { golfer: 'bulldozer' }), 'putter •'));

  expect(after('.A .B ~ . .')).toBe('A1 B3');
  expect(after('.A .B .C . . .')).toBe('A1 B3 C4');
  expect(after('. . .A .B .')).toBe('A3 B4');
});

test('The Bulldozer is never pushed: other balls stack on it', () => {
  const game = (drawing: string) => lane(drawing, { cards: ['fore'] }, { golfer: 'bulldozer' });

  expect(balls(go(game('.A .BC . . .'), 'putter •'))).toBe('A1 B1 C2');
  expect(balls(go(game('.A .C .B . .'), 'putter •'))).toBe('A1 B2 C2');
  expect(refusal(game('.A .B . . .'), 'fore:B:east')).toEqual({ reason: 'badTarget' });
});

test("ruling: the Bulldozer's Fore! moves a ball one hex, like anyone's", () => {
  const game = lane('.A .B . . .', { golfer: 'bulldozer', cards: ['fore'] });

  expect(balls(go(game, 'fore:B:east'))).toBe('A0 B2');
});

test('The Club Pro draws an extra card each hole', () => {
  const game = go(lane('.A G .B . .', { golfer: 'club-pro' }, { golfer: 'ranger' }), 'putter •');

  expect(go(game, B_PLAYS).players.map(({ cards }) => cards.length)).toEqual([2, 1]);
});

test('The Perfectionist may reroll the die just rolled, once a hole', () => {
  const game = lane(OPEN, { golfer: 'perfectionist' });

  expect(told(go(game, 'wood 5 1 power:7 1'))).toBe('5 power 7 1 land');
  expect(refusal(game, 'wood 5 power:→ power')).toEqual({ reason: 'powerUsed' });
});

test('a power comes back with the next hole', () => {
  const game = go(lane('.A . G .B .', { golfer: 'walker' }), `power:east putter • ${B_PLAYS}`);

  expect(game.players[0].powerUsed).toBe(false);
  expect(awaited(move(game, { kind: 'surprise' }))).toBe('B aim');
});

test('a power that works by itself cannot be played', () => {
  const passive = GOLFERS.filter(
    (golfer) => refusal(lane(OPEN, { golfer }), 'power')?.reason === 'powerIsPassive',
  );

  expect(passive).toEqual(['diplomat', 'ranger', 'beachcomber', 'bulldozer', 'club-pro']);
});

test("everyone sees the active golfer's power plays, and none of the cards", () => {
  const game = go(lane(OPEN, { golfer: 'shaper', cards: ['gust'] }), 'wood →');

  expect(viewOf(game, null).powerPlays).toEqual([
    { kind: 'card', card: 'power', side: 'left' },
    { kind: 'card', card: 'power', side: 'right' },
  ]);
  expect(viewOf(game, 0).hand?.plays).toHaveLength(4);
  expect(viewOf(game, 1).hand?.plays).toEqual([]);
});
