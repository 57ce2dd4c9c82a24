import { LRUCache } from 'lru-cache';
import type { Occupant, Session } from './session.js';

type Encoded =
  | 'seats'
  | 'options'
  | 'state'
  | 'motions'
  | 'departed'
  | 'rematched'
  | 'paused'
  | 'byToken'
  | 'clock';

export interface GameRow extends Omit<Session, Encoded> {
  readonly paused: number;
  readonly byToken: number;
  readonly task: string | null;
  readonly deadline: number | null;
  readonly warned: number;
  readonly idle: string;
  readonly nudgeLead: number | null;
  readonly options: string;
  readonly state: string | null;
  readonly motions: string;
  readonly departed: string;
  readonly rematched: number;
}

type Flag = 'assisted' | 'moved' | 'leftEarly' | 'playedOut' | 'late';

export type SeatRow = Omit<Occupant, Flag> & Readonly<Record<Flag, number>>;

export const SELECT_GAME = `
  SELECT id, kind, rules_version AS rulesVersion, guild_id AS guildId, channel_id AS channelId,
    day, status, host_seat AS host, options, seed, state, log_length AS logLength, motions, rematched,
    pace, paused, clock_task AS task, deadline, warned, active_at AS activeAt, due_at AS dueAt,
    revision, created_at AS createdAt, updated_at AS updatedAt, departed, rematch_of AS rematchOf,
    idle, nudge_lead AS nudgeLead, locale, by_token AS byToken,
    card_channel_id AS cardChannelId, time_limit AS timeLimit, tournament_id AS tournamentId
  FROM games`;

export const SELECT_SEATS = `
  SELECT user_id AS userId, computer_level AS computerLevel, name, username, departure, misses,
    assisted, moved, left_early AS leftEarly, played_out AS playedOut, late
  FROM seats WHERE game_id = @id ORDER BY seat`;

// A move reads its game five times or more. States never change in place, so readers can share one.
const recentStates = new LRUCache<string, { text: string; state: Session['state'] }>({ max: 32 });

function stateOf({ id, state: text }: GameRow): Session['state'] {
  if (text === null) return null;
  const recent = recentStates.get(id);
  if (recent?.text === text) return recent.state;
  const state = JSON.parse(text);
  recentStates.set(id, { text, state });
  return state;
}

export function sessionOf(row: GameRow, seats: readonly SeatRow[]): Session {
  const { task, deadline, warned, idle, nudgeLead, ...game } = row;
  return {
    ...game,
    paused: row.paused === 1,
    byToken: row.byToken === 1,
    clock:
      task === null || deadline === null
        ? null
        : { task, deadline, warned: warned === 1, idle: JSON.parse(idle), nudgeLead },
    seats: seats.map((seat) => ({
      ...seat,
      assisted: seat.assisted === 1,
      moved: seat.moved === 1,
      leftEarly: seat.leftEarly === 1,
      playedOut: seat.playedOut === 1,
      late: seat.late === 1,
    })),
    options: JSON.parse(row.options),
    state: stateOf(row),
    motions: JSON.parse(row.motions),
    departed: JSON.parse(row.departed),
    rematched: row.rematched === 1,
  };
}
