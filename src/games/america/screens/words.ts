import type { Translate } from '../../../locale/translate.js';
import { defuse } from '../../../screens/text/user-text.js';
import { areaName } from '../maps/names.js';
import { type Die, type DieColor, ROLLS_PER_ROUND, ROUNDS } from '../rules/dice.js';
import type { AreaId, GameMap } from '../rules/map.js';

/** The same shapes as in the pictures, so that nothing depends on color alone. */
export const SYMBOLS: Record<DieColor, string> = {
  orange: '🔶',
  blue: '🔵',
  green: '🟩',
  yellow: '⭐',
  red: '🔺',
  purple: '💜',
  wild: '🌈',
};

export function colorName(t: Translate, color: DieColor): string {
  return t(`america-color-${color}`);
}

/** "green 4" */
export function dieName(t: Translate, { color, value }: Die): string {
  return t('america-die', { color, value });
}

/** "Green 4" */
export function dieLabel(t: Translate, { color, value }: Die): string {
  return t('america-die-label', { color, value });
}

export function showDie(t: Translate, die: Die): string {
  return `${SYMBOLS[die.color]} **${dieLabel(t, die)}**`;
}

export function rollName(t: Translate, roll: number, rounds = ROUNDS): string {
  return t('america-roll', {
    round: Math.ceil(roll / ROLLS_PER_ROUND),
    rounds,
    roll: ((roll - 1) % ROLLS_PER_ROUND) + 1,
    rolls: ROLLS_PER_ROUND,
  });
}

/** For the text of a message. */
export function showArea(t: Translate, map: GameMap, id: AreaId): string {
  const name = areaName(t, map, id);
  return map.isOwn ? defuse(name) : name;
}

/** With the letters that the sheet shows, since not everyone can tell MS from MO. */
export function areaLabel(t: Translate, map: GameMap, id: AreaId): string {
  const name = areaName(t, map, id);
  return name === id ? id : `${name} (${id})`;
}

/** The key by which a message chooses its word for an area. */
export function nounOf(map: GameMap): { noun: string } {
  return { noun: map.noun.one };
}

/** Joins the sentences that apply. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join(' ');
}
