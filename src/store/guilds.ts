import { ownedWhere, type Shards } from './shards.js';
import type { Sql } from './sqlite/sql.js';

/** Values for the options of `start`, by option name. */
export type Defaults = Readonly<Record<string, string>>;

/** Each server's defaults, and whether the bot is still in it. */
export class Guilds {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  defaults(id: string): Defaults {
    const row = this.sql.get<{ defaults: string }>('SELECT defaults FROM guilds WHERE id = @id', {
      id,
    });
    return row === undefined ? {} : JSON.parse(row.defaults);
  }

  setDefaults(id: string, defaults: Defaults): void {
    this.sql.run(
      `INSERT INTO guilds (id, defaults) VALUES (@id, @defaults)
       ON CONFLICT (id) DO UPDATE SET defaults = @defaults`,
      { id, defaults: JSON.stringify(defaults) },
    );
  }

  /** This process's servers that the bot user was in when it last looked. */
  present(): string[] {
    return this.idsWhere('has_bot');
  }

  /** This process's servers whose own list of commands may hold ours. */
  mayHoldCommands(): string[] {
    return this.idsWhere('may_hold_commands');
  }

  setMayHoldCommands(id: string, may: boolean): void {
    this.sql.run(
      `INSERT INTO guilds (id, may_hold_commands) VALUES (@id, @may)
       ON CONFLICT (id) DO UPDATE SET may_hold_commands = @may`,
      { id, may: Number(may) },
    );
  }

  hasRemovedBot(id: string | null): boolean {
    return (
      this.sql.get('SELECT 1 FROM guilds WHERE id = @id AND removed_at IS NOT NULL', { id }) !==
      undefined
    );
  }

  /** Whether it is on record as a server that has the app, with or without its bot user. */
  isPresent(id: string): boolean {
    const row = this.sql.get('SELECT 1 FROM guilds WHERE id = @id AND removed_at IS NULL', { id });
    return row !== undefined;
  }

  markPresent(id: string, hasBot = true): void {
    this.sql.run(
      `INSERT INTO guilds (id, has_bot) VALUES (@id, @hasBot)
       ON CONFLICT (id) DO UPDATE SET removed_at = NULL, has_bot = @hasBot
       WHERE removed_at IS NOT NULL OR has_bot != @hasBot`,
      { id, hasBot: Number(hasBot) },
    );
  }

  markRemoved(id: string, at: number): void {
    this.sql.run('UPDATE guilds SET removed_at = @at WHERE id = @id AND removed_at IS NULL', {
      id,
      at,
    });
  }

  removedBefore(at: number): string[] {
    return this.sql
      .all<{ id: string }>('SELECT id FROM guilds WHERE removed_at <= @at', { at })
      .map(({ id }) => id);
  }

  /** Seats, moves and results go with their games. */
  erase(id: string): void {
    this.sql.run('DELETE FROM games WHERE guild_id = @id', { id });
    this.sql.run('DELETE FROM daily_entries WHERE guild_id = @id', { id });
    this.sql.run('DELETE FROM standings WHERE circle = @id', { id });
    this.sql.run('DELETE FROM daily_standings WHERE circle = @id', { id });
    this.sql.run('DELETE FROM skipped_days WHERE circle = @id', { id });
    this.sql.run('DELETE FROM names WHERE circle = @id', { id });
    for (const table of [
      'bans',
      'posts',
      'challenges',
      'daily_channels',
      'tournaments',
      'creations',
    ])
      this.sql.run(`DELETE FROM ${table} WHERE guild_id = @id`, { id });
    this.sql.run('DELETE FROM guilds WHERE id = @id', { id });
  }

  private idsWhere(condition: string): string[] {
    const where = `${condition} AND removed_at IS NULL AND ${ownedWhere(this.shards, 'id')}`;
    return this.sql.all<{ id: string }>(`SELECT id FROM guilds WHERE ${where}`).map(({ id }) => id);
  }
}
