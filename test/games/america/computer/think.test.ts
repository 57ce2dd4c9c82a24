import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { LEVELS, type Level } from '../../../../src/engine/engine.js';
import { playOut } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { MAPS } from '../../../../src/games/america/maps/maps.js';
import { type Game, play } from '../../../../src/games/america/rules/game.js';
import { viewOf } from '../../../../src/games/america/rules/view.js';
import { after, makeMove, OPTIONS, position } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';

const moveOf = (game: Game, level: Level, seat = 0) =>
  conclude(americaEngine.think(viewOf(game, seat), level, seededDice('whim', 0)));

const tables = MAPS.flatMap(({ id }) => [[id, 'all'] as const, [id, 'color-change'] as const]);

test.each(tables)('all levels finish games on %s with %s, the expert ahead', (map, powers) => {
  const totals = [0, 0, 0];
  for (const seed of ['a', 'b', 'c']) {
    const options = { map, powers, confirm: seed === 'a' };
    const { finishes } = playOut(americaEngine, { seed, options, levels: LEVELS });
    for (const { seat, score } of finishes) totals[seat] += score;
  }
  const [easy, normal, expert] = totals;

  expect(expert).toBeLessThan(Math.min(easy, normal));
});

test.each(LEVELS)('%s has a legal move wherever a person may have left off', (level) => {
  const games = ['a', 'b', 'c', 'd'].flatMap((seed) =>
    randomGame({ seed, seats: 1, options: { ...OPTIONS, confirm: true } }).map(
      ({ before }) => before,
    ),
  );
  const refused = games.filter((game) => !play(game, 0, moveOf(game, level)).ok);

  expect(games.length).toBeGreaterThan(200);
  expect(refused).toEqual([]);
});

test.each(LEVELS)('%s plays the die that is left, then says Done', (level) => {
  const half = after(position('green4 red2', '', { options: { confirm: true } }), 'green TX');
  const move = moveOf(half, level);

  expect(move).toMatchObject({ kind: 'write', die: 'red' });
  expect(moveOf(after(half, makeMove(move)), level)).toEqual({ kind: 'done' });
});
