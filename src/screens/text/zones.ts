import { createRequire } from 'node:module';
import type { Choice } from '../screen.js';
import { MENU_OPTIONS } from '../screen.js';
import { plainLetters } from './letters.js';

const ZONES = Intl.supportedValuesOf('timeZone');
const REGIONS = new Set(['', ...ZONES.map((zone) => zone.slice(0, zone.indexOf('/') + 1))]);

/** Intl takes BST for Dhaka's time, and EST for a zone with no daylight time. */
const ABBREVIATION = /^(?!gmt)[a-z]{2}t$/i;

interface City {
  /** With its province and country. */
  readonly name: string;
  readonly letters: string;
  readonly zone: string;
}

let cities: readonly City[] | undefined;

/** From an IANA name or a city. Of several cities with one name, it takes the largest. */
export function findZone(typed: string): string | undefined {
  const name = typed
    .normalize('NFKC')
    .trim()
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
  const letters = lettersOf(typed);
  const named =
    !ABBREVIATION.test(name) &&
    /^[a-z]/i.test(name) &&
    [...REGIONS].map((region) => ianaName(region + name)).find(Boolean);
  return named || allCities().find((city) => city.letters === letters)?.zone;
}

export function suggestZones(typed: string): Choice[] {
  const [letters, exact] = [lettersOf(typed), findZone(typed)];
  const zones = ZONES.filter((zone) => letters && lettersOf(zone).includes(letters));
  const near = allCities()
    .filter((city) => city.letters.startsWith(letters))
    .slice(0, MENU_OPTIONS);
  return [
    ...(exact ? [{ name: exact, value: exact }] : []),
    ...near.map(({ name, zone }) => ({ name: `${name.slice(0, 60)} · ${zone}`, value: zone })),
    ...zones.filter((zone) => zone !== exact).map((zone) => ({ name: zone, value: zone })),
  ];
}

// Intl answers with older names, such as Calcutta for Kolkata, so the typed one is kept where it is as good.
function ianaName(name: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    const isRenamed = name.includes('/') && known.toLowerCase() !== name.toLowerCase();
    return isRenamed ? name.replace(/(?<=^|[/_])[a-z]/g, (letter) => letter.toUpperCase()) : known;
  } catch {
    return undefined;
  }
}

// Loaded when first asked for, since few ever set a zone.
function allCities(): readonly City[] {
  if (cities) return cities;
  const { cityMapping }: typeof import('city-timezones') = createRequire(import.meta.url)(
    'city-timezones',
  );
  const zones = new Set(
    [...new Set(cityMapping.map(({ timezone }) => timezone))].filter(
      (zone) => zone && ianaName(zone),
    ),
  );
  cities = cityMapping
    .filter(({ timezone }) => zones.has(timezone))
    .sort((a, b) => b.pop - a.pop)
    .map(({ city, province, country, timezone }) => ({
      name: [city, province !== city && province, country].filter(Boolean).join(', '),
      letters: lettersOf(city),
      zone: timezone,
    }));
  return cities;
}

function lettersOf(text: string): string {
  return plainLetters(text).replace(/[^\p{L}\p{N}]/gu, '');
}
