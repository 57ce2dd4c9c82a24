import type { Seat } from '../../engine/engine.js';
import type { Pace } from '../games/session.js';
import { ownedWhere, type Shards } from '../shards.js';
import type { Sql } from '../sqlite/sql.js';

export interface Tournament {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly locale: string;
  readonly kind: string;
  readonly name: string | null;
  readonly options: object;
  readonly pace: Pace;
  readonly rounds: number;
  /** It is `resting` between two rounds. */
  readonly status: 'entering' | 'playing' | 'resting' | 'finished' | 'cancelled';
  /** The latest to have begun; 0 before the first. */
  readonly round: number;
  readonly dueAt: number | null;
  readonly createdAt: number;
}

export interface Entrant {
  readonly number: number;
  /** Absent once they have had their data erased. */
  readonly userId: string | null;
  readonly name: string;
  readonly username: string;
  /** They sit out the coming rounds. */
  readonly withdrawn: boolean;
}

/** One entrant in one round. */
export interface Seating {
  readonly round: number;
  readonly entrant: number;
  readonly gameId: string;
  readonly seat: Seat;
  /** What it adds to their total; absent until that game is over. */
  readonly score: number | null;
}

type Row = Omit<Tournament, 'options'> & { readonly options: string };

const SELECT = `SELECT id, guild_id AS guildId, channel_id AS channelId, locale, kind, name, options, pace,
  rounds, status, round, due_at AS dueAt, created_at AS createdAt FROM tournaments`;
const OPEN = `status IN ('entering', 'playing', 'resting')`;

export class Tournaments {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  byId(id: string): Tournament | undefined {
    return this.read(`${SELECT} WHERE id = @id`, { id })[0];
  }

  /** Those that are open first, and then the latest. */
  latestIn(guildId: string, most: number): Tournament[] {
    const order = `${OPEN} DESC, created_at DESC, rowid DESC`;
    return this.read(`${SELECT} WHERE guild_id = @guildId ORDER BY ${order} LIMIT @most`, {
      guildId,
      most,
    });
  }

  /** This process's. */
  due(now: number, most: number): Tournament[] {
    return this.read(`${SELECT} WHERE due_at <= @now AND ${ownedWhere(this.shards)} LIMIT @most`, {
      now,
      most,
    });
  }

  save(tournament: Tournament): void {
    this.sql.run(
      `INSERT INTO tournaments VALUES (@id, @guildId, @channelId, @locale, @kind, @name, @options, @pace,
         @rounds, @status, @round, @dueAt, @createdAt)
       ON CONFLICT (id) DO UPDATE SET status = @status, round = @round, due_at = @dueAt`,
      { ...tournament, options: JSON.stringify(tournament.options) },
    );
  }

  /** Has the tournament looked at that this game belongs to, if any. */
  wakeFor(gameId: string, now: number): void {
    this.sql.run(
      `UPDATE tournaments SET due_at = @now
       WHERE id = (SELECT tournament_id FROM games WHERE id = @gameId) AND status = 'playing'`,
      { gameId, now },
    );
  }

  /** For a channel that is gone. */
  cancelIn(channelId: string): void {
    const update = `UPDATE tournaments SET status = 'cancelled', due_at = NULL`;
    this.sql.run(`${update} WHERE channel_id = @channelId AND ${OPEN}`, { channelId });
  }

  entrants(id: string): Entrant[] {
    return this.sql
      .all<Omit<Entrant, 'withdrawn'> & { withdrawn: number }>(
        `SELECT number, user_id AS userId, name, username, withdrawn FROM entrants
         WHERE tournament_id = @id ORDER BY number`,
        { id },
      )
      .map((row) => ({ ...row, withdrawn: row.withdrawn === 1 }));
  }

  saveEntrant(id: string, { number, userId, name, username, withdrawn }: Entrant): void {
    this.sql.run(
      `INSERT OR REPLACE INTO entrants (tournament_id, number, user_id, name, username, withdrawn)
       VALUES (@id, @number, @userId, @name, @username, @withdrawn)`,
      { id, number, userId, name, username, withdrawn: Number(withdrawn) },
    );
  }

  removeEntrant(id: string, number: number): void {
    this.sql.run('DELETE FROM entrants WHERE tournament_id = @id AND number = @number', {
      id,
      number,
    });
  }

  setChampion(id: string, number: number): void {
    this.sql.run(
      'UPDATE entrants SET champion = 1 WHERE tournament_id = @id AND number = @number',
      { id, number },
    );
  }

  /** The open ones that a person has entered. */
  enteredBy(userId: string): string[] {
    return this.sql
      .all<{ id: string }>(
        `SELECT id FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = @userId AND ${OPEN}`,
        { userId },
      )
      .map(({ id }) => id);
  }

  seatings(id: string): Seating[] {
    return this.sql.all(
      'SELECT round, entrant, game_id AS gameId, seat, score FROM seatings WHERE tournament_id = @id',
      { id },
    );
  }

  saveSeating(id: string, seating: Seating): void {
    this.sql.run(
      'INSERT OR REPLACE INTO seatings VALUES (@id, @round, @entrant, @gameId, @seat, @score)',
      { id, ...seating },
    );
  }

  private read(select: string, parameters: Record<string, string | number>): Tournament[] {
    return this.sql
      .all<Row>(select, parameters)
      .map((row) => ({ ...row, options: JSON.parse(row.options) }));
  }
}
