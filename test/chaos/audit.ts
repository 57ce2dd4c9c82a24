import { isDeepStrictEqual } from 'node:util';
import Sqlite from 'better-sqlite3';
import { applyEntry, firstSeats, firstState } from '../../src/engine/log.js';
import { MINUTE } from '../../src/engine/time.js';
import type { Session } from '../../src/store/games/session.js';
import { Store } from '../../src/store/store.js';
import { gameFor, readControl } from './games.js';
import type { Receipt } from './receipts.js';

export interface Evidence {
  readonly receipts: readonly Receipt[];
  readonly hurried: readonly { gameId: string; at: number }[];
}

/** A person's move as the log has it. */
interface Logged {
  readonly number: number;
  readonly userId: string;
  readonly seat: number;
  readonly step: number;
  readonly move: object;
  readonly at: number;
  /** The bot may have made it for them: by the clock, as they had planned, or as a copy. */
  readonly automatic: boolean;
}

const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Holds the database against the players' receipts, and against itself. */
export function audit(path: string, { receipts, hurried }: Evidence) {
  const store = new Store(path);
  const database = new Sqlite(path);
  const column = (sql: string, ...values: unknown[]) =>
    database
      .prepare(sql)
      .pluck()
      .all(...values);
  const faults = { lost: [], unasked: [], misreplayed: [], miscounted: [], corrupt: [] };
  const figures = { games: 0, finished: 0, moves: 0, acknowledged: 0 };
  const logs = new Map<Session, Logged[]>();

  for (const id of column('SELECT id FROM games')) {
    const session = store.games.byId(id);
    const times = column('SELECT made_at FROM moves WHERE game_id = ? ORDER BY number', id);
    const hurries = hurried.filter(({ gameId }) => gameId === id).map(({ at }) => at);
    const { state, logged } = retrace(session, store.games.log(id), times, hurries);
    logs.set(session, logged);
    if (times.length !== session.logLength || !isDeepStrictEqual(stored(state), session.state))
      faults.misreplayed.push(id);

    const outcome = session.state && gameFor(session).engine.outcome(session.state);
    const due = (outcome?.finishes ?? []).map(({ seat, place, score }) => [seat, place, score]);
    const counted = column(
      `SELECT seat || ',' || place || ',' || score FROM results WHERE game_id = ?`,
      id,
    );
    const finished = session.status === 'finished';
    if (finished !== due.length > 0 || !isDeepStrictEqual(counted.sort(), due.map(String).sort()))
      faults.miscounted.push(id);
    figures.games++;
    figures.finished += Number(finished);
    figures.moves += times.length;
  }

  const sessions = [...logs.keys()];
  // A daily has no channel, but each person of the run plays in only one.
  const channelOf = ({ channelId, seats }: Session) =>
    channelId ?? receipts.find(({ userId }) => userId === seats[0].userId)?.channelId;
  const channels = new Set([
    ...receipts.map(({ channelId }) => channelId),
    ...sessions.map(channelOf),
  ]);
  for (const channelId of channels) {
    const here = sessions.filter((session) => channelOf(session) === channelId);
    const moves = here.flatMap((session) => logs.get(session).map((move) => ({ session, move })));
    const sent = receipts
      .filter((receipt) => receipt.channelId === channelId)
      .map((receipt) => ({ receipt, claim: claimOf(receipt, here) }));
    const explains = ({ receipt, claim }, { session, move }) =>
      receipt.userId === move.userId &&
      receipt.sentAt <= move.at &&
      move.at <= receipt.closedAt &&
      (!claim ||
        (claim.session === session &&
          claim.step === move.step &&
          isDeepStrictEqual(claim.move, move.move)));

    const acknowledged = sent.filter(
      ({ receipt, claim }) => receipt.accepted && (claim || !receipt.control),
    );
    figures.acknowledged += acknowledged.length;
    for (const { receipt } of unmatched(acknowledged, moves, explains))
      faults.lost.push(receipt.summary);
    const asked = moves.filter(({ move }) => !move.automatic);
    for (const { session, move } of unmatched(asked, sent, (a, b) => explains(b, a)))
      faults.unasked.push(`${session.id} #${move.number} ${JSON.stringify(move.move)}`);
  }

  faults.corrupt = [
    ...column('PRAGMA integrity_check').filter((line) => line !== 'ok'),
    ...column('PRAGMA foreign_key_check'),
  ];
  database.close();
  store.close();
  return { faults, figures };
}

/** The very move that a click asked for. A typed command could stand for any one move. */
function claimOf({ control }: Receipt, sessions: Session[]) {
  return sessions
    .map((session) => ({ session, ...(control && readControl(session, control)) }))
    .find(({ move }) => move);
}

const COPYING_MS = 500;

function retrace(session: Session, log, times: number[], hurries: number[]) {
  const logged: Logged[] = [];
  if (session.state === null) return { state: null, logged };
  const { engine } = gameFor(session);
  const { seed, seats } = session;
  let state = firstState(engine, { ...session, seats: firstSeats(seats.length, log) });
  let since = session.createdAt;
  for (const [number, entry] of log.entries()) {
    const ruling = applyEntry(engine, state, entry, { seed, index: number });
    const { seat, move } = entry;
    const { userId } = seats[seat];
    const at = times[number];
    // A latecomer's game for the rest of the dice opens with a copy of the moves that they had made.
    const isCopied = session.id.includes('-') && at - session.createdAt < COPYING_MS;
    if (entry.kind === 'move' && userId !== null) {
      const late =
        (session.pace === 'live' && at - since >= 2 * MINUTE) ||
        hurries.some((hurry) => since <= hurry && hurry <= at);
      const overdue =
        late &&
        engine.awaited(state).seats.includes(seat) &&
        isDeepStrictEqual(move, stored(engine.plainMove(engine.view(state, seat))));
      logged.push({
        number,
        userId,
        seat,
        step: engine.step(state, seat),
        move,
        at,
        automatic: overdue || isCopied || isDeepStrictEqual(move, engine.planned?.(state, seat)),
      });
    }
    if (!ruling.ok) return { state: 'refused', logged };
    if (engine.awaited(ruling.value).task !== engine.awaited(state).task) since = at;
    state = ruling.value;
  }
  return { state, logged };
}

/** Those of `seekers` that are left over when as many as possible have a partner to themselves. */
function unmatched<A, B>(seekers: A[], partners: B[], fits: (a: A, b: B) => boolean): A[] {
  const taken = new Map<B, A>();
  const place = (seeker: A, tried: Set<B>): boolean =>
    partners.some((partner) => {
      if (tried.has(partner) || !fits(seeker, partner)) return false;
      tried.add(partner);
      if (taken.has(partner) && !place(taken.get(partner), tried)) return false;
      taken.set(partner, seeker);
      return true;
    });
  return seekers.filter((seeker) => !place(seeker, new Set()));
}
