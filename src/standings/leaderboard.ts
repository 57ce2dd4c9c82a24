import { firstOfMonth } from '../engine/calendar.js';
import type { Creation } from '../store/creations.js';
import type { Board, Standing } from '../store/standings/boards.js';
import type { Circle, Scope } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';
import { startOf, todayIn } from './periods.js';

// What a phone shows above the board's buttons.
const PAGE_SIZE = 5;

export interface BoardQuery extends Omit<Scope, 'since'> {
  readonly board: Board;
  /** The first day of a finished month, to be shown in place of this one. */
  readonly season?: number;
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
  /** The first days of last month and, if a season was asked for, of each earlier one that had a game. */
  readonly seasons: readonly number[];
  /** What the server has made, which may have boards of its own. */
  readonly creations: readonly Creation[];
}

export function lastMonth(store: Store, circle: Circle, now: number): number {
  return firstOfMonth(firstOfMonth(todayIn(store, circle, now)) - 1);
}

export function leaderboard(store: Store, query: BoardQuery, now: number): BoardPage {
  const { boards, names } = store;
  const { board, callerId, circle, kind, map, season } = query;
  const scope = { ...query, since: season ?? startOf(query.period, todayIn(store, circle, now)) };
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
  const last = lastMonth(store, circle, now);
  const seasons = [
    last,
    ...(season === undefined ? [] : store.seasons.months(circle, kind, map, last)),
  ];
  return {
    page,
    pages,
    players,
    standings,
    own,
    seasons,
    creations: store.creations.withBoards('guildId' in circle ? circle.guildId : null),
  };
}

/** Those who have earned the first few places of a board. */
export function leadersOf(
  { boards, names }: Store,
  board: Board,
  scope: Scope,
  most: number,
): Standing[] {
  return boards
    .slice(board, scope, 0, most)
    .filter((standing) => ('finished' in standing ? standing.finished : standing.wins) > 0)
    .map((standing) => ({
      ...standing,
      name: names.of(scope.circle, standing.userId) ?? standing.name,
    }));
}
