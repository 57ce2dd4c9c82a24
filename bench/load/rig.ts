import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { startStandIn } from '../../playground/stand-in/server.js';
import type { World } from '../../playground/stand-in/world.js';
import { seededDice } from '../../src/engine/dice.js';
import { percentile } from '../benchmark.js';
import { startBotProcesses } from './bot-process.js';
import { Crowd, emptyTally } from './crowd.js';
import { type Plan, seatParties } from './parties.js';

export const NETWORK_DELAY_MS = 50;
const PATIENCE_MS = 120_000;

/** Times are in milliseconds, and leave out the network's delay. */
export interface Figures {
  readonly rate: number;
  readonly seconds: number;
  readonly taps: number;
  readonly unanswered: number;
  readonly deferred: number;
  readonly refused: number;
  /** Moves that were answered as made, and moves that the log gained. Deadlines add to the second. */
  readonly moves: number;
  readonly logged: number;
  readonly answerP50: number;
  readonly answerP99: number;
  readonly tableP50: number;
  readonly tableP99: number;
  readonly tableMax: number;
  readonly catchUpMs: number;
  readonly cpuShare: number;
  /** The most in each fifth of the run. */
  readonly residentMegabytes: readonly number[];
  /** The most requests as the bot in any one second. */
  readonly channelPeak: number;
  /** Broken limits of Discord's, and warnings in the bot's log. */
  readonly faults: readonly string[];
}

export type Run = (rate: number, seconds: number, counted?: 'moves' | 'taps') => Promise<Figures>;

/** The bot in its own process, with these games under way and no token for any of their tables. */
export async function withLoadRig<Value>(
  plans: readonly Plan[],
  work: (run: Run) => Promise<Value>,
  prepare?: (world: World, databasePath: string) => void,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-load-'));
  const path = join(folder, 'dicebag.db');
  const shards = Number(process.env.LOAD_PROCESSES ?? 1);
  const standIn = await startStandIn({ shards });
  const random = seededDice('load', 0);
  const crowd = new Crowd(standIn, seatParties(standIn.world, path, plans, random), random);
  prepare?.(standIn.world, path);
  const channelRequests: number[] = [];
  standIn.rest.intercept(({ route }) => {
    if (route.startsWith('/channels')) channelRequests.push(performance.now());
    return sleep(NETWORK_DELAY_MS);
  });
  const bot = await startBotProcesses(standIn, path, shards);
  const database = new Sqlite(path, { readonly: true });
  const logLength = (): number =>
    Number(database.prepare('SELECT sum(log_length) FROM games').pluck().get());
  const faults = (): string[] => [
    ...standIn.world.state.violations.map(({ detail }) => detail),
    ...bot.complaints,
  ];

  async function run(
    rate: number,
    seconds: number,
    counted: 'moves' | 'taps' = 'moves',
  ): Promise<Figures> {
    const tally = emptyTally();
    crowd.tally = tally;
    channelRequests.length = 0;
    const before = { logged: logLength(), cpu: bot.cpuSeconds(), faults: faults().length };
    const memory: number[] = [];
    const sampler = setInterval(
      () => memory.push(bot.residentMegabytes()),
      Math.min(1000, 100 * seconds),
    );
    await crowd.play(rate, seconds, counted);
    clearInterval(sampler);
    const cpuShare = (bot.cpuSeconds() - before.cpu) / seconds;
    const catchUpMs = await timeUntil(() => crowd.settled);

    const at = (times: number[], share: number): number =>
      Math.round(percentile(times, share) - NETWORK_DELAY_MS);
    const fifth = (n: number): number[] =>
      memory.slice((n * memory.length) / 5, ((n + 1) * memory.length) / 5);
    const { taps, deferred, refused, moves, toAnswer, toTable } = tally;
    return {
      ...{ rate, seconds, taps, deferred, refused, moves, catchUpMs, cpuShare },
      unanswered: taps - toAnswer.length,
      logged: logLength() - before.logged,
      answerP50: at(toAnswer, 0.5),
      answerP99: at(toAnswer, 0.99),
      tableP50: at(toTable, 0.5),
      tableP99: at(toTable, 0.99),
      tableMax: at(toTable, 1),
      residentMegabytes: [0, 1, 2, 3, 4].map((n) => Math.round(Math.max(...fifth(n)))),
      channelPeak: mostInOneSecond(channelRequests),
      faults: faults().slice(before.faults),
    };
  }

  try {
    await timeUntil(() => crowd.allSeated);
    return await work(run);
  } finally {
    database.close();
    await bot.stop();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function timeUntil(condition: () => boolean): Promise<number> {
  const start = performance.now();
  while (!condition() && performance.now() - start < PATIENCE_MS) await sleep(20);
  return Math.round(performance.now() - start);
}

function mostInOneSecond(times: readonly number[]): number {
  let [first, most] = [0, 0];
  for (const [last, time] of times.entries()) {
    while ((times[first] ?? time) <= time - 1000) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}
