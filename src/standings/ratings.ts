import { ordinal, type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { itemAt, sum } from '../engine/lists.js';

/** A rating is provisional until this many games have been rated. */
export const SETTLING_GAMES = 5;

export const NEW_SKILL: Rating = rating();

export interface Contender {
  readonly skill: Rating;
  readonly place: number;
  /** Took a hint, or did not play to the end. */
  readonly forfeits: boolean;
  /** So early that nobody gains by it. */
  readonly leftEarly: boolean;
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

/**
 * A game counts as the mean of a duel with each other player, so between equals a better place never
 * gains less. OpenSkill's own way with a whole table breaks that wherever places are shared.
 * Absent for someone who had nobody to be rated against.
 */
export function rateGame(contenders: readonly Contender[]): (Rated | undefined)[] {
  const pairs = contenders.map((own, index) =>
    contenders.slice(0, index).map((rival) => afterDuel(own, rival)),
  );
  const against = (own: number, rival: number): Rating =>
    itemAt(itemAt(itemAt(pairs, Math.max(own, rival)), Math.min(own, rival)), Number(own < rival));
  return contenders.map((own, index) => {
    const before = own.skill;
    const duels = contenders.flatMap((rival, other) =>
      other === index || rival.leftEarly ? [] : against(index, other),
    );
    if (duels.length === 0) return undefined;
    const meanOf = (part: keyof Rating): number =>
      before[part] + sum(duels.map((duel) => duel[part] - before[part])) / (contenders.length - 1);
    const after = { mu: meanOf('mu'), sigma: meanOf('sigma') };
    // Growing certainty lifts a rating too, even where the estimate of skill fell.
    const forfeited = own.forfeits && (after.mu > before.mu || ratingOf(after) > ratingOf(before));
    const kept = { mu: Math.min(before.mu, after.mu), sigma: Math.max(before.sigma, after.sigma) };
    return { skill: forfeited ? kept : after, forfeited };
  });
}

function afterDuel(...pair: readonly [Contender, Contender]): Rating[] {
  const teams = pair.map(({ skill: { mu, sigma } }) => [{ mu, sigma }]);
  const rank = pair.map(({ place }) => place);
  return rate(teams, { rank, model: bradleyTerryFull }).flat();
}
