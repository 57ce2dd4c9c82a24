import { dayOf } from '../engine/time.js';
import type { Period } from '../store/standings/totals.js';

/** The first day of the period that holds this moment, in UTC. Weeks start on Monday. */
export function startOf(period: Period, time: number): number {
  const day = dayOf(time);
  const date = new Date(time);
  switch (period) {
    case 'all':
      return 0;
    case 'month':
      return day - (date.getUTCDate() - 1);
    case 'week':
      return day - ((date.getUTCDay() + 6) % 7);
    case 'day':
      return day;
  }
}
