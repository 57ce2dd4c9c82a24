import type { Period } from '../store/standings.js';

const DAY_MS = 86_400_000;

export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}

/** The first day of the period that holds this moment, in UTC. Weeks start on Monday. */
export function startOf(period: Period, time: number): number {
  const day = dayAt(time);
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
