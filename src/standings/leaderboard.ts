import type { Circle, Totals } from '../store/results.js';
import type { Store } from '../store/store.js';

export interface Standing extends Totals {
  readonly rank: number;
}

/** Most wins first, then the lowest mean score. Equals share a rank. */
export function leaderboard(store: Store, circle: Circle, kind: string): Standing[] {
  const meanOf = ({ mean }: Totals): number => mean ?? Number.MAX_SAFE_INTEGER;
  const compare = (a: Totals, b: Totals): number => b.wins - a.wins || meanOf(a) - meanOf(b);
  const standings: Standing[] = [];
  for (const [index, totals] of store.results.totals(circle, kind).sort(compare).entries()) {
    const above = standings.at(-1);
    standings.push({
      ...totals,
      rank: above && compare(above, totals) === 0 ? above.rank : index + 1,
    });
  }
  return standings;
}
