import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.js';
import { playOut } from '../../src/engine/simulation.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { spawnBot, tempFolder } from '../support/bot.js';

async function simulate(line: string) {
  const program = spawnBot(tempFolder(), {}, ['simulate', ...line.split(' ')]);
  return { code: await program.exited, ...program.output };
}

test('simulate reports the mean and standard error of seeded games, and nothing else', async () => {
  const options = { map: 'japan', powers: 'color-change', confirm: false };
  const scores = range(8).map(
    (n) => playOut(americaEngine, { seed: `7:${n}`, options, levels: ['easy'] }).finishes[0].score,
  );
  const mean = sum(scores) / 8;
  const stderr = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2)) / 7 / 8);
  const run = await simulate('america --level easy --map japan --games 8 --seed 7 --json');
  expect(run).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse(run.stdout)).toEqual({ games: 8, mean, stderr: expect.closeTo(stderr) });
});

test('against a rival it reports the win rate of --level, whichever seat that has', async () => {
  const rate = async (line) =>
    JSON.parse((await simulate(`${line} --games 6 --json`)).stdout).winRate;
  expect(await rate('america --level expert --against easy')).toBe(1);
  expect(await rate('america --level easy --against expert')).toBe(0);
});

test.each([
  ['chess', 'america, golf'],
  ['golf --level hard', '--level takes one of: easy, normal, expert'],
  ['golf --map usa', '--map does not apply to golf'],
  ['america --games 0', '--games takes a whole number'],
  ['america --fast', '--fast'],
])('simulate %s is refused in a line', async (line, message) => {
  const { code, stderr } = await simulate(line);
  expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
});
