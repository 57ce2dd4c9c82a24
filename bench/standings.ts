import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itemAt, range } from '../src/game/lists.js';
import { countEarlierGames } from '../src/standings/counting.js';
import { leaderboard } from '../src/standings/leaderboard.js';
import type { Board } from '../src/store/boards.js';
import type { Period } from '../src/store/standings.js';
import { Store } from '../src/store/store.js';
import { type Report, table } from './benchmark.js';
import { CONTEST, type MadeUpGame, NOW, record, snowflake } from './standings/history.js';

const RESULTS = 100_000;
const TARGET_MS = 20;
const BOARDS: readonly Board[] = ['rating', 'wins', 'best', 'mean', 'daily'];
const PERIODS: readonly Period[] = ['all', 'month', 'week', 'day'];
const SERVER = snowflake(0);

/** How many servers share the results, and how many players each has. */
const CROWDS = [
  { name: '100 servers of 50', servers: 100, players: 50 },
  { name: '1 server of 20,000', servers: 1, players: 20_000 },
];

type Crowd = (typeof CROWDS)[number];

export function benchLeaderboard(): Report {
  const boards = CROWDS.map((crowd) => ({
    crowd: crowd.name,
    ms: withStore((store) => timeBoards(store, crowd)),
  }));
  const worstMs = Math.max(...boards.flatMap(({ ms }) => Object.values(ms)));
  const growth = timeGrowth();
  const queries = Object.keys(itemAt(boards, 0).ms);
  const text = [
    table([
      [`${RESULTS} results, ms`, ...boards.map(({ crowd }) => crowd)],
      ...queries.map((query) => [query, ...boards.map(({ ms }) => `${ms[query]?.toFixed(2)}`)]),
    ]),
    `Slowest: ${worstMs.toFixed(2)} ms, ${worstMs < TARGET_MS ? 'under' : 'OVER'} the target of ${TARGET_MS}`,
    table([
      ['Finished games, ms', '10,000', '100,000', 'Ratio'],
      ...growth.map(({ work, few, many }) => [
        work,
        ...[few, many, many / few].map((n) => n.toFixed(2)),
      ]),
    ]),
  ];
  return { figures: { boards, worstMs, growth }, text: text.join('\n\n') };
}

/** As many daily results again are stored, and all fall in this week, so every period is full. */
function timeBoards(store: Store, crowd: Crowd): Record<string, number> {
  fill(store, 0, RESULTS / 2, (number) => duel(crowd, number));
  fill(store, 0, RESULTS, (number) => {
    const turn = Math.floor(number / crowd.servers);
    const server = number % crowd.servers;
    return {
      guildId: snowflake(server),
      players: [server * crowd.players + (turn % crowd.players)],
      daysAgo: Math.floor(turn / crowd.players),
    };
  });
  const times: Record<string, number> = {};
  for (const board of BOARDS) {
    for (const period of PERIODS.filter((name) => name !== 'day' || board === 'daily')) {
      const ask = (page: number, callerId: string) =>
        leaderboard(
          store,
          { ...CONTEST, circle: { guildId: SERVER }, board, period, page, callerId },
          NOW,
        );
      const { pages, standings } = ask(RESULTS, '');
      // The dearest question: a late page, for a caller who is further down still.
      const last = itemAt(standings, standings.length - 1).userId;
      times[`${board}, ${period}`] = median(range(15).map(() => time(() => ask(pages - 2, last))));
    }
  }
  return times;
}

/** The two databases take turns, so that the machine's other work falls on both alike. */
function timeGrowth(): { work: string; few: number; many: number }[] {
  const crowd = { name: '', servers: 1, players: 2000 };
  const game = (number: number): MadeUpGame => duel(crowd, number);
  return withStore((small, smallPath) =>
    withStore((large, largePath) => {
      fill(small, 0, 10_000, game);
      fill(large, 0, 100_000, game);
      const compare = (work: string, run: (store: Store, path: string, n: number) => void) => {
        const pairs = range(101).map((n) => ({
          few: time(() => run(small, smallPath, n)),
          many: time(() => run(large, largePath, n)),
        }));
        return {
          work,
          few: median(pairs.map(({ few }) => few)),
          many: median(pairs.map(({ many }) => many)),
        };
      };
      return [
        compare('Recording a game', (store, _, n) => fill(store, n, n + 1, game)),
        compare('Opening the store', (_, path) => {
          const store = new Store(path);
          countEarlierGames(store, []);
          store.tableMessages.behind();
          store.close();
        }),
      ];
    }),
  );
}

function duel({ servers, players }: Crowd, number: number): MadeUpGame {
  const [server, turn] = [number % servers, Math.floor(number / servers)];
  const rival = turn + 1 + ((turn * 7919) % (players - 1));
  return {
    guildId: snowflake(server),
    players: [turn, rival].map((player) => server * players + (player % players)),
  };
}

function fill(store: Store, from: number, to: number, game: (number: number) => MadeUpGame): void {
  store.transaction(() => {
    for (let number = from; number < to; number++) record(store, number, game(number));
  });
}

function withStore<Value>(work: (store: Store, path: string) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-bench-'));
  const path = join(folder, 'dicebag.db');
  const store = new Store(path);
  try {
    return work(store, path);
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
  return itemAt(
    values.toSorted((a, b) => a - b),
    Math.floor(values.length / 2),
  );
}
