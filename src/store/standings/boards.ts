import type { Sql } from '../sqlite/sql.js';
import { IN_PERIOD, IN_SCOPE, type Scope, scopeKey, TOTALS, type Totals } from './totals.js';

export type Board = 'rating' | 'wins' | 'best' | 'mean' | 'daily';

export interface DailyTotals {
  readonly userId: string;
  readonly name: string;
  readonly games: number;
  /** How many of them were played to the end. */
  readonly finished: number;
  readonly mean: number;
}

export type Standing = (Totals | DailyTotals) & { readonly rank: number };

interface Listing {
  readonly table: string;
  readonly columns: string;
  readonly where: string;
  readonly index: string;
  /** The columns that the index ends with. */
  readonly order: readonly [string] | readonly [string, string];
}

type Row = (Totals | DailyTotals) & { readonly first: number; readonly second: number };

const listing = (by: Board, condition: string, ...order: Listing['order']): Listing => ({
  table: 'standings',
  columns: TOTALS,
  where: `${IN_SCOPE} AND ${condition}`,
  index: `standings_by_${by}`,
  order,
});

/** Where the highest score is best, these columns run from high to low; all others from low to high. */
const SCORES = ['best', 'mean'];

const LISTINGS: Readonly<Record<Board, Listing>> = {
  rating: listing('rating', 'rating_order IS NOT NULL', 'provisional', 'rating_order'),
  wins: listing('wins', 'true', 'wins_order', 'mean_order'),
  best: listing('best', 'best IS NOT NULL', 'best'),
  mean: listing('mean', 'mean IS NOT NULL', 'mean'),
  daily: {
    table: 'daily_standings',
    columns: 'user_id AS userId, name, games, finished, mean',
    where: IN_PERIOD,
    index: 'daily_standings_in_order',
    order: ['finished_order', 'mean'],
  },
};

/** The totals in order. Equals share a rank. */
export class Boards {
  constructor(private readonly sql: Sql) {}

  size(board: Board, scope: Scope): number {
    return this.count(indexed(board), scopeKey(scope));
  }

  slice(board: Board, scope: Scope, skip: number, most: number): Standing[] {
    const order = LISTINGS[board].order.map(
      (column) => `${column} ${isDescending(scope, column) ? 'DESC' : 'ASC'}`,
    );
    const rows = this.sql
      .all<{ userId: string }>(
        `SELECT user_id AS userId FROM ${indexed(board)}
         ORDER BY ${order.join()}, user_id LIMIT @most OFFSET @skip`,
        { ...scopeKey(scope), skip, most },
      )
      .flatMap(({ userId }) => this.rowOf(board, scope, userId) ?? []);
    let rank = 0;
    return rows.map((row, index) => {
      const above = rows[index - 1];
      if (above === undefined) rank = this.rankOf(board, scope, row);
      else if (above.first !== row.first || above.second !== row.second) rank = skip + index + 1;
      return { ...row, rank };
    });
  }

  standingOf(board: Board, scope: Scope, userId: string): Standing | undefined {
    const row = this.rowOf(board, scope, userId);
    return row && { ...row, rank: this.rankOf(board, scope, row) };
  }

  private rowOf(board: Board, scope: Scope, userId: string): Row | undefined {
    const { table, columns, where, order } = LISTINGS[board];
    return this.sql.get(
      `SELECT ${columns}, ${order[0]} AS first, ${order[1] ?? 0} AS second FROM ${table}
       WHERE ${where} AND user_id = @userId`,
      { ...scopeKey(scope), userId },
    );
  }

  // Two ranges of the index are counted faster than one comparison of pairs.
  private rankOf(board: Board, scope: Scope, { first, second }: Row): number {
    const { order } = LISTINGS[board];
    const ahead = (condition: string): number =>
      this.count(`${indexed(board)} AND ${condition}`, { ...scopeKey(scope), first, second });
    const beats = (column: string): string =>
      `${column} ${isDescending(scope, column) ? '>' : '<'}`;
    const byTieBreak = order[1] ? ahead(`${order[0]} = @first AND ${beats(order[1])} @second`) : 0;
    return 1 + ahead(`${beats(order[0])} @first`) + byTieBreak;
  }

  private count(rows: string, parameters: Record<string, string | number>): number {
    return this.sql.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`, parameters)?.n ?? 0;
  }
}

/** Counting and skipping read only the index, which is many times faster than reading the rows. */
function indexed(board: Board): string {
  const { table, index, where } = LISTINGS[board];
  return `${table} INDEXED BY ${index} WHERE ${where}`;
}

function isDescending({ bestScore }: Scope, column: string): boolean {
  return bestScore === 'highest' && SCORES.includes(column);
}
