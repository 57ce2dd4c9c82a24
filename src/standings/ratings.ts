import { ordinal, type Rating, rate, rating } from 'openskill';
import { itemAt } from '../engine/lists.js';

/** A rating is provisional until this many games have been rated. */
export const SETTLING_GAMES = 5;

export const NEW_SKILL: Rating = rating();

export interface Contender {
  readonly skill: Rating;
  readonly place: number;
  /** Took a hint, or did not play to the end. */
  readonly forfeits: boolean;
}

export interface Rated {
  readonly skill: Rating;
  /** Whether that cost them a gain. */
  readonly forfeited: boolean;
}

/** OpenSkill's cautious estimate, on a scale that starts at 1000 and shows every change. */
export function ratingOf(skill: Rating): number {
  return 1000 + 40 * ordinal(skill);
}

export function rateGame(contenders: readonly Contender[]): Rated[] {
  const teams = rate(
    contenders.map(({ skill: { mu, sigma } }) => [{ mu, sigma }]),
    { rank: contenders.map(({ place }) => place) },
  );
  return contenders.map(({ skill: before, forfeits }, index) => {
    const after = itemAt(itemAt(teams, index), 0);
    // Growing certainty lifts a rating too, even where the estimate of skill fell.
    const forfeited = forfeits && (after.mu > before.mu || ratingOf(after) > ratingOf(before));
    const kept = { mu: Math.min(before.mu, after.mu), sigma: before.sigma };
    return { skill: forfeited ? kept : after, forfeited };
  });
}
