import { expect, onTestFinished, test } from 'vitest';
import { Clock } from '../../playground/stand-in/clock.js';
import { openDiscord } from '../support/discord.js';
import { audit } from './audit.js';
import { errorsOf } from './conduct.js';
import { Run } from './run.js';

const LONG = { games: 200, kills: 50, actionsPerLife: 100, actionsPerTrouble: 25 };
const SHORT = { games: 10, kills: 4, actionsPerLife: 70, actionsPerTrouble: 12 };

const long = process.env.CHAOS_RUN === 'long';
const plan = { ...(long ? LONG : SHORT), seed: process.env.CHAOS_SEED ?? 'game night' };

test(`${plan.games} games come through junk, faults and ${plan.kills} kills (seed: ${plan.seed})`, {
  timeout: long ? 1_800_000 : 600_000,
}, async () => {
  const discord = await openDiscord({ clock: new Clock() });
  // The run brings these about: it kills the bot, skips time, and takes permissions unannounced.
  discord.tolerate('unanswered', 'lateAnswer', 'expiredToken', 'missingPermission');
  const run = new Run(discord, plan);
  const { bot, receipts, troubles } = run;
  onTestFinished(() => {
    troubles.heal();
    return discord.close();
  });
  const { violations } = discord.standIn.world.state;
  const tally = (kind: string) => violations.filter((violation) => violation.kind === kind).length;
  const seconds = {};
  async function timed<T>(name: string, phase: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await phase();
    seconds[name] = Math.round((performance.now() - start) / 1000);
    return result;
  }

  expect(await timed('opening', () => run.open())).toEqual([]);
  await timed('storm', () => run.storm());
  const behindAfterStorm = await timed('catchingUp', () => run.tablesBehind());
  const calm = { from: receipts.all.length, late: tally('lateAnswer') };
  const unfinished = await timed('playingOut', () => run.playOut());
  const behindAtEnd = await run.tablesBehind();
  await bot.stop('SIGTERM');
  // The run cannot be repeated, so a failure brings what the bot said of those games.
  const saidOfThem = bot.lives
    .flatMap(({ stdout }) => stdout.split('\n'))
    .filter((line) => [...behindAfterStorm, ...behindAtEnd].some(({ id }) => line.includes(id)))
    .map((line) => line.replace(/"stack":".*?[^\\]"/, '').slice(0, 400));

  const { faults, figures } = audit(bot.path, {
    receipts: receipts.all,
    hurried: troubles.hurried,
  });
  const unanswered = receipts.all.slice(calm.from).filter(({ answered }) => !answered).length;
  if (long) {
    console.log({
      ...figures,
      interactions: receipts.all.length,
      fewestOpen: run.fewestOpen,
      reminders: run.reminders,
      unansweredInCalm: unanswered,
      lateAnswers: tally('lateAnswer'),
      expiredTokens: tally('expiredToken'),
      forbidden: tally('missingPermission'),
      actions: run.actions,
      troubles: troubles.counts,
      seconds,
    });
  }

  const found = {
    ...faults,
    unfinished,
    behindAfterStorm,
    behindAtEnd,
    saidOfThem,
    rude: run.rude,
    errors: bot.lives.flatMap(errorsOf),
  };
  expect(Object.entries(found).filter(([, cases]) => cases.length > 0)).toEqual([]);
  // A busy machine may make an answer late, but once the faults are healed each must be given.
  expect(unanswered).toBeLessThanOrEqual(tally('lateAnswer') - calm.late);
  // Receipts that recognised no acknowledgement would have nothing to lose.
  expect(figures.acknowledged).toBeGreaterThan(figures.moves / 2);
  if (long) expect(Object.values(troubles.counts)).not.toContain(0);
});
