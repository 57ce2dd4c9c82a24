import type { Translate } from '../../locale/translate.js';
import type { RatingChange } from '../../store/standings/results.js';

export function showRating(t: Translate, rating: number, provisional: 0 | 1): string {
  const figure = `${Math.round(rating)}`;
  return provisional ? t('rating-provisional', { rating: figure }) : figure;
}

/** The difference of the rounded ratings, so that the figures shown add up. */
export function showStep({ before, after }: RatingChange): string {
  const step = Math.round(after) - Math.round(before);
  return step === 0 ? '±0' : `${step > 0 ? '+' : '−'}${Math.abs(step)}`;
}

export function showChange(t: Translate, change: RatingChange): string {
  const rating = `${Math.round(change.after)}${change.provisional ? '?' : ''}`;
  return t('rating-change', { rating, step: showStep(change) });
}
