import { LRUCache } from 'lru-cache';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { parseCount } from '../../../screens/custom-id.js';
import { COSTLY_MOMENTS, NEAR_TIE } from '../../../screens/past/review.js';
import type { FinishedGame } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { type GolfReview, type Option, reviewing, weighingOptions } from '../computer/review.js';
import type { Golf } from '../engine.js';
import { viewOf } from '../rules/view.js';
import { answerScreen, type Costly, reviewScreen, secondTry, TRY } from '../screens/review.js';

/** Judging a game takes the expert seconds, and each page and second try needs it. */
const recent = new LRUCache<string, GolfReview>({ max: 20 });

/**
 * A page is one of the costly moments, by its rank from 1, or 0 for the summary. For a second try
 * at it, `TRY` follows, and then the choice that was tried.
 */
export function reviewPage(
  finished: FinishedGame<Golf>,
  [rank = '0', mode, tried]: readonly string[],
): Thought<Screen> | undefined {
  const wanted = parseCount(rank);
  return wanted === undefined ? undefined : screenOf(finished, wanted, mode === TRY, tried);
}

function* screenOf(
  finished: FinishedGame<Golf>,
  rank: number,
  isTry: boolean,
  tried: string | undefined,
): Thought<Screen> {
  const { viewer, log } = finished;
  const states = yield* finished.states();
  const key = `${viewer.gameId} ${viewer.seat} ${log.length}`;
  const review = recent.get(key) ?? (yield* reviewing(states, log, viewer.seat));
  recent.set(key, review);
  const costly = review.moments
    .filter(({ cost }) => cost >= NEAR_TIE)
    .sort((a, b) => b.cost - a.cost)
    // One slip often leads to the next in the same shot.
    .filter(
      (one, _, all) => one === all.find(({ hole, shot }) => hole === one.hole && shot === one.shot),
    )
    .slice(0, COSTLY_MOMENTS)
    .map(
      (moment, index): Costly => ({
        ...moment,
        rank: index + 1,
        view: viewOf(itemAt(states, moment.step), viewer.seat),
      }),
    );
  const moment = costly[rank - 1];
  if (moment === undefined) return reviewScreen(finished, review, costly);
  if (!isTry) return answerScreen(viewer, moment, costly.length);
  const options: Option[] = yield* weighingOptions(itemAt(states, moment.step), viewer.seat);
  return secondTry(viewer, moment, costly.length, options, tried);
}

/** For each hole, so that long games and short ones compare. */
export function* choiceCostOf(finished: FinishedGame<Golf>): Thought<number> {
  const { viewer, log, state } = finished;
  const { cost } = yield* reviewing(yield* finished.states(), log, viewer.seat);
  return cost / Math.max(1, state.scorecard.length);
}
