import { firstOfMonth } from '../engine/calendar.js';
import type { BestScore, Feats } from '../engine/engine.js';
import { sum } from '../engine/lists.js';
import type { Career, ChoiceCost, HeadToHead, ScoreCount } from '../store/standings/careers.js';
import type { Totals } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';
import { todayIn } from './periods.js';
import type { Streak } from './streaks.js';
import { streakOf } from './streaks.js';

const CHARTED_GAMES = 40;
const JUDGED_GAMES = 20;

export interface MapTotals extends Totals {
  readonly map: string | null;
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
  /** The latest first. */
  readonly costs: readonly ChoiceCost[];
  readonly feats: Feats;
  readonly streak: Streak;
  /** Months and tournaments won. */
  readonly titles: number;
  readonly headToHead: HeadToHead | undefined;
}

export interface StatsQuery extends Career {
  readonly bestScore: BestScore;
  readonly maps: readonly (string | null)[];
  /** The map to chart, if the game has it; otherwise it is the one that they play most. */
  readonly map?: string;
  readonly rivalId?: string;
}

export function statsOf(store: Store, query: StatsQuery, now: number): Stats {
  const { standings, careers, seasons } = store;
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
    costs: careers.choiceCosts(query, charted, JUDGED_GAMES),
    feats: careers.feats(query),
    streak: streakOf(store, query, now),
    titles:
      'guildId' in circle
        ? seasons.titles(circle.guildId, kind, userId, firstOfMonth(todayIn(store, circle, now)))
        : 0,
    headToHead: rivalId === undefined ? undefined : careers.headToHead(query, rivalId),
  };
}
