import { cached } from './cache.js';
import { DAY, dayOf, HOUR, MINUTE } from './time.js';

// A day is a calendar date, counted from the start of 1970. A zone is an IANA name.

export const UTC = 'UTC';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date in a zone at this moment. */
export function dayIn(zone: string, time: number): number {
  return dayOf(time + offsetAt(zone, time));
}

/** The first moment at which a zone's clocks have reached an hour of a day, whichever way they change around it. */
export function timeIn(zone: string, day: number, hour = 0): number {
  const wanted = day * DAY + hour * HOUR;
  const candidates = [-DAY, DAY].map((away) => wanted - offsetAt(zone, wanted + away));
  return Math.min(...candidates.filter((time) => time + offsetAt(zone, time) >= wanted));
}

export function firstOfMonth(day: number): number {
  return day - (new Date(day * DAY).getUTCDate() - 1);
}

function offsetAt(zone: string, time: number): number {
  if (zone === UTC) return 0;
  const format = cached(
    formats,
    zone,
    () => new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' }),
  );
  const [, sign, hours, minutes] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE) : 0;
}
