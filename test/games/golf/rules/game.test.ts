import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/lists.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { CARDS } from '../../../../src/games/golf/rules/cards/cards.js';
import { FULL_DECK } from '../../../../src/games/golf/rules/cards/deck.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';
import {
  alone,
  awaited,
  balls,
  go,
  laneOfVersion2 as lane,
  move,
  newGame,
  refusal,
  scores,
  told,
} from './notation.js';

const { outcome, view, turn } = golfEngine;
const RANGER = { golfer: 'ranger' } as const;
const BOTH_ARRIVE = 'putter • putter •';

const lastHole = (game: Game): Game => ({ ...game, holes: 1 });
const places = (game: Game) =>
  outcome(game)
    ?.finishes.toSorted((a, b) => a.seat - b.seat)
    .map(({ place }) => place);
const stepped = (before: Game, after: Game) =>
  range(before.players.length).filter(
    (seat) => golfEngine.step(after, seat) > golfEngine.step(before, seat),
  );

test('each player is dealt a different golfer and three cards', () => {
  const { players } = newGame(5);

  expect(new Set(players.map(({ golfer }) => golfer)).size).toBe(5);
  for (const { cards } of players) expect(cards).toHaveLength(3);
});

test('the deck has three of each card', () => {
  expect(FULL_DECK.toSorted()).toEqual([...CARDS, ...CARDS, ...CARDS].sort());
});

test('each player draws one more card before each later hole', () => {
  const game = go(lane('.AB G . . .', RANGER, RANGER), BOTH_ARRIVE);

  expect(game.players.map(({ cards }) => cards.length)).toEqual([1, 1]);
});

test('played cards are reshuffled when the deck runs out', () => {
  const start = lane('.AB G . . .', RANGER, RANGER);
  const game = go({ ...start, deck: ['rake'], discards: ['gust', 'gust'] }, BOTH_ARRIVE);

  expect(game.players.map(({ cards }) => cards)).toEqual([['gust'], ['rake']]);
  expect([game.deck, game.discards]).toEqual([['gust'], []]);
});

test('ruling: with every card in a hand, nobody draws', () => {
  const game = go({ ...lane('.AB G . . .'), deck: [] }, BOTH_ARRIVE);

  expect(game.players.map(({ cards }) => cards)).toEqual([[], []]);
});

test('there is one hole per player, four for two and three for one, unless the option says', () => {
  expect([1, 2, 3, 4, 5].map((seats) => newGame(seats).holes)).toEqual([3, 4, 3, 4, 5]);
  expect(newGame(2, { holes: 18 }).holes).toBe(18);
  expect(() => newGame(2, { holes: 19 })).toThrow(RangeError);
});

test('the next player designs the next hole, and turns go round from the designer', () => {
  const next = go(lane('.AB G . . .'), BOTH_ARRIVE);
  const third = { ...lane('.A . .B . .C . . .'), designer: 2, active: 2 };

  expect([awaited(next), next.holeNumber, balls(next)]).toEqual(['B tiles', 2, '']);
  expect(go(third, 'putter •')).toMatchObject({ active: 0, round: 1 });
  expect(go(third, 'putter • putter • putter •')).toMatchObject({ active: 2, round: 2 });
});

test('once a ball arrives, those who have not had their turn in this round take it', () => {
  const game = go(lane('.A . .B G . .C . .'), 'putter • putter •');

  expect(awaited(game)).toBe('C aim');
  expect(scores(go(game, 'putter •'))).toEqual([1, 0, 2]);
});

test('ruling: a player whose ball is pushed onto the green takes no more turns', () => {
  expect(awaited(go(lane('.A .B G . .C'), 'putter •'))).toBe('C aim');
});

test('ruling: a hole is also scored after 15 rounds', () => {
  const round = 'wood 2▲ wood 2▲';
  const game = range(14).reduce((now) => go(now, round), lane('TA TB . . G'));

  expect([game.round, game.scorecard]).toEqual([15, []]);
  expect(scores(go(game, round))).toEqual([1, 0]);
});

test('a player is ahead who arrived when you did not, or arrived before you', () => {
  expect(scores(go(lane('.AB G .C . .'), `${BOTH_ARRIVE} putter •`))).toEqual([0, 1, 2]);
});

test('of those who did not arrive, the nearer is ahead, and equals are level', () => {
  const game = lane('.B . . .A G .C . .D . .');

  expect(scores(go(game, 'putter • putter •• putter • putter •'))).toEqual([0, 1, 1, 3]);
});

test('the score is cubes plus players ahead, and strokes do not count', () => {
  const game = lane('.A . G . .B . .', { cubes: 2 });

  expect(scores(go(game, 'putter • putter • putter • putter •'))).toEqual([2, 1]);
});

test('the lowest total after the last hole wins', () => {
  const first = go(lane('.AB G . . .', {}, { cubes: 1 }), BOTH_ARRIVE);
  const second = { ...lane('.AB G . . .', { cubes: 1 }), scorecard: first.scorecard };
  const game = go(lastHole(second), BOTH_ARRIVE);

  expect(outcome(first)).toBeNull();
  expect(outcome(game)).toEqual({
    map: null,
    finishes: [
      { seat: 0, place: 1, score: 1 },
      { seat: 1, place: 2, score: 3 },
    ],
  });
  expect(refusal(game, 'wood')).toEqual({ reason: 'notPlaying' });
});

test('ruling: a tie goes to fewer cubes, then is shared', () => {
  const level = { ...lane('.A . G . .B'), round: 15 };

  expect(places(go(lastHole(lane('.AB G . . .', { cubes: 1 })), BOTH_ARRIVE))).toEqual([2, 1]);
  expect(places(go(lastHole(level), 'putter • west putter •'))).toEqual([1, 1]);
});

test('ruling: one player alone scores shots plus cubes against par', () => {
  const game = go(lastHole(alone(lane('.A ~ . . G . .'))), 'putter • putter • putter • putter •');

  expect(game.scorecard).toMatchObject([{ par: 4, lines: [{ score: 1 }] }]);
  expect(outcome(game)?.finishes).toEqual([{ seat: 0, place: 1, score: 1 }]);
});

test('the hole that just ended stays in view until the next move, and for good at the end', () => {
  const start = lane('.AB G . . .');
  const game = go(start, BOTH_ARRIVE);
  const ended = { hole: start.hole, story: { seat: 1, club: 'putter' } };

  expect(view(game, null)).toMatchObject({ story: null, justEnded: ended });
  expect(view(move(game, { kind: 'waiting', on: false }, 0), null).justEnded).toMatchObject(ended);
  expect(view(move(game, { kind: 'surprise' }), null).justEnded).toBeNull();
  expect(view(go(lastHole(start), BOTH_ARRIVE), null).justEnded).toMatchObject(ended);
});

test('the last turn stays in view while the next player aims', () => {
  const game = go(lane('.A . .B . .', {}, { cards: ['chainsaw'] }), 'putter • wood');

  expect([told(game), told(go(game, 'chainsaw'))]).toEqual(['• land', 'chainsaw']);
});

test('ruling: a player who leaves takes their ball and cards along, and ranks last', () => {
  const game = go(lastHole(lane('.A .B G .C .', { cubes: 5 }, { cards: ['gust'] })), 'leave:B');
  const end = go(game, 'putter •• putter •');

  expect([balls(game), game.discards, view(game, 1).hand]).toEqual(['A0+5 C3', [], null]);
  expect([scores(end), places(end)]).toEqual([
    [5, null, 1],
    [2, 3, 1],
  ]);
});

test('ruling: the number of holes stands when a player leaves, and the design skips them', () => {
  const game = go(lane('.AC G .B . .'), `leave:B ${BOTH_ARRIVE}`);

  expect([game.holes, awaited(game), game.players[1].cards]).toEqual([3, 'C tiles', []]);
});

test('ruling: a lone survivor wins, whatever the score', () => {
  const game = go(lane('.A . .B . G', {}, { cubes: 3 }), 'wood → leave:A');

  expect([awaited(game), places(game)]).toEqual(['over', [2, 1]]);
  expect(places(go(newGame(2), 'leave:B'))).toEqual([1, 2]);
});

test('a game ends when its only player leaves', () => {
  expect(awaited(go(newGame(1), 'leave:A'))).toBe('over');
});

test('ruling: the unfinished shot of a player who leaves moves nothing', () => {
  const game = lane('.A .B ~ . .C', { cards: ['mulligan'] });

  for (const shot of ['wood →', 'wood ↷', 'putter •']) {
    const after = go(game, `${shot} leave:A`);
    expect([awaited(after), balls(after)]).toEqual(['B aim', 'B1 C4']);
  }
});

test('a rival who leaves during a shot is no longer there to be pushed', () => {
  const game = go(lane('.A .B .C . .', { cards: ['mulligan'] }), 'putter • leave:B');

  expect([awaited(game), balls(go(game, 'accept'))]).toEqual(['A outcome', 'A1 C2']);
});

test('a hole is scored when the last player of its last round leaves', () => {
  expect(scores(go(lane('.AB G . . .C'), `${BOTH_ARRIVE} leave:C`))).toEqual([0, 1, null]);
});

test('ruling: an arrival leaves with its player', () => {
  expect(balls(go(lane('.AB G . . .C'), `${BOTH_ARRIVE} leave:A`))).toBe('B#1 C4');
  expect(go(lane('.A G .B . .C . .'), `putter • leave:A ${BOTH_ARRIVE}`).round).toBe(2);
});

test("a step rises with one's own moves, and when one's turn begins or ends", () => {
  const game = lane('.A .C . .B . . .');
  const aimed = go(game, 'putter');

  expect(stepped(game, aimed)).toEqual([0]);
  expect(stepped(aimed, go(aimed, '•'))).toEqual([0, 1]);
  expect(stepped(game, move(game, { kind: 'waiting', on: false }, 2))).toEqual([2]);
});

test("a step rises when one's hand or plays change, but not for any departure", () => {
  const drawing = '.A G .B . .C . .';
  const [plain, withFore] = [lane(drawing), lane(drawing, { cards: ['fore'] })];
  const lastTurn = go(plain, `${BOTH_ARRIVE} putter`);

  expect(stepped(plain, go(plain, 'leave:C'))).toEqual([2]);
  expect(stepped(withFore, go(withFore, 'leave:C'))).toEqual([0, 2]);
  expect(stepped(lastTurn, go(lastTurn, '•'))).toEqual([0, 1, 2]);
});

test('the turn rises with each round and each hole', () => {
  const game = lane('.AB . G . .');
  const round = go(game, 'putter • west putter •');
  const hole = go(round, 'putter • putter ••');

  expect([game, go(game, 'putter •'), round, hole].map(turn)).toEqual([1, 1, 2, 16]);
});
