import { capitalize } from '../../../screens/text/words.js';
import { type Die, type DieColor, ROLLS_PER_ROUND, ROUNDS } from '../rules/dice.js';
import type { Area, AreaId, GameMap } from '../rules/map.js';
import type { Power } from '../rules/sheet.js';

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

export const POWER_NAMES: Record<Power, string> = {
  colorChange: 'color change',
  guard: 'guard',
  dupe: 'dupe',
};

/** "green 4" */
export function dieName({ color, value }: Die): string {
  return `${color} ${value}`;
}

/** "Green 4" */
export function dieLabel(die: Die): string {
  return capitalize(dieName(die));
}

export function showDie(die: Die): string {
  return `${SYMBOLS[die.color]} **${dieLabel(die)}**`;
}

export function rollName(roll: number): string {
  const round = Math.ceil(roll / ROLLS_PER_ROUND);
  return `Round ${round} of ${ROUNDS}, roll ${((roll - 1) % ROLLS_PER_ROUND) + 1} of ${ROLLS_PER_ROUND}`;
}

export function areaName(map: GameMap, id: AreaId): string {
  return map.areaById.get(id)?.name ?? id;
}

/** With the letters that the sheet shows, since not everyone can tell MS from MO. */
export function areaLabel({ id, name }: Area): string {
  return `${name} (${id})`;
}

export function namesOfArea({ id, name, aliases }: Area): string[] {
  return [name, id, ...aliases];
}

/** "Nara Prefecture" is Nara, and "New York State" is New York. */
export function withoutNoun({ noun }: GameMap, text: string): string {
  const ending = ` ${noun.one}`.toLowerCase();
  const typed = text.trim();
  return typed.toLowerCase().endsWith(ending) ? typed.slice(0, -ending.length) : typed;
}

/** "green state", or just "state" for the wild. */
export function reachName(map: GameMap, { color }: Die): string {
  return color === 'wild' ? map.noun.one : `${color} ${map.noun.one}`;
}
