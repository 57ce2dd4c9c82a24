import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { range } from '../../../../src/engine/lists.js';
import { applyEntry, replay } from '../../../../src/engine/log.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { CARDS } from '../../../../src/games/golf/rules/cards/cards.js';
import { FULL_DECK } from '../../../../src/games/golf/rules/cards/deck.js';
import { DIRECTIONS, SIDES } from '../../../../src/games/golf/rules/course/hex.js';
import { terrainAt } from '../../../../src/games/golf/rules/course/hole.js';
import type { Move } from '../../../../src/games/golf/rules/moves.js';
import { CLUBS } from '../../../../src/games/golf/rules/shot/clubs.js';
import { reasonToDrop } from '../../../../src/games/golf/rules/shot/next-shot.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';
import { legalMoves } from './legal-moves.js';
import { refusalOf } from './notation.js';
import { deals, randomGame } from './random-games.js';

const { view, outcome, step, turn } = golfEngine;

const GAMES = fc
  .sample(deals, { seed: 1, numRuns: Number(process.env.GOLF_GAMES ?? 40) })
  .map((sample) => structuredClone(sample))
  .map((deal) => ({ deal, steps: randomGame(deal) }));
const STEPS = GAMES.flatMap(({ steps }) => steps);
const STATES = STEPS.map(({ after }) => after);

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const seatsOf = (game: Game) => range(game.players.length);

function some<T>(items: readonly T[], count: number): T[] {
  const random = seededDice('positions', count);
  return range(count).map(() => choose(items, random));
}

test('the games have 1 to 5 players, every card played, and departures in design and in flight', () => {
  const played = STEPS.flatMap(({ entry }) =>
    entry.kind === 'move' && entry.move.kind === 'card' ? entry.move.card : [],
  );
  const leftDuring = STEPS.filter(({ entry }) => entry.kind === 'leave').map(
    ({ before }) => before.stage.kind,
  );

  expect(new Set(GAMES.map(({ deal }) => deal.seats)).size).toBe(5);
  expect(new Set(played)).toEqual(new Set([...CARDS, 'power']));
  expect(leftDuring).toEqual(expect.arrayContaining(['tiles', 'aim', 'shot']));
});

test('every game ends, with a place for everyone', () => {
  for (const { deal, steps } of GAMES) {
    expect(outcome(steps[steps.length - 1].after)?.finishes).toHaveLength(deal.seats);
  }
});

test('someone always has a legal move that is more than a setting', () => {
  const canMove = (game: Game) =>
    legalMoves(view(game, game.active)).some(({ kind }) => kind !== 'waiting' && kind !== 'card');

  expect(STEPS.find(({ before }) => !canMove(before))).toBeUndefined();
});

test('every listed move is accepted', () => {
  for (const game of some(STATES, 500)) {
    for (const seat of seatsOf(game)) {
      const moves = legalMoves(view(game, seat));
      expect(moves.filter((move) => refusalOf(game, move, seat))).toEqual([]);
    }
  }
});

test('a move that needs no place on the course is refused unless it is listed', () => {
  const everyMove: Move[] = [
    ...(['takeBack', 'tilesDone', 'surprise', 'accept'] as const).map((kind) => ({ kind })),
    ...CLUBS.map((club) => ({ kind: 'aim', club }) as const),
    ...SIDES.map((side) => ({ kind: 'steer', side }) as const),
    { kind: 'roll', all: true },
    ...[...CARDS, 'power' as const].map((card) => ({ kind: 'card', card }) as const),
    ...SIDES.map((side) => ({ kind: 'card', card: 'gust', side }) as const),
    ...DIRECTIONS.flatMap((direction): Move[] => [
      { kind: 'card', card: 'foot-wedge', direction },
      ...range(6).map((target) => ({ kind: 'card', card: 'fore', target, direction }) as const),
    ]),
  ];

  for (const game of some(STATES, 400)) {
    for (const seat of seatsOf(game)) {
      const listed = new Set(legalMoves(view(game, seat)).map((move) => JSON.stringify(move)));
      const unlisted = everyMove.filter((move) => !listed.has(JSON.stringify(move)));
      expect(unlisted.filter((move) => !refusalOf(game, move, seat))).toEqual([]);
    }
  }
});

test('no ball rests out of bounds or on the green, and nobody has fewer than no cubes', () => {
  const isAmiss = (game: Game) =>
    [...game.players, ...view(game, null).players].some(
      ({ ball: { at, cubes } }) =>
        cubes < 0 || (at && [undefined, 'green'].includes(terrainAt(game.hole, at))),
    );

  expect(STATES.find(isAmiss)).toBeUndefined();
});

test('arrivals are numbered from 1, with no gaps', () => {
  const hasGap = ({ players }: Game) =>
    players
      .flatMap(({ ball }) => ball.arrived ?? [])
      .sort()
      .some((place, index) => place !== index + 1);

  expect(STATES.find(hasGap)).toBeUndefined();
});

test('cards are conserved', () => {
  const all = ({ deck, discards, players }: Game) =>
    [...deck, ...discards, ...players.flatMap(({ cards }) => cards)].sort().join();

  expect(new Set(STATES.map(all))).toEqual(new Set([FULL_DECK.toSorted().join()]));
});

test('replay gives the stored state, also from a log that was stored as JSON', () => {
  for (const { deal, steps } of GAMES) {
    const log = throughJson(steps.map(({ entry }) => entry));
    for (const length of [(log.length + 1) >> 1, log.length]) {
      const stored = throughJson(steps[length - 1].after);
      expect(replay(golfEngine, deal, log.slice(0, length))).toStrictEqual(stored);
    }
  }
});

test('a state survives JSON: play goes on from the copy alike, and leaves it alone', () => {
  for (const { deal, steps } of GAMES.slice(0, 15)) {
    for (const [index, { before, entry, after }] of steps.entries()) {
      const copy = throughJson(before);
      const next = applyEntry(golfEngine, copy, entry, { seed: deal.seed, index });

      expect(JSON.stringify(next)).toBe(JSON.stringify({ ok: true, value: after }));
      expect(copy).toStrictEqual(before);
    }
  }
});

test("no view holds another's cards, the deck or the seed", () => {
  for (const { deal, steps } of GAMES) {
    for (const { after: game } of some(steps, 15)) {
      for (const seat of [null, ...seatsOf(game)]) {
        const players = game.players.map((player, other) =>
          other === seat ? player : { ...player, cards: player.cards.map(() => 'rake' as const) },
        );
        const seen = JSON.stringify(view(game, seat));

        expect(JSON.stringify(view({ ...game, players, deck: [], discards: [] }, seat))).toBe(seen);
        expect(seen).not.toContain(deal.seed);
      }
    }
  }
});

test("a seat's step rises for its own move, turn, hand, plays or plan, and for nothing else", () => {
  const own = (game: Game, seat: number) => {
    const { hand, active, phase } = view(game, seat);
    return JSON.stringify([
      { ...hand, mayPlan: undefined },
      hand === null,
      active === seat && phase.kind !== 'over' && turn(game),
    ]);
  };

  for (const { before, entry, after } of some(STEPS, 3000)) {
    for (const seat of seatsOf(before)) {
      const overtaken = seat !== after.active && reasonToDrop(before, after, seat) !== undefined;
      const changed = seat === entry.seat || overtaken || own(before, seat) !== own(after, seat);
      expect(step(after, seat) - step(before, seat)).toBe(changed ? 1 : 0);
    }
  }
});

test('the turn rises just when the round or the hole changes', () => {
  const isAmiss = ({ before, after }: (typeof STEPS)[number]) =>
    Math.sign(turn(after) - turn(before)) !==
    Number(before.round !== after.round || before.holeNumber !== after.holeNumber);

  expect(STEPS.find(isAmiss)).toBeUndefined();
});

test('an outcome is just what accepting it gives', () => {
  for (const { before, entry, after } of STEPS) {
    if (entry.kind !== 'move' || entry.move.kind !== 'accept') continue;
    const { players, story } = view(before, null);
    const ended = after.justEnded ? after.scorecard.at(-1)?.lines : after.players;

    const told = after.justEnded?.story ?? after.story;
    expect({ ...told, events: told.events.filter(({ kind }) => kind !== 'find') }).toEqual(story);
    for (const [seat, { ball, left }] of players.entries()) {
      if (!left) expect(ended?.[seat]?.ball).toEqual(ball);
    }
  }
});
