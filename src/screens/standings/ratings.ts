import type { RatingChange } from '../../store/standings/results.js';

export function showRating(rating: number, provisional: 0 | 1): string {
  return `${Math.round(rating)}${provisional ? ' (provisional)' : ''}`;
}

/** The difference of the rounded ratings, so that the figures shown add up. */
export function showStep({ before, after }: RatingChange): string {
  const step = Math.round(after) - Math.round(before);
  return step === 0 ? '±0' : `${step > 0 ? '+' : '−'}${Math.abs(step)}`;
}

export function showChange(change: RatingChange): string {
  return `rating ${Math.round(change.after)}${change.provisional ? '?' : ''} (${showStep(change)})`;
}
