import type { Translate } from '../../locale/translate.js';

export function medal(t: Translate, place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `**${t.ordinal(place)}**`;
}

/** Joins the lines that apply. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
