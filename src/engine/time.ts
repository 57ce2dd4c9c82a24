export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC day that holds this moment, counted from the start of 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}
