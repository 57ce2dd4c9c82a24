import type { LogEntry } from '../../engine/log.js';
import { ownedWhere, type Shards } from '../shards.js';
import type { Sql } from '../sqlite/sql.js';
import { type GameRow, SELECT_GAME, SELECT_SEATS, type SeatRow, sessionOf } from './game-rows.js';
import type { Occupant, Session } from './session.js';

interface MoveRow {
  readonly seat: number;
  readonly kind: LogEntry['kind'];
  readonly move: string;
  readonly byClock: number;
}

const BY_ID = `${SELECT_GAME} WHERE id = @id`;

/** Sessions, their seats and their move logs. */
export class Games {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  byId(id: string): Session | undefined {
    return this.read(this.sql.get(BY_ID, { id }));
  }

  /** The lobby or game that holds the channel. */
  openIn(channelId: string): Session | undefined {
    const id = this.idOpenIn(channelId);
    return id === undefined ? undefined : this.byId(id);
  }

  /** Reads nothing but the id, so it works on a damaged game. */
  idOpenIn(channelId: string): string | undefined {
    const where = `channel_id = @channelId AND status IN ('lobby', 'playing')`;
    return this.sql.get<{ id: string }>(`SELECT id FROM games WHERE ${where}`, { channelId })?.id;
  }

  withoutState(id: string): Session | undefined {
    const row = this.sql.get<GameRow>(BY_ID, { id });
    return this.read(row && { ...row, state: null, motions: '[]', departed: '[]' });
  }

  /** Throws if the file is damaged where the open games are kept. A check of all of it would take long. */
  checkReadable(): void {
    this.sql.get(
      `SELECT sum(length(state)), sum(length(name)) FROM games JOIN seats ON game_id = id
       WHERE due_at IS NOT NULL`,
    );
  }

  /** Closes a game without reading it. */
  setAside(id: string): void {
    this.sql.run(
      `UPDATE games SET status = 'ended', departed = '[]', due_at = NULL, shown_revision = revision
       WHERE id = @id AND status IN ('lobby', 'playing')`,
      { id },
    );
  }

  lastFinishedIn(channelId: string, kind: string): Session | undefined {
    const where = `WHERE channel_id = @channelId AND kind = @kind AND status = 'finished'`;
    return this.read(
      this.sql.get(`${SELECT_GAME} ${where} ORDER BY created_at DESC, rowid DESC LIMIT 1`, {
        channelId,
        kind,
      }),
    );
  }

  idsOpenInGuild(guildId: string): string[] {
    const where = `guild_id = @guildId AND status IN ('lobby', 'playing')`;
    return this.sql
      .all<{ id: string }>(`SELECT id FROM games WHERE ${where}`, { guildId })
      .map(({ id }) => id);
  }

  /** This process's games in which a computer may be next or, with `orPlans`, a move planned beforehand. */
  playingByThemselves(orPlans: boolean): string[] {
    const computer = 'SELECT 1 FROM seats WHERE game_id = id AND computer_level IS NOT NULL';
    return this.sql
      .all<{ id: string }>(
        `SELECT id FROM games WHERE due_at IS NOT NULL AND status = 'playing' AND day IS NULL
           AND ${ownedWhere(this.shards)} AND (@orPlans OR EXISTS (${computer}))`,
        { orPlans: Number(orPlans) },
      )
      .map(({ id }) => id);
  }

  /** A server's lobbies, and its games that everyone plays at their own pace. The newest come first. */
  openToAll(guildId: string): Pick<Session, 'id' | 'channelId' | 'rematchOf'>[] {
    return this.sql.all(
      `SELECT id, channel_id AS channelId, rematch_of AS rematchOf FROM games
       WHERE guild_id = @guildId AND status IN ('lobby', 'playing') AND (status = 'lobby' OR pace = 'own')
         AND tournament_id IS NULL
       ORDER BY created_at DESC, rowid DESC`,
      { guildId },
    );
  }

  /** The last game that this person played to the end, anywhere. */
  lastFinishedBy(userId: string, kind: string, orDaily = true): Session | undefined {
    const where = `WHERE kind = @kind AND status = 'finished' ${orDaily ? '' : 'AND day IS NULL'} AND id IN
      (SELECT game_id FROM seats WHERE user_id = @userId)`;
    return this.read(
      this.sql.get(`${SELECT_GAME} ${where} ORDER BY updated_at DESC, rowid DESC LIMIT 1`, {
        userId,
        kind,
      }),
    );
  }

  /** The lobbies and games in which this person has a seat. */
  openWith(userId: string): { readonly id: string; readonly hosts: boolean }[] {
    return this.sql
      .all<{ id: string; hosts: number }>(
        `SELECT id, seat = host_seat AND tournament_id IS NULL AS hosts FROM seats JOIN games ON id = game_id
         WHERE user_id = @userId AND departure IS NULL AND status IN ('lobby', 'playing')`,
        { userId },
      )
      .map(({ id, hosts }) => ({ id, hosts: hosts === 1 }));
  }

  /** The lobbies that still name this person as having left, or been kicked. */
  departedBy(userId: string): string[] {
    const where = `departed != '[]' AND instr(departed, json_quote(@userId))`;
    return this.sql
      .all<{ id: string }>(`SELECT id FROM games WHERE ${where}`, { userId })
      .map(({ id }) => id);
  }

  /** `before` is the session as it was read, so that what is unchanged is not written again. */
  save(session: Session, before?: Session): void {
    const { seats, clock, ...game } = session;
    // SQLite rewrites an index whose column is set, even to the value that it has.
    const indexed = [
      game.status === before?.status ? '' : 'status = @status,',
      game.dueAt === before?.dueAt ? '' : 'due_at = @dueAt,',
      game.departed === before?.departed ? '' : 'departed = @departed,',
      game.seed === before?.seed ? '' : 'seed = @seed,',
      game.channelId === before?.channelId ? '' : 'channel_id = @channelId,',
    ].join(' ');
    this.sql.run(
      `INSERT INTO games (id, kind, rules_version, guild_id, channel_id, status, host_seat, options,
         seed, state, log_length, motions, rematched, pace, paused, clock_task, deadline, warned,
         active_at, due_at, revision, created_at, updated_at, day, shown_revision, departed,
         rematch_of, idle, nudge_lead, locale, by_token, card_channel_id, parent_id, time_limit,
         tournament_id)
       VALUES (@id, @kind, @rulesVersion, @guildId, @channelId, @status, @host, @options,
         @seed, @state, @logLength, @motions, @rematched, @pace, @paused, @task, @deadline, @warned,
         @activeAt, @dueAt, @revision, @createdAt, @updatedAt, @day, @shown, @departed,
         @rematchOf, @idle, @nudgeLead, @locale, @byToken, @cardChannelId, @cardChannelId,
         @timeLimit, @tournamentId)
       ON CONFLICT (id) DO UPDATE SET ${indexed} host_seat = @host, rules_version = @rulesVersion,
         state = @state, log_length = @logLength, motions = @motions, rematched = @rematched,
         paused = @paused, clock_task = @task, deadline = @deadline, warned = @warned,
         active_at = @activeAt, revision = @revision, updated_at = @updatedAt,
         rematch_of = @rematchOf, idle = @idle, nudge_lead = @nudgeLead, time_limit = @timeLimit,
         shown_revision = iif(@channelId IS NULL, @shown, shown_revision)`,
      {
        ...game,
        // A game with no table is never behind.
        shown: game.channelId === null ? game.revision : 0,
        task: clock?.task ?? null,
        deadline: clock?.deadline ?? null,
        warned: Number(clock?.warned ?? false),
        idle: JSON.stringify(clock?.idle ?? []),
        nudgeLead: clock?.nudgeLead ?? null,
        options: JSON.stringify(game.options),
        state: game.state && JSON.stringify(game.state),
        motions: JSON.stringify(game.motions),
        departed: JSON.stringify(game.departed),
        rematched: Number(game.rematched),
        paused: Number(game.paused),
        byToken: Number(game.byToken),
      },
    );
    if (seats !== before?.seats) this.saveSeats(game.id, seats);
  }

  append(id: string, number: number, entry: LogEntry, at: number): void {
    const move = entry.kind === 'move' ? JSON.stringify(entry.move) : null;
    const byClock = Number(entry.kind === 'move' && entry.byClock === true);
    this.sql.run(
      `INSERT INTO moves (game_id, number, seat, kind, move, made_at, by_clock)
       VALUES (@id, @number, @seat, @kind, @move, @at, @byClock)`,
      { id, number, seat: entry.seat, kind: entry.kind, move, at, byClock },
    );
  }

  log(id: string): LogEntry[] {
    return this.sql
      .all<MoveRow>(
        'SELECT seat, kind, move, by_clock AS byClock FROM moves WHERE game_id = @id ORDER BY number',
        {
          id,
        },
      )
      .map(({ seat, kind, move, byClock }) =>
        kind === 'move'
          ? { kind, seat, move: JSON.parse(move), ...(byClock === 1 && { byClock: true }) }
          : { kind, seat },
      );
  }

  private saveSeats(id: string, seats: readonly Occupant[]): void {
    this.sql.run('DELETE FROM seats WHERE game_id = @id', { id });
    for (const [seat, occupant] of seats.entries()) {
      this.sql.run(
        `INSERT INTO seats (game_id, seat, user_id, computer_level, name, username, departure,
           misses, assisted, moved, left_early, played_out, late)
         VALUES (@id, @seat, @userId, @computerLevel, @name, @username, @departure,
           @misses, @assisted, @moved, @leftEarly, @playedOut, @late)`,
        {
          ...occupant,
          id,
          seat,
          assisted: Number(occupant.assisted),
          moved: Number(occupant.moved),
          leftEarly: Number(occupant.leftEarly),
          playedOut: Number(occupant.playedOut),
          late: Number(occupant.late),
        },
      );
    }
  }

  private read(row: GameRow | undefined): Session | undefined {
    return row && sessionOf(row, this.sql.all<SeatRow>(SELECT_SEATS, { id: row.id }));
  }
}
