import type { Transaction } from 'better-sqlite3';
import { Dailies } from './games/dailies.js';
import { Games } from './games/games.js';
import { Schedule } from './games/schedule.js';
import { TableMessages } from './games/table-messages.js';
import { Guilds } from './guilds.js';
import { LongIds } from './long-ids.js';
import { People } from './people.js';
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
  readonly longIds: LongIds;
  readonly people: People;
  readonly schedule: Schedule;
  readonly results: Results;
  readonly standings: Standings;
  readonly boards: Boards;
  readonly careers: Careers;
  readonly tableMessages: TableMessages;
  private readonly database: Database;
  private readonly inTransaction: Transaction<(work: () => unknown) => unknown>;

  constructor(
    path: string,
    readonly shards: Shards = ONE_SHARD,
  ) {
    this.database = openDatabase(path);
    this.inTransaction = this.database.transaction((work) => work());
    const sql = new Sql(this.database);
    this.dailies = new Dailies(sql);
    this.games = new Games(sql, shards);
    this.guilds = new Guilds(sql, shards);
    this.longIds = new LongIds(sql);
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
    return this.inTransaction.immediate(work) as Value;
  }

  close(): void {
    this.database.close();
  }
}
