import { cached } from '../../../engine/cache.js';
import type { Ruling } from '../../../engine/ruling.js';
import type { Translate } from '../../../locale/translate.js';
import { plainLetters } from '../../../screens/text/letters.js';
import {
  completeTyped,
  readTyped,
  type Spellings,
  spellingsOf,
} from '../../../screens/text/typed.js';
import { areaMessage, areaName } from '../maps/names.js';
import type { Die, DieColor } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { dieName } from './words.js';

export function spellColor(t: Translate, color: DieColor): Spellings {
  return spellingsOf(t, `america-color-${color}`);
}

export function spellDie(t: Translate, die: Die): Spellings {
  const { own, other } = spellColor(t, die.color);
  return {
    own: [...own, dieName(t, die)],
    other: [...other, dieName(t.english, die), `${die.value}`],
  };
}

export function readArea(t: Translate, map: GameMap, text: string): Ruling<Area, readonly Area[]> {
  return readTyped(withoutNoun(t, map, text), byName(t, map), speller(t, map));
}

export function completeArea(t: Translate, map: GameMap, text: string): readonly Area[] {
  return completeTyped(withoutNoun(t, map, text), byName(t, map), speller(t, map));
}

/** One reading asks for each area's spellings many times. */
function speller(t: Translate, map: GameMap): (area: Area) => Spellings {
  const known = new Map<Area, Spellings>();
  return (area) => cached(known, area, () => spellArea(t, map, area));
}

function spellArea(t: Translate, map: GameMap, { id, name, aliases }: Area): Spellings {
  // The letters are on every reader's sheet, so they are each language's own.
  const own = [id, ...t.spellings(areaMessage(map, id))];
  return { own, other: [name, ...aliases].filter((spelling) => !own.includes(spelling)) };
}

function byName(t: Translate, map: GameMap): Area[] {
  return map.areas
    .map((area) => ({ area, name: areaName(t, map, area.id) }))
    .sort((a, b) => a.name.localeCompare(b.name, t.locale))
    .map(({ area }) => area);
}

/** "Nara Prefecture" is Nara, and so is "Präfektur Nara", but 中国 is not 中. */
function withoutNoun(t: Translate, map: GameMap, text: string): string {
  const typed = text.trim();
  const nouns = [...t.spellings(`america-noun-${map.noun.one}`), map.noun.one];
  const rest = nouns
    .sort((a, b) => b.length - a.length)
    .map((noun) => without(noun, typed))
    .find(Boolean);
  if (rest === undefined) return typed;
  const beginsAName = map.areas
    .flatMap((area) => spellArea(t, map, area).own)
    .some((name) => plainLetters(name).startsWith(plainLetters(typed)));
  return beginsAName ? typed : rest;
}

function without(noun: string, typed: string): string | undefined {
  const gap = /\p{Script=Han}/u.test(noun) ? '' : ' ';
  const length = noun.length + gap.length;
  const is = (part: string, wanted: string): boolean => plainLetters(part) === plainLetters(wanted);
  if (is(typed.slice(-length), gap + noun)) return typed.slice(0, -length);
  return is(typed.slice(0, length), noun + gap) ? typed.slice(length) : undefined;
}
