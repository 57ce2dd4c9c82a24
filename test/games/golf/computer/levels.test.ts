import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { LEVELS, type Level } from '../../../../src/engine/engine.js';
import { range } from '../../../../src/engine/lists.js';
import { playOut, simulate } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { type Game, withBall, withPlayer } from '../../../../src/games/golf/rules/state.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { go, hexAt, lane, newGame } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';

const options = { holes: null, course: 'designed' } as const;

const thought = (game: Game, level: Level, random = 0) =>
  golfEngine.think(viewOf(game, game.active), level, seededDice('whim', random));
const moveOf = (game: Game, level: Level = 'expert', random = 0) =>
  conclude(thought(game, level, random));
const lastHole = (game: Game): Game => ({ ...game, holes: 1 });

test.each([
  ['.A G . . .', ['putter']],
  ['sA G . . .', ['wedge']],
  ['.A . G . .', ['putter', 'wedge']],
  ['.A . . G .', ['9-iron', 'putter', 'wedge']],
  ['.A . . . . . . . G', ['4-iron', '6-iron', '9-iron', 'putter', 'wedge', 'wood']],
])('on %s, easy aims at the green with any of %j', (drawing, clubs) => {
  const moves = range(40).map((random) => moveOf(lane(drawing), 'easy', random));

  expect([...new Set(moves.map(({ club }) => club))].sort()).toEqual(clubs);
  expect(new Set(moves.map(({ direction }) => direction))).toEqual(new Set(['east']));
});

test('of two directions that each gain a hex, easy takes the straighter', () => {
  const game = withBall(lane('.A . . . . G'), 0, { at: hexAt(4, 2) });

  expect(moveOf(withBall(game, 0, { at: hexAt(2, 1) }), 'easy').direction).toBe('east');
  expect(moveOf(withBall(game, 0, { at: hexAt(3, 2) }), 'easy').direction).toBe('north-east');
});

test('normal gets nearest on average, and counts a cube as three hexes', () => {
  expect(moveOf(lane('.A . . G . . . . .'), 'normal')).toMatchObject({
    club: '9-iron',
    direction: 'east',
  });
  expect(moveOf(lane('.A . ~ ~ ~ ~ ~ ~ G'), 'normal')).not.toMatchObject({
    club: 'wedge',
    direction: 'east',
  });
});

test('easy and normal play no card and no power', () => {
  const kinds = new Set<string>();
  for (const seed of 'abc') {
    const levels = ['easy', 'normal', 'easy', 'normal', 'normal'] as const;
    playOut(golfEngine, { seed, options, levels }, (_, move) => kinds.add(move.kind));
  }

  expect([...kinds].sort()).toEqual(['accept', 'aim', 'roll', 'steer', 'surprise']);
});

test.each(LEVELS)('%s has a legal move wherever random play leads', (level) => {
  const steps = [2, 4].flatMap((seats) =>
    randomGame({ seed: level, seats, options }).slice(0, 150),
  );
  const dice = seededDice('legal', 0);

  expect(
    steps.filter(
      ({ before }) => !golfEngine.play(before, before.active, moveOf(before, level), dice).ok,
    ),
  ).toEqual([]);
});

test('the expert plays safe while a rival is far behind, and for the green when they are near', () => {
  const game = lane('.B . . . . . . . . . . . . . . . . . . . .A . . . . G . .');
  const chased = withBall(game, 1, { at: hexAt(26) });

  expect(moveOf(game).club).toMatch(/wedge|9-iron/);
  expect(moveOf(chased).club).toMatch(/[46]-iron/);
});

test('with every rival home, the expert only avoids cubes', () => {
  const game = withBall(lane('. . .A ~ ~ G ~ .B'), 1, { at: null, arrived: 1 });

  expect(moveOf(game).direction).not.toBe('east');
});

test.each([
  ['foot-wedge', '.B . . G . . .A .', 'east', { direction: 'west' }],
  ['rake', '.B . G sA . .', 'east', {}],
  ['chainsaw', 'TA T T T T T G . .B', 'east', {}],
  ['fore', '.A . G .B ~ . .', 'east', { target: 1 }],
  ['mulligan', '.A G . .B . .', 'putter ••', {}],
  ['full-send', '.A . . . G .B .', '9-iron 4', {}],
  ['second-wind', '.A . . ~ . . . . G .B', '6-iron 2 → 1', {}],
  ['gust', '. . .A . . G .B', 'north-east 9-iron →', { side: 'right' }],
  ['dead-stop', '.A G . . .B', 'wood →', {}],
  ['backspin', '.A G . . .B', 'putter ••', {}],
  ['topspin', '.A . G . .B', 'putter •', {}],
  ['free-drop', '.A ~ G . .B', 'putter •', {}],
])('the expert finds the moment for %s', (card, drawing, script, way) => {
  const game = go(lastHole(lane(drawing, { cards: [card] })), script);

  expect(moveOf(game)).toMatchObject({ kind: 'card', card, ...way });
});

test.each([
  ['walker', '.B . . G . . . . . . . sA .', 'east'],
  ['shaper', '. . .A . . G .B', 'north-east 9-iron →'],
  ['greenkeeper', '.A f ~ . G .B', 'putter •'],
  ['perfectionist', '.A G . .B . .', 'putter ••'],
])("the expert uses the %s's power", (golfer, drawing, script) => {
  expect(moveOf(go(lane(drawing, { golfer }), script))).toMatchObject({ card: 'power' });
});

test('the expert goes out of its way to push a rival into the water', () => {
  expect(moveOf(lane('. .A . .B ~ . . . . . . . . . . . . . . G .')).club).toBe('wedge');
  expect(moveOf(lane('. .A . .B . . . . . . . . . . . . . . . G .')).club).not.toBe('wedge');
});

test('a card that gains little is kept for a later hole, and spent on the last', () => {
  const game = lane('.B . . . G . . .A .', { cards: ['foot-wedge'] });

  expect(moveOf({ ...game, holes: 18 }).kind).toBe('aim');
  expect(moveOf(lastHole(game)).kind).toBe('card');
});

test('the expert lets it fly, unless it may want to step in between rolls', () => {
  const aimed = (cards) => {
    const game = lastHole(lane('.A . . . . G . .B', { cards }));
    const { club, direction } = moveOf(game);
    return go(game, `${direction} ${club}`);
  };

  expect(moveOf(aimed([]))).toEqual({ kind: 'roll', all: true });
  expect(moveOf(aimed(['full-send']))).toEqual({ kind: 'roll', all: false });
});

test('the expert lays the tiles that suit its golfer and not its rival', () => {
  const stage = {
    kind: 'tiles',
    offered: ['forest', 'grove', 'meadow', 'dunes', 'gateway'],
    preview: null,
  };
  const firstTile = (own, rival) => {
    const game = withPlayer(withPlayer(newGame(2), 0, { golfer: own }), 1, { golfer: rival });
    return moveOf({ ...game, stage }).tile.id;
  };

  expect(firstTile('ranger', 'beachcomber')).toMatch(/forest|grove/);
  expect(firstTile('beachcomber', 'ranger')).toMatch(/dunes|gateway/);
});

test('the expert builds a hole in at most five moves, and plays a shot in about three', () => {
  const moves: string[] = [];
  playOut(golfEngine, { seed: 'brief', options, levels: ['expert', 'expert'] }, (_, move) => {
    moves.push(move.kind);
  });
  const all = (...kinds: string[]) => moves.filter((kind) => kinds.includes(kind)).length;

  expect(all('green')).toBe(4);
  expect(all('preview', 'takeBack', 'tilesDone', 'surprise')).toBe(0);
  expect(all('aim', 'roll', 'steer', 'card', 'accept') / all('aim')).toBeLessThan(4);
});

test('solving a hole gives way often, and thoughts that take turns do not disturb each other', () => {
  const games = [...'abc'].map((seed) => newGame(3, { course: 'random' }, seed));
  const thoughts = games.map((game) => thought(game, 'expert'));
  const moves = [];
  let pauses = 0;
  for (; Object.keys(moves).length < games.length; pauses++) {
    for (const [n, each] of thoughts.entries()) {
      const { value } = each.next();
      if (value) moves[n] = value;
    }
  }

  expect(pauses).toBeGreaterThan(48);
  expect(moves).toEqual(games.map((game) => moveOf(game)));
});

test.each([
  ['expert', 'easy', 0.85],
  ['expert', 'normal', 0.6],
  ['normal', 'easy', 0.5],
] as const)('%s beats %s', (level, against, share) => {
  const { winRate } = simulate(golfEngine, { seed: 'sample', options, games: 14, level, against });

  expect(winRate).toBeGreaterThan(share);
});
