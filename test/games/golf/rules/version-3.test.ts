import { expect, test } from 'vitest';
import { withPlayer } from '../../../../src/games/golf/rules/state.js';
import { awaited, balls, go, lane, newGame, refusal } from './notation.js';

test.each([
  ['topspin', '.A . G . .B', 'putter •', true, 'gets home'],
  ['backspin', '.A G . . .B', 'putter ••', true, 'gets home'],
  ['topspin', '.A ~ . . . . G', 'putter •', true, 'saves a cube'],
  ['topspin', '.A . .B ~ . . G', 'putter •', true, 'sinks a rival'],
  ['free-drop', '.A ~ . . . . G', 'putter •', true, 'gives back a new cube'],
  ['mulligan', '.A . ~ . . . G', 'putter ••', true, 'may well save a cube'],
  ['full-send', '.A . . . . . . . . . G', 'wood 7 5', true, 'gains four hexes'],
  ['topspin', '.A . . . . . G', 'putter •', false, 'gains one hex'],
  ['mulligan', '.A . . . . . G', 'putter •', false, 'may gain one hex'],
  ['backspin', '.A G . . .B', 'putter •', false, 'is not needed'],
])('%s on %s after %s stops: %s, as it %s', (card, drawing, script, stops) => {
  expect(awaited(go(lane(drawing, { cards: [card] }), script))).toBe(stops ? 'A outcome' : 'B aim');
});

test('a last shot stops for a card that wins a place, and not once every rival is home', () => {
  const last = { cards: ['topspin'] };
  const racing = go(
    lane('.A G . . .B .C . .', {}, {}, last),
    'putter • west putter • west putter ••',
  );
  expect(awaited(racing)).toBe('C outcome');
  const beaten = go(lane('.A G . .B . .', {}, last), 'putter • west putter •');
  expect(beaten.scorecard).toHaveLength(1);
});

test.each([
  ['ranger', 'T'],
  ['beachcomber', 's'],
  ['beachcomber', '~'],
  ['greenkeeper', 'f'],
])('the %s draws on %s, once a hole and only since version 3', (golfer, ground) => {
  const game = lane(`.A . ${ground} ${ground} ${ground} ${ground} ${ground} .B . . . . . G`, {
    golfer,
    waiting: false,
  });
  const once = go(game, 'wedge ••');
  const found = golfer === 'beachcomber' ? 2 : 1;
  expect(once.players[0].cards).toHaveLength(found);
  expect(go(once, 'wedge •• wedge ••').players[0].cards).toHaveLength(found);
  expect(go(game, 'putter •').players[0].cards).toEqual([]);
  expect(go({ ...game, rulesVersion: 2 }, 'wedge ••').players[0].cards).toEqual([]);
});

test('the Diplomat is let off for going out of bounds, and not for water', () => {
  const game = lane('.A ~ . .B G', { golfer: 'diplomat' });
  expect(balls(go(game, 'west putter •'))).toBe('A0 B3');
  expect(balls(go(game, 'putter •'))).toBe('A1+1 B3');
});

test('the Walker walks only from six hexes out', () => {
  const walker = { golfer: 'walker' };
  expect(refusal(lane('.A . . . . . G', walker), 'power:east')).toBeNull();
  expect(refusal(lane('.A . . . . G', walker), 'power:east')).toEqual({
    reason: 'tooNearToWalk',
  });
});

test("Fore! moves the Bulldozer's ball, which no other ball does", () => {
  const game = lane('.A .B . . G', { cards: ['fore'] }, { golfer: 'bulldozer' });
  expect(balls(go(game, 'fore:B:east'))).toBe('A0 B2');
  expect(balls(go(game, 'putter •'))).toBe('A1 B1');
});

test.each([
  ['walker', 'power:east'],
  ['shaper', 'wood → power:left'],
])('the %s has no power on the tee', (golfer, script) => {
  const game = withPlayer(newGame(2, { course: 'random' }), 0, { golfer });
  expect(refusal(game, script)).toEqual({ reason: 'notOnTee' });
  expect(refusal({ ...game, rulesVersion: 2 }, script)).toBeNull();
});
