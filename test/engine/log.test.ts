import { expect, test } from 'vitest';
import { seededDice } from '../../src/engine/dice.js';
import type { Engine, GameTypes } from '../../src/engine/engine.js';
import { type LogEntry, replay } from '../../src/engine/log.js';
import { accept, refuse } from '../../src/engine/ruling.js';

interface Diary extends GameTypes {
  readonly state: readonly string[];
  readonly move: { readonly legal: boolean };
}

const SIDES = 1_000_000;

/** A game that only writes down what happened, and what the dice said. */
const diary: Engine<Diary> = {
  kind: 'diary',
  rulesVersion: 1,
  maxSeats: 2,
  setUp: (_options, seats, dice) => [`${seats} sit ${dice.pick(SIDES)}`],
  play: (state, seat, { legal }, dice) =>
    legal ? accept([...state, `${seat} plays ${dice.pick(SIDES)}`]) : refuse({ reason: 'illegal' }),
  leave: (state, seat, dice) => [...state, `${seat} leaves ${dice.pick(SIDES)}`],
  view: (state) => state,
  step: (state) => state.length,
  turn: () => 0,
  outcome: () => null,
};

const deal = { seed: 'seed', options: {}, seats: 2 };
const move = (legal: boolean): LogEntry<Diary> => ({ kind: 'move', seat: 0, move: { legal } });

test('the set-up and each entry of the log roll from streams of their own', () => {
  const pick = (stream: number | string) => seededDice('seed', stream).pick(SIDES);

  expect(replay(diary, deal, [move(true), { kind: 'leave', seat: 1 }, move(true)])).toEqual([
    `2 sit ${pick('set-up')}`,
    `0 plays ${pick(0)}`,
    `1 leaves ${pick(1)}`,
    `0 plays ${pick(2)}`,
  ]);
});

test('a log with a refused move does not replay, and names the entry', () => {
  expect(() => replay(diary, deal, [move(true), move(false)])).toThrow(/Entry 1 .*illegal/);
});
