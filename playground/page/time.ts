import { element } from './dom.js';

const FORMATS = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relative = new Intl.RelativeTimeFormat('en');

/** `style` is the letter of a Discord timestamp. */
export function timeElement(time: number, style: string): HTMLTimeElement {
  const date = new Date(time);
  const format = Object.entries(FORMATS).find(([letter]) => letter === style)?.[1];
  return element(
    'time',
    {
      datetime: date.toISOString(),
      title: date.toLocaleString(undefined, FORMATS.F),
      'data-style': style,
      'aria-live': 'off',
    },
    format ? date.toLocaleString(undefined, format) : fromNow(time),
  );
}

export function keepTimesFresh(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-style="R"]')) {
      const text = fromNow(Date.parse(time.dateTime));
      if (time.textContent !== text) time.textContent = text;
    }
  }, 1000);
}

function fromNow(time: number): string {
  const seconds = Math.round((time - Date.now()) / 1000);
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return relative.format(Math.round(seconds / size), unit);
}
