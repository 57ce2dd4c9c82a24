import type { Board, Standing } from '../store/standings/boards.js';
import type { Scope } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';
import { startOf } from './periods.js';

// What a phone shows above the board's buttons.
const PAGE_SIZE = 5;

export interface BoardQuery extends Omit<Scope, 'since'> {
  readonly board: Board;
  /** From 0. One past the end gives the last. */
  readonly page: number;
  readonly callerId: string;
}

export interface BoardPage {
  readonly page: number;
  readonly pages: number;
  readonly players: number;
  readonly standings: readonly Standing[];
  /** The caller's, on whichever page it is. */
  readonly own: Standing | undefined;
}

export function leaderboard({ boards, names }: Store, query: BoardQuery, now: number): BoardPage {
  const { board, callerId } = query;
  const scope = { ...query, since: startOf(query.period, now) };
  const players = boards.size(board, scope);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(query.page, pages - 1);
  const standings = boards.slice(board, scope, page * PAGE_SIZE, PAGE_SIZE).map((standing) => ({
    ...standing,
    name: names.of(query.circle, standing.userId) ?? standing.name,
  }));
  const own =
    standings.find(({ userId }) => userId === callerId) ??
    boards.standingOf(board, scope, callerId);
  return { page, pages, players, standings, own };
}
