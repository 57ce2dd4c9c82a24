import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { startStandIn } from '../playground/stand-in/server.js';
import { itemAt, range } from '../src/engine/lists.js';
import { americaEngine } from '../src/games/america/engine.js';
import type { Actor } from '../src/sessions/people.js';
import { Sessions } from '../src/sessions/sessions.js';
import { Store } from '../src/store/store.js';
import { percentile, type Report, table } from './benchmark.js';
import { startBotProcess } from './load/bot-process.js';
import { begin, playTo } from './load/parties.js';

const SIZES = [10_000, 100_000];
const PEOPLE = 1000;
const ROUNDS = 7;
const GAMES_PER_ROUND = 20;
const GUILD = '1';

/** What a move and a start cost, by the number of finished games stored. The sizes take turns. */
export async function benchHistory(): Promise<Report> {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-history-'));
  const standIn = await startStandIn();
  try {
    const subjects = SIZES.map((games) => ({
      games,
      path: fill(join(folder, `${games}.db`), games),
      moves: [] as number[],
      starts: [] as number[],
    }));
    for (const _ of range(ROUNDS)) {
      for (const { path, moves, starts } of subjects) {
        moves.push(playGames(path, GAMES_PER_ROUND));
        const start = performance.now();
        const bot = await startBotProcess(standIn, path);
        starts.push(performance.now() - start);
        await bot.stop();
      }
    }
    const figures = subjects.map(({ games, moves, starts }) => ({
      games,
      moveMs: percentile(moves, 0.5),
      startMs: percentile(starts, 0.5),
    }));
    const base = itemAt(figures, 0);
    const rows = figures.map(({ games, moveMs, startMs }) =>
      [
        games,
        moveMs.toFixed(2),
        (moveMs / base.moveMs).toFixed(2),
        Math.round(startMs),
        (startMs / base.startMs).toFixed(2),
      ].map(String),
    );
    return {
      figures,
      text: table([['Finished games', 'Move ms', 'Ratio', 'Start ms', 'Ratio'], ...rows]),
    };
  } finally {
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Whole solo games, from lobby to result. Returns the milliseconds per move. */
function playGames(path: string, games: number): number {
  const store = new Store(path);
  const sessions = new Sessions(store, [americaEngine]);
  const start = performance.now();
  let moves = 0;
  for (const person of range(games)) {
    const actor: Actor = {
      userId: `${person}`,
      name: 'Ann',
      username: 'ann',
      moderator: false,
      manager: false,
    };
    const game = begin(sessions, 'america', { guildId: GUILD, channelId: '2' }, [actor]);
    const { id, revision, logLength } = playTo(sessions, game, Number.POSITIVE_INFINITY);
    store.tableMessages.markShown(id, null, revision);
    moves += logLength;
  }
  const elapsed = performance.now() - start;
  store.close();
  return elapsed / moves;
}

/** Copies of one real game, with its log and result, all in one channel and shared among the people. */
function fill(path: string, games: number): string {
  playGames(path, 1);
  const database = new Sqlite(path);
  database.exec(`
    CREATE TEMP TABLE copies AS
      WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ${games - 1})
      SELECT lower(hex(randomblob(8))) AS copy, n % ${PEOPLE} AS person FROM n ORDER BY 1`);
  const replaced: Record<string, string> = { id: 'copy', game_id: 'copy', user_id: `'' || person` };
  for (const name of ['games', 'seats', 'moves', 'results']) {
    const columns = database
      .prepare<[string], string>('SELECT name FROM pragma_table_info(?)')
      .pluck()
      .all(name);
    const values = columns.map((column) => replaced[column] ?? column);
    database.exec(
      `INSERT INTO ${name} (${columns}) SELECT ${values} FROM copies CROSS JOIN ${name}`,
    );
  }
  database.close();
  return path;
}
