import type { BestScore } from '../engine/engine.js';
import type { Result } from '../store/standings/results.js';
import type { Totals } from '../store/standings/totals.js';
import { NEW_SKILL, type Rated, ratingOf, SETTLING_GAMES } from './ratings.js';

export function noTotals(userId: string): Totals {
  return {
    userId,
    name: '',
    games: 0,
    wins: 0,
    scores: 0,
    scoreSum: 0,
    hintedScores: 0,
    hintedSum: 0,
    best: null,
    mean: null,
    ratedGames: 0,
    ...NEW_SKILL,
    rating: null,
    provisional: 1,
  };
}

/** It is `contested` if another person played a fair part of the game. */
export function withResult(
  before: Totals,
  result: Result,
  bestScore: BestScore,
  contested: boolean,
): Totals {
  const [better, worse] = bestScore === 'highest' ? [Math.max, Math.min] : [Math.min, Math.max];
  const { name, place, ending, assisted, weight, score } = result;
  const forfeits = assisted || ending !== 'finished';
  const won = place === 1 && contested && !forfeits;
  const totals = { ...before, name, games: before.games + 1, wins: before.wins + Number(won) };
  if (weight !== 'score') return totals;
  const change = forfeits
    ? { hintedScores: before.hintedScores + 1, hintedSum: before.hintedSum + score }
    : {
        scores: before.scores + 1,
        scoreSum: before.scoreSum + score,
        best: better(before.best ?? score, score),
      };
  const scored = { ...totals, ...change };
  return { ...scored, mean: meanOf(scored, worse) };
}

export function withRating(before: Totals, { skill, forfeited }: Rated): Totals {
  const ratedGames = before.ratedGames + Number(!forfeited);
  return {
    ...before,
    mu: skill.mu,
    sigma: skill.sigma,
    ratedGames,
    rating: ratedGames > 0 ? ratingOf(skill) : null,
    provisional: ratedGames < SETTLING_GAMES ? 1 : 0,
  };
}

// Hinted and abandoned games count only where they worsen the mean, or either would wipe out a bad one.
function meanOf(
  { scores, scoreSum, hintedScores, hintedSum }: Totals,
  worse: typeof Math.max,
): number | null {
  if (scores === 0) return null;
  return worse(scoreSum / scores, (scoreSum + hintedSum) / (scores + hintedScores));
}
