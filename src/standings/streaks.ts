import { dayIn } from '../engine/calendar.js';
import type { Career } from '../store/standings/careers.js';
import type { Circle } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';
import { todayIn, zoneOf } from './periods.js';

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** One person's days in a row. A streak that reached yesterday is alive until today is over. */
export function streakOf(store: Store, career: Career, now: number): Streak {
  const isExcused = excusedDays(store, career.circle);
  const follows = (earlier: number, day: number): boolean => {
    for (let between = earlier + 1; between < day; between++) if (!isExcused(between)) return false;
    return true;
  };
  const days = store.careers.dailyDays(career);
  let [run, longest] = [0, 0];
  for (const [index, day] of days.entries()) {
    run = follows(days[index - 1] ?? day, day) ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  const today = todayIn(store, career.circle, now);
  return { current: follows(days.at(-1) ?? today, today) ? run : 0, longest };
}

/** The days in a row, up to `today`, on which anyone in a server has finished any challenge. */
export function serverStreak(
  store: Store,
  guildId: string,
  kinds: readonly string[],
  today: number,
): number {
  const isExcused = excusedDays(store, { guildId });
  let run = 0;
  for (let day = today; ; day--) {
    if (kinds.some((kind) => store.seasons.wasPlayed({ guildId }, kind, day))) run++;
    else if (day < today && !isExcused(day)) return run;
  }
}

/** Call before the zone changes. A date that it cuts short or passes over breaks no streak. */
export function excuseZoneChange(store: Store, circle: Circle, zone: string, now: number): void {
  for (let day = todayIn(store, circle, now); day < dayIn(zone, now); day++)
    store.seasons.skip(circle, day);
}

function excusedDays(store: Store, circle: Circle): (day: number) => boolean {
  const zone = zoneOf(store, circle);
  const [skipped, outages] = [store.seasons.skipped(circle), store.seasons.outages()];
  return (day) =>
    skipped.includes(day) ||
    outages.some(
      ({ beganAt, endedAt }) => dayIn(zone, beganAt - 1) < day && day < dayIn(zone, endedAt),
    );
}
