import type { Transaction } from 'better-sqlite3';
import { Dailies } from './games/dailies.js';
import { Games } from './games/games.js';
import { Schedule } from './games/schedule.js';
import { TableMessages } from './games/table-messages.js';
import { Guilds } from './guilds.js';
import { LogSync } from './log-sync.js';
import { People } from './people.js';
import { RecentGames } from './recent-games.js';
import { ONE_SHARD, type Shards } from './shards.js';
import { type Database, openDatabase } from './sqlite/database.js';
import { Sql } from './sqlite/sql.js';
import { Boards } from './standings/boards.js';
import { Careers } from './standings/careers.js';
import { Results } from './standings/results.js';
import { Standings } from './standings/totals.js';

export class Store {
  readonly dailies: Dailies;
  readonly games: Games;
  readonly guilds: Guilds;
  readonly people: People;
  readonly schedule: Schedule;
  readonly results: Results;
  readonly standings: Standings;
  readonly boards: Boards;
  readonly careers: Careers;
  readonly tableMessages: TableMessages;
  private readonly database: Database;
  private readonly sql: Sql;
  private readonly recent: RecentGames;
  private logSync: LogSync | undefined;
  private readonly inTransaction: Transaction<(work: () => unknown) => unknown>;

  constructor(
    path: string,
    readonly shards: Shards = ONE_SHARD,
  ) {
    this.database = openDatabase(path);
    this.inTransaction = this.database.transaction((work) => work());
    const sql = new Sql(this.database, () => this.logSync?.noteWrite());
    this.sql = sql;
    this.recent = new RecentGames(sql);
    this.dailies = new Dailies(sql);
    this.games = new Games(sql, shards, this.recent);
    this.guilds = new Guilds(sql, shards);
    this.people = new People(sql);
    this.schedule = new Schedule(sql, shards);
    this.results = new Results(sql);
    this.standings = new Standings(sql);
    this.boards = new Boards(sql);
    this.careers = new Careers(sql);
    this.tableMessages = new TableMessages(sql, shards);
  }

  /** Takes the write lock first, so that what `work` reads is still true when it writes. */
  transaction<Value>(work: () => Value): Value {
    try {
      return this.inTransaction.immediate(work) as Value;
    } catch (error) {
      this.recent.clear();
      throw error;
    }
  }

  /** From now on a commit does not wait for the disk. Whoever reports one awaits `synced` first. */
  syncInBackground(): void {
    this.logSync ??= new LogSync(this.database, this.sql);
  }

  /** Resolves once every commit so far would outlive a power cut. */
  async synced(): Promise<void> {
    await this.logSync?.synced();
  }

  close(): void {
    this.logSync?.close();
    this.logSync = undefined;
    this.database.close();
  }
}
