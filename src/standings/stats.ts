import type { BestScore, Feats } from '../engine/engine.js';
import { sum } from '../engine/lists.js';
import { dayOf } from '../engine/time.js';
import type { Career, HeadToHead, ScoreCount } from '../store/standings/careers.js';
import type { Totals } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';

const CHARTED_GAMES = 40;

export interface MapTotals extends Totals {
  readonly map: string | null;
}

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** One person at one game. */
export interface Stats {
  readonly games: number;
  readonly wins: number;
  /** The maps that they have played; the charted one first. */
  readonly maps: readonly MapTotals[];
  readonly charted: string | null;
  readonly ratings: readonly number[];
  readonly spread: readonly ScoreCount[];
  readonly feats: Feats;
  readonly streak: Streak;
  readonly headToHead: HeadToHead | undefined;
}

export interface StatsQuery extends Career {
  readonly bestScore: BestScore;
  readonly maps: readonly (string | null)[];
  /** The map to chart, if the game has it; otherwise it is the one that they play most. */
  readonly map?: string;
  readonly rivalId?: string;
}

export function statsOf({ standings, careers }: Store, query: StatsQuery, now: number): Stats {
  const { circle, kind, bestScore, userId, rivalId } = query;
  const asked = ({ map }: MapTotals): number => Number(map === query.map);
  const maps = query.maps
    .flatMap((map) => {
      const totals = standings.of(
        { circle, kind, bestScore, map, period: 'all', since: 0 },
        userId,
      );
      return totals ? { ...totals, map } : [];
    })
    .sort((a, b) => asked(b) - asked(a) || b.games - a.games);
  const charted = query.maps.find((map) => map === query.map) ?? maps[0]?.map ?? null;
  return {
    games: sum(maps.map(({ games }) => games)),
    wins: sum(maps.map(({ wins }) => wins)),
    maps,
    charted,
    ratings: careers.ratings(query, charted, CHARTED_GAMES),
    spread: careers.spread(query, charted),
    feats: careers.feats(query),
    streak: streakOf(careers.dailyDays(query), dayOf(now)),
    headToHead: rivalId === undefined ? undefined : careers.headToHead(query, rivalId),
  };
}

/** A streak that reached yesterday is alive until today is over. */
function streakOf(days: readonly number[], today: number): Streak {
  let run = 0;
  let longest = 0;
  for (const [index, day] of days.entries()) {
    run = days[index - 1] === day - 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return { current: (days.at(-1) ?? today) >= today - 1 ? run : 0, longest };
}
