import type { Translate } from '../../locale/translate.js';
import { makeCustomId } from '../custom-id.js';
import type { Button } from '../screen.js';

/** Below this, in crosses or in shots, the experts' own estimates cannot tell two plays apart. */
export const NEAR_TIE = 0.1;
/** How many of a game's costly moments a review shows. */
export const COSTLY_MOMENTS = 3;

export function reviewButton(t: Translate, gameId: string): Button {
  return { id: makeCustomId('review', gameId), label: t('review-button'), emoji: '📈' };
}

/** How a second try compares with the expert's move, and with the one in the game. Both are costs. */
export function verdictOn(t: Translate, tried: number, played: number): string {
  if (tried < NEAR_TIE) return `✅ ${t('review-try-found')}`;
  const costs = { cost: t.number(tried, 1), before: t.number(played, 1) };
  if (Math.abs(tried - played) < NEAR_TIE) return `↔️ ${t('review-try-same', { cost: costs.cost })}`;
  return tried < played
    ? `👍 ${t('review-try-better', costs)}`
    : `👎 ${t('review-try-worse', costs)}`;
}

export function tenths(number: number): number {
  // Intl would give a negative zero its sign.
  return Math.round(10 * number) / 10 || 0;
}

export function signed(t: Translate, number: number): string {
  return `${number < 0 ? '−' : '+'}${t.number(Math.abs(number), 1)}`;
}
