import { dayIn, firstOfMonth, UTC } from '../engine/calendar.js';
import type { Circle, Period } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';

/** The first day of the period that holds this day. Weeks start on Monday. */
export function startOf(period: Period, day: number): number {
  switch (period) {
    case 'all':
      return 0;
    case 'month':
      return firstOfMonth(day);
    case 'week':
      return day - ((day + 3) % 7);
    case 'day':
      return day;
  }
}

export function circleOf(guildId: string | null, userId: string): Circle {
  return guildId === null ? { userId } : { guildId };
}

/** Says when a circle's days, weeks and months turn. */
export function zoneOf({ guilds, preferences }: Store, circle: Circle): string {
  const settings =
    'guildId' in circle ? guilds.defaults(circle.guildId) : preferences.of(circle.userId);
  return settings.timezone ?? UTC;
}

export function todayIn(store: Store, circle: Circle, now: number): number {
  return dayIn(zoneOf(store, circle), now);
}
