import type { Sql } from './sql.js';
import { IN_PERIOD, IN_SCOPE, type Scope, scopeKey, TOTALS, type Totals } from './standings.js';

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
  readonly columns: string;
  readonly rows: string;
  /** One or two columns, lowest first, which an index of the table ends with. */
  readonly order: readonly [string] | readonly [string, string];
}

type Row = (Totals | DailyTotals) & { readonly first: number; readonly second: number };

const listing = (condition: string, ...order: Listing['order']): Listing => ({
  columns: TOTALS,
  rows: `standings WHERE ${IN_SCOPE} AND ${condition}`,
  order,
});

const LISTINGS: Readonly<Record<Board, Listing>> = {
  rating: listing('rating_order IS NOT NULL', 'provisional', 'rating_order'),
  wins: listing('true', 'wins_order', 'mean_order'),
  best: listing('best IS NOT NULL', 'best'),
  mean: listing('mean IS NOT NULL', 'mean'),
  daily: {
    columns: 'user_id AS userId, name, games, finished, mean',
    rows: `daily_standings WHERE ${IN_PERIOD}`,
    order: ['finished_order', 'mean'],
  },
};

/** The totals in order. Equals share a rank. */
export class Boards {
  constructor(private readonly sql: Sql) {}

  size(board: Board, scope: Scope): number {
    return this.count(LISTINGS[board].rows, scopeKey(scope));
  }

  slice(board: Board, scope: Scope, skip: number, most: number): Standing[] {
    const { order } = LISTINGS[board];
    const rows = this.sql.all<Row>(
      `${select(board)} ORDER BY ${order.join()}, user_id LIMIT @most OFFSET @skip`,
      { ...scopeKey(scope), skip, most },
    );
    let rank = 0;
    return rows.map((row, index) => {
      const above = rows[index - 1];
      if (above === undefined) rank = this.rankOf(board, scope, row);
      else if (above.first !== row.first || above.second !== row.second) rank = skip + index + 1;
      return { ...row, rank };
    });
  }

  standingOf(board: Board, scope: Scope, userId: string): Standing | undefined {
    const row = this.sql.get<Row>(`${select(board)} AND user_id = @userId`, {
      ...scopeKey(scope),
      userId,
    });
    return row && { ...row, rank: this.rankOf(board, scope, row) };
  }

  // Two ranges of the index are counted faster than one comparison of pairs.
  private rankOf(board: Board, scope: Scope, { first, second }: Row): number {
    const { rows, order } = LISTINGS[board];
    const ahead = (condition: string): number =>
      this.count(`${rows} AND ${condition}`, { ...scopeKey(scope), first, second });
    const byTieBreak = order[1] ? ahead(`${order[0]} = @first AND ${order[1]} < @second`) : 0;
    return 1 + ahead(`${order[0]} < @first`) + byTieBreak;
  }

  private count(rows: string, parameters: Record<string, string | number>): number {
    return this.sql.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`, parameters)?.n ?? 0;
  }
}

function select(board: Board): string {
  const { columns, rows, order } = LISTINGS[board];
  return `SELECT ${columns}, ${order[0]} AS first, ${order[1] ?? 0} AS second FROM ${rows}`;
}
