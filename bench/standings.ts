import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chunks, itemAt, range } from '../src/engine/lists.js';
import { countEarlierGames } from '../src/standings/counting.js';
import { leaderboard } from '../src/standings/leaderboard.js';
import type { Board } from '../src/store/standings/boards.js';
import type { Period } from '../src/store/standings/totals.js';
import { Store } from '../src/store/store.js';
import { percentile, type Report, table } from './benchmark.js';
import { CONTEST, type MadeUpGame, NOW, record, snowflake } from './standings/history.js';

/** Half are duels, which make 100,000 results, and half are daily challenges. */
const GAMES = 100_000;
const TARGET_MS = 20;
const BOARDS: readonly Board[] = ['rating', 'wins', 'best', 'mean', 'daily'];
const PERIODS: readonly Period[] = ['all', 'month', 'week', 'day'];

interface Crowd {
  readonly servers: number;
  /** In each. */
  readonly players: number;
}

const ONE_SERVER: Crowd = { servers: 1, players: 20_000 };
const MANY_SERVERS: Crowd = { servers: 100, players: 100 };

interface Site {
  readonly store: Store;
  readonly path: string;
}

interface Growth {
  readonly work: string;
  readonly few: number;
  readonly many: number;
}

export function benchLeaderboard(): Report {
  const { oneServer, growth } = withHistory(ONE_SERVER, GAMES, (large) => ({
    oneServer: timeBoards(large.store),
    growth: withHistory(ONE_SERVER, GAMES / 10, (small) => timeGrowth(small, large)),
  }));
  const manyServers = withHistory(MANY_SERVERS, GAMES, ({ store }) => timeBoards(store));
  const worstMs = Math.max(...Object.values(oneServer), ...Object.values(manyServers));
  const row = (name: string, ...values: (number | undefined)[]) => [
    name,
    ...values.map((value) => `${value?.toFixed(2)}`),
  ];
  const text = [
    table([
      ['Board, ms', '1 server of 20,000', '100 servers of 100'],
      ...Object.keys(oneServer).map((query) => row(query, oneServer[query], manyServers[query])),
    ]),
    `Slowest: ${worstMs.toFixed(2)} ms, ${worstMs < TARGET_MS ? 'under' : 'OVER'} the target of ${TARGET_MS}`,
    table([
      ['Finished games, ms', '10,000', '100,000', 'Ratio'],
      ...growth.map(({ work, few, many }) => row(work, few, many, many / few)),
    ]),
  ];
  return { figures: { oneServer, manyServers, worstMs, growth }, text: text.join('\n\n') };
}

function timeBoards(store: Store): Record<string, number> {
  const circle = { guildId: snowflake(0) };
  const times: Record<string, number> = {};
  for (const board of BOARDS) {
    for (const period of PERIODS.filter((name) => name !== 'day' || board === 'daily')) {
      const ask = (page: number, callerId: string) =>
        leaderboard(store, { ...CONTEST, circle, board, period, page, callerId }, NOW);
      const { pages, standings } = ask(GAMES, '');
      // The dearest question: a late page, for a caller who is further down still.
      const last = itemAt(standings, standings.length - 1).userId;
      times[`${board}, ${period}`] = median(range(15).map(() => time(() => ask(pages - 2, last))));
    }
  }
  return times;
}

/** The two databases take turns, so that the machine's other work falls on both alike. */
function timeGrowth(small: Site, large: Site): Growth[] {
  const compare = (work: string, run: (site: Site, turn: number) => void): Growth => {
    const pairs = range(101).map((turn) => ({
      few: time(() => run(small, turn)),
      many: time(() => run(large, turn)),
    }));
    return {
      work,
      few: median(pairs.map(({ few }) => few)),
      many: median(pairs.map(({ many }) => many)),
    };
  };
  return [
    compare('Recording a game', ({ store }, turn) =>
      store.transaction(() => record(store, GAMES + turn, gameNumber(ONE_SERVER, 2 * turn))),
    ),
    compare('Opening the store', ({ path }) => {
      const store = new Store(path);
      countEarlierGames(store, []);
      store.tableMessages.behind();
      store.close();
    }),
  ];
}

/** All fall in this week, so that every period's board is as long as it can be. */
function gameNumber({ servers, players }: Crowd, number: number): MadeUpGame {
  const pair = Math.floor(number / 2);
  const [server, turn] = [pair % servers, Math.floor(pair / servers)];
  const guildId = snowflake(server);
  const member = (index: number): number => server * players + (index % players);
  return number % 2 === 0
    ? { guildId, players: [member(turn), member(turn + 1 + ((turn * 7919) % (players - 1)))] }
    : { guildId, players: [member(turn)], daysAgo: Math.floor(turn / players) };
}

function withHistory<Value>(crowd: Crowd, games: number, work: (site: Site) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-bench-'));
  const path = join(folder, 'dicebag.db');
  const store = new Store(path);
  try {
    for (const batch of chunks(range(games), 2000)) {
      store.transaction(() => {
        for (const number of batch) record(store, number, gameNumber(crowd, number));
      });
    }
    return work({ store, path });
  } finally {
    store.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
