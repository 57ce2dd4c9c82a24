import { expect, test } from 'vitest';
import { dayIn, timeIn } from '../../src/engine/calendar.js';
import { DAY } from '../../src/engine/time.js';
import { findZone } from '../../src/screens/text/zones.js';

const day = (date) => Date.parse(date) / DAY;

test.each([
  ['America/Los_Angeles', '2027-03-14', 2, '2027-03-14T10:00Z'],
  ['America/Los_Angeles', '2027-11-07', 1, '2027-11-07T08:00Z'],
  ['Asia/Kolkata', '2027-01-01', 0, '2026-12-31T18:30Z'],
  ['Pacific/Auckland', '2027-04-04', 9, '2027-04-03T21:00Z'],
  ['America/Santiago', '2027-09-05', 0, '2027-09-05T04:00Z'],
])('in %s, %s first reaches hour %i at %s', (zone, date, hour, time) => {
  expect(timeIn(zone, day(date), hour)).toBe(Date.parse(time));
  expect(dayIn(zone, Date.parse(time))).toBe(day(date));
  expect(dayIn(zone, timeIn(zone, day(date)) - 1)).toBe(day(date) - 1);
});

test.each([
  ['america/los_angeles', 'America/Los_Angeles'],
  ['Los Angeles', 'America/Los_Angeles'],
  [' Asia / Kolkata ', 'Asia/Kolkata'],
  ['mumbai', 'Asia/Kolkata'],
  ['San Francisco', 'America/Los_Angeles'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['utc', 'UTC'],
  ['Mars/Olympus', undefined],
  ['+05:30', undefined],
  ['🙂', undefined],
])('the time zone for "%s" is %s', (typed, zone) => {
  expect(findZone(typed)).toBe(zone);
});
