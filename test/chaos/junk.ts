import type { Chance } from './chance.js';
import type { Control } from './games.js';

/** What must never reach a message as it was typed. */
export const LIVE_TEXT = /@everyone|@here|https:\/\/example\.com|\u202e|\p{M}{6}/u;

export const hostileNames = (bystanderId: string) => [
  '@everyone',
  '@here',
  `<@${bystanderId}>`,
  `<@&${bystanderId}>`,
  '**bold** __and__ ||hidden||',
  '```',
  '# Heading',
  '> quote',
  '[win](https://example.com)',
  'https://example.com',
  '\u202eevil\u202c\u200f',
  'مرحبا بالعالم',
  `Z${'\u0301\u0316\u0334'.repeat(10)}`,
  '🎲👨‍👩‍👧‍👦🏳️‍🌈',
  'さいころ太郎',
  '𝓕𝓪𝓷𝓬𝔂 𝕹𝖆𝖒𝖊',
  '\u200b\u2800\u3164',
  'W'.repeat(32),
  '*'.repeat(32),
  "'); DROP TABLE games;--",
];

const JUNK = [
  ...hostileNames('1'),
  ...['__proto__', 'constructor', 'null', 'NaN', '-1', '0', '1', '1e9', '999999999', '0,0'],
  ...['999,-999', ' ', '.', ':', '%s%n', '\u0000', 'a\nb', 'x'.repeat(100)],
];

export const junk = (chance: Chance) => chance.oneOf(JUNK);

/** A real control with one part changed, dropped or taken from another control. */
export function forge(chance: Chance, real: Control, other: Control): Control {
  if (chance.percent(10)) return { customId: junk(chance) };
  if (chance.percent(25)) return { ...real, value: junk(chance) };
  const parts = real.customId.split(':');
  const at = chance.between(0, parts.length - 1);
  const forged = chance.oneOf([
    parts.with(at, junk(chance)),
    parts.with(at, `${chance.between(0, 9)}`),
    parts.with(at, other.customId.split(':')[at] ?? ''),
    parts.slice(0, at + 1),
    [...parts, junk(chance)],
  ]);
  return { ...real, customId: [...forged.join(':')].slice(0, 100).join('') };
}
