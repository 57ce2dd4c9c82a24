import type { Transaction } from 'better-sqlite3';
import { Creations } from './creations.js';
import { DailyChannels } from './events/daily-channels.js';
import { Tournaments } from './events/tournaments.js';
import { Challenges } from './games/challenges.js';
import { Dailies } from './games/dailies.js';
import { Games } from './games/games.js';
import { History } from './games/history.js';
import { Schedule } from './games/schedule.js';
import { Solos } from './games/solos.js';
import { TableMessages } from './games/table-messages.js';
import { Threads } from './games/threads.js';
import { WaitingList } from './games/waiting-list.js';
import { Guilds } from './guilds.js';
import { LongIds } from './long-ids.js';
import { People } from './people.js';
import { Posts } from './posts.js';
import { Preferences } from './preferences.js';
import { Processes } from './processes.js';
import { ONE_SHARD, type Shards } from './shards.js';
import { checkpoint, type Database, openDatabase } from './sqlite/database.js';
import { Sql } from './sqlite/sql.js';
import { Boards } from './standings/boards.js';
import { Careers } from './standings/careers.js';
import { Names } from './standings/names.js';
import { Results } from './standings/results.js';
import { Sanctions } from './standings/sanctions.js';
import { Seasons } from './standings/seasons.js';
import { Standings } from './standings/totals.js';

export class Store {
  readonly challenges: Challenges;
  readonly creations: Creations;
  readonly dailies: Dailies;
  readonly dailyChannels: DailyChannels;
  readonly seasons: Seasons;
  readonly tournaments: Tournaments;
  readonly posts: Posts;
  readonly waitingList: WaitingList;
  readonly games: Games;
  readonly guilds: Guilds;
  readonly history: History;
  readonly longIds: LongIds;
  readonly people: People;
  readonly preferences: Preferences;
  readonly processes: Processes;
  readonly schedule: Schedule;
  readonly results: Results;
  readonly standings: Standings;
  readonly names: Names;
  readonly sanctions: Sanctions;
  readonly solos: Solos;
  readonly boards: Boards;
  readonly careers: Careers;
  readonly tableMessages: TableMessages;
  readonly threads: Threads;
  private readonly database: Database;
  /** Whether the `-wal` file may still hold erased data. At the start, a crash may have left some. */
  private holdsErased = true;
  private readonly inTransaction: Transaction<(work: () => unknown) => unknown>;

  constructor(
    path: string,
    readonly shards: Shards = ONE_SHARD,
  ) {
    this.database = openDatabase(path);
    this.inTransaction = this.database.transaction((work) => work());
    const sql = new Sql(this.database);
    this.challenges = new Challenges(sql);
    this.creations = new Creations(sql);
    this.dailies = new Dailies(sql);
    this.dailyChannels = new DailyChannels(sql, shards);
    this.seasons = new Seasons(sql);
    this.tournaments = new Tournaments(sql, shards);
    this.posts = new Posts(sql, shards);
    this.waitingList = new WaitingList(sql);
    this.games = new Games(sql, shards);
    this.guilds = new Guilds(sql, shards);
    this.history = new History(sql);
    this.longIds = new LongIds(sql);
    this.people = new People(sql);
    this.preferences = new Preferences(sql);
    this.processes = new Processes(sql, path, shards);
    this.schedule = new Schedule(sql, shards);
    this.results = new Results(sql);
    this.standings = new Standings(sql);
    this.names = new Names(sql);
    this.sanctions = new Sanctions(sql);
    this.solos = new Solos(sql);
    this.boards = new Boards(sql);
    this.careers = new Careers(sql);
    this.threads = new Threads(sql);
    this.tableMessages = new TableMessages(sql, shards);
  }

  /** Takes the write lock first, so that what `work` reads is still true when it writes. */
  transaction<Value>(work: () => Value): Value {
    return this.inTransaction.immediate(work) as Value;
  }

  /** Copies recent changes into the main file, so that it is whole by itself. */
  checkpoint(): void {
    const done = checkpoint(this.database, this.holdsErased ? 'TRUNCATE' : 'PASSIVE');
    if (done) this.holdsErased = false;
  }

  /** For after an erasure. While another program reads the file, each later checkpoint tries again. */
  purge(): void {
    this.holdsErased = true;
    this.checkpoint();
  }

  close(): void {
    if (this.database.open) this.checkpoint();
    this.database.close();
    this.processes.release();
  }
}
