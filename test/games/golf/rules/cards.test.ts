import { expect, test } from 'vitest';
import type { Card } from '../../../../src/games/golf/rules/cards/cards.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import {
  awaited,
  balls,
  go,
  laneOfVersion2 as lane,
  move,
  newGame,
  refusal,
  refusalOf,
  told,
} from './notation.js';

const OPEN = '.A . . . . . . . . .';
const holding = (drawing: string, ...cards: Card[]) => lane(drawing, { cards });
const wrongMoment = (card: Card) => ({ reason: 'wrongMoment', card });
const noEffect = (card: Card) => ({ reason: 'noEffect', card });

test("a card is played once, on its owner's turn, and goes to the discards", () => {
  const game = lane(OPEN, { cards: ['foot-wedge', 'foot-wedge'] }, { cards: ['chainsaw'] });
  const once = go(game, 'foot-wedge:east');

  expect([once.players[0].cards, once.discards]).toEqual([['foot-wedge'], ['foot-wedge']]);
  expect(refusal(game, 'chainsaw')).toEqual({ reason: 'cardNotHeld', card: 'chainsaw' });
  expect(refusalOf(game, { kind: 'card', card: 'chainsaw' }, 1)?.reason).toBe('notYourTurn');
});

test('a card asks for what it needs to be told, and ignores what it does not', () => {
  const game = holding('.A . . . .B', 'fore', 'gust', 'dead-stop');

  expect(refusal(game, 'fore')).toEqual({ reason: 'needs', card: 'fore', option: 'target' });
  expect(refusal(game, 'fore:B')).toEqual({ reason: 'needs', card: 'fore', option: 'direction' });
  expect(refusal(game, 'wood → gust')).toEqual({ reason: 'needs', card: 'gust', option: 'side' });
  expect(go(game, 'wood → dead-stop:left:B:west')).toEqual(go(game, 'wood → dead-stop'));
});

test('Foot Wedge moves your ball one hex before the shot, with no fairway roll', () => {
  expect(balls(go(holding('.A f . . .', 'foot-wedge'), 'foot-wedge:east'))).toBe('A1');
  expect(refusal(holding(OPEN, 'foot-wedge'), 'wood → foot-wedge:east')).toEqual(
    wrongMoment('foot-wedge'),
  );
});

test('Foot Wedge goes neither onto the green nor out of bounds', () => {
  const game = holding('.A G . . .', 'foot-wedge');

  expect(refusal(game, 'foot-wedge:east')).toEqual({ reason: 'blocked', by: 'green' });
  expect(refusal(game, 'foot-wedge:west')).toEqual({ reason: 'blocked', by: 'edge' });
});

test('Foot Wedge pushes what it meets, and pays for water', () => {
  expect(balls(go(holding('.A ~B G . .', 'foot-wedge'), 'foot-wedge:east'))).toBe('A1+1 B#1');
});

test('Foot Wedge into sand puts a chosen Putter away', () => {
  const game = go(holding('.A s . . .', 'foot-wedge'), 'putter foot-wedge:east');

  expect(viewOf(game, 0).phase).toMatchObject({ direction: 'east', club: null });
});

test('ruling: Foot Wedge may be played from the tee, and puts the ball on the course', () => {
  const start = move(newGame(1), { kind: 'surprise' });
  const players = [{ ...start.players[0], cards: ['foot-wedge' as const] }];

  expect(go({ ...start, players }, 'foot-wedge:east').players[0].ball.at).toEqual({ q: 1, r: 0 });
});

test('Rake ignores sand on this shot, for the Putter too', () => {
  const game = holding('sA s . . . . .B', 'rake');

  expect(balls(go(game, 'rake 9-iron •••'))).toBe('A3 B6');
  expect(refusal(game, 'rake putter • west putter • putter')).toEqual({ reason: 'putterInSand' });
  expect(refusal(holding(OPEN, 'rake'), 'rake')).toEqual(noEffect('rake'));
});

test('Chainsaw ignores triangles on this shot', () => {
  const game = holding('TA T T . . . .B', 'chainsaw', 'chainsaw');

  expect(balls(go(game, 'chainsaw wood 4▲ 2▲ west putter • wood 2▲'))).toBe('A2 B5');
  expect(refusal(game, 'chainsaw chainsaw')).toEqual(noEffect('chainsaw'));
});

test("Fore! pushes one rival's ball one hex, in a direction you choose", () => {
  const game = holding('.A ~ .BC . .', 'fore');

  expect(balls(go(game, 'fore:B:west'))).toBe('A0 B1+1 C2');
  expect(balls(go(game, 'fore:C:south-east'))).toBe('A0 B2 C2,1');
});

test('Fore! goes neither onto the green nor out of bounds', () => {
  const game = holding('.A . . G .B', 'fore');

  expect(refusal(game, 'fore:B:west')).toEqual({ reason: 'blocked', by: 'green' });
  expect(refusal(game, 'fore:B:east')).toEqual({ reason: 'blocked', by: 'edge' });
});

test('Fore! needs a rival with a ball on the course', () => {
  for (const target of 'ABE') {
    expect(refusal(holding(OPEN, 'fore'), `fore:${target}:east`)).toEqual({ reason: 'badTarget' });
  }
});

test('ruling: Fore! may knock your own ball onto the green, which ends your turn', () => {
  const game = go(holding('.B .A G . .', 'fore'), 'fore:B:east');

  expect([balls(game), awaited(game)]).toEqual(['A#1 B1', 'B aim']);
});

test('Mulligan takes any roll back and rolls again', () => {
  const game = holding(OPEN, 'mulligan');

  expect(balls(go(game, 'wood 5 1 mulligan:7 1'))).toBe('A3');
  expect(balls(go(game, 'wood 7 mulligan:1 3 1'))).toBe('A3');
  expect(balls(go(game, 'wood ↷ mulligan:••••••'))).toBe('A6');
  expect(refusal(game, 'mulligan')).toEqual(wrongMoment('mulligan'));
});

test('Mulligan takes back the cube and the pushes, and the story keeps the old face', () => {
  const game = go(holding('.A . ~B ~ .', 'mulligan'), 'putter •• mulligan:•');

  expect([balls(game), told(game)]).toEqual(['A1 B2', 'mulligan • land']);
  expect(game.story?.events[0]).toMatchObject({ face: { kind: 'dots', value: 2 } });
  expect(game.players[0].ball.shots).toBe(1);
});

test('ruling: the roll that replaces a first roll from sand moves nothing either', () => {
  expect(balls(go(holding('sA . . . .', 'mulligan'), '9-iron ••• mulligan:→ •••'))).toBe('A3');
});

test('Full Send flies a number as many hexes as it shows, and lands', () => {
  const game = holding(OPEN, 'full-send');

  expect(balls(go(game, 'wood → 5 full-send'))).toBe('A6');
  expect(balls(go(game, 'wood 7 3 full-send'))).toBe('A4');
  expect(refusal(game, 'wood 5 → full-send')).toEqual(wrongMoment('full-send'));
});

test('Full Send can fly out of bounds', () => {
  expect(balls(go(holding('.A . . . .', 'full-send'), 'wood 7 full-send'))).toBe('A4+1');
});

test('ruling: neither Full Send nor Second Wind beats a triangle over trees', () => {
  const game = go(holding('.A T . . .', 'full-send', 'second-wind', 'mulligan'), 'wood 5 2▲');

  expect(refusal(game, 'full-send')).toEqual(noEffect('full-send'));
  expect(refusal(game, 'second-wind')).toEqual(noEffect('second-wind'));
});

test('ruling: Full Send is refused on the first roll from sand', () => {
  expect(refusal(holding('sA . . . .', 'full-send'), 'wood 3 full-send')).toEqual(
    noEffect('full-send'),
  );
});

test('Gust steers 60° left or right in flight, without moving the ball', () => {
  const game = holding(OPEN, 'gust');

  expect(balls(go(game, 'wood 3 gust:left 1'))).toBe('A2,-1');
  expect(balls(go(game, 'wood 3 gust:right 1'))).toBe('A1,1');
  expect(refusal(game, 'wood 3 gust:straight')).toEqual(noEffect('gust'));
});

test('Second Wind forgets the earlier numbers, so that this one is the number to beat', () => {
  const game = holding(OPEN, 'second-wind');

  expect(balls(go(game, 'wood 7 3 second-wind 5 1'))).toBe('A4');
  expect(balls(go(game, 'wood 7 3 second-wind 3'))).toBe('A3');
  expect(refusal(game, 'wood 3 second-wind')).toEqual(noEffect('second-wind'));
});

test('Dead Stop lands the ball where it is, with its push and its fairway roll', () => {
  expect(balls(go(holding('.A . G . .', 'dead-stop'), 'wood → → dead-stop'))).toBe('A#1');
  expect(balls(go(holding('.A fB . . .', 'dead-stop'), 'wood → dead-stop'))).toBe('A2 B3');
});

test('Backspin rolls one hex back instead of any fairway roll', () => {
  expect(balls(go(holding('.A G f . .', 'backspin'), 'putter •• backspin'))).toBe('A#1');
  expect(balls(go(holding('.A . ~ . .', 'backspin'), 'putter •• backspin'))).toBe('A1');
  expect(balls(go(holding('.A .C .B . .', 'backspin'), 'putter •• backspin'))).toBe('A1 B3 C0');
});

test('Topspin rolls one hex on, after any fairway roll', () => {
  const game = go(holding('.A f ~ f .', 'topspin'), 'putter • topspin');

  expect([balls(game), told(game)]).toEqual(['A3', '• land fairway:A topspin spin:A']);
  expect(balls(go(holding('.A . G . .', 'topspin'), 'putter • topspin'))).toBe('A#1');
});

test('spin never takes a ball out of bounds, and does nothing for one that flew out', () => {
  const game = holding('. . . .A .', 'topspin', 'mulligan');

  expect(refusal(game, 'putter • topspin')).toEqual({ reason: 'blocked', by: 'edge' });
  expect(refusal(game, 'putter •• topspin')).toEqual(wrongMoment('topspin'));
});

test('ruling: a landing takes one spin', () => {
  expect(awaited(go(holding(OPEN, 'topspin', 'topspin'), 'putter • topspin'))).toBe('B aim');
});

test('Free Drop gives back one cube of this hole, at any time on your turn', () => {
  const game = lane(OPEN, { cards: ['free-drop'], cubes: 2 });

  expect(balls(go(game, 'free-drop'))).toBe('A0+1');
  expect(balls(go(game, 'wood ↷ free-drop straight ••••••'))).toBe('A7+1');
  expect(refusal(holding(OPEN, 'free-drop'), 'free-drop')).toEqual(noEffect('free-drop'));
});

test("ruling: a Free Drop for this shot's own cube settles the shot", () => {
  const game = go(holding('.A ~ . . .', 'free-drop', 'mulligan'), 'putter • free-drop');

  expect([balls(game), awaited(game), told(game)]).toEqual([
    'A1',
    'B aim',
    '• land cube free-drop',
  ]);
});

test('a Free Drop for an older cube leaves the roll open to other cards', () => {
  const game = lane('.A ~ . . .', { cards: ['free-drop', 'mulligan'], cubes: 1 });

  expect(balls(go(game, 'putter • free-drop mulligan:••'))).toBe('A2');
});

test('the order within a roll: no steering or stopping until the face has moved, or once it lands', () => {
  const game = holding(OPEN, 'gust', 'dead-stop', 'mulligan');

  for (const card of ['gust', 'dead-stop'] as const) {
    expect(refusal(game, `wood ↷ ${card}:left`)).toEqual(wrongMoment(card));
    expect(refusal(game, `wedge •• ${card}:left`)).toEqual(wrongMoment(card));
  }
});

test('the order within a roll: no changing the roll after a Gust, and no spin in the air', () => {
  const game = holding(OPEN, 'gust', 'mulligan', 'full-send', 'topspin');

  expect(refusal(game, 'wood 3 gust:left mulligan')).toEqual(wrongMoment('mulligan'));
  expect(refusal(game, 'wood 3 gust:left full-send')).toEqual(wrongMoment('full-send'));
  expect(refusal(game, 'wood 3 topspin')).toEqual(wrongMoment('topspin'));
  expect(balls(go(game, 'wood 3 full-send topspin'))).toBe('A4');
});

test('ruling: a roll changed by Full Send or Second Wind stands', () => {
  const game = holding(OPEN, 'second-wind', 'mulligan');

  expect(refusal(game, 'wood 7 3 second-wind mulligan')).toEqual(wrongMoment('mulligan'));
});
