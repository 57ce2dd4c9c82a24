import type { Thought } from '../../../engine/thought.js';
import { parseCount } from '../../../screens/custom-id.js';
import type { FinishedGame } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import type { America } from '../engine.js';
import { ROLLS } from '../rules/dice.js';
import { reviewScreen, rollReviewScreen } from '../screens/review.js';
import { analyse, judgeRoll } from './analysis.js';
import { historyOf } from './history.js';

const MOST_MARKED = 3;

/** A page is a roll, or 0 for the chart, and then the costly rolls that its buttons lead to. */
export function reviewPage(
  finished: FinishedGame<America>,
  page: readonly string[],
): Thought<Screen> | undefined {
  const rolls = page.flatMap((arg) => parseCount(arg) ?? []).filter((roll) => roll <= ROLLS);
  const [roll = 0, ...marked] = rolls;
  const distinct = new Set([0, ...marked]).size > marked.length;
  const valid = rolls.length === page.length && marked.length <= MOST_MARKED && distinct;
  return valid ? screenOf(finished, roll, marked) : undefined;
}

function* screenOf(
  finished: FinishedGame<America>,
  roll: number,
  marked: readonly number[],
): Thought<Screen> {
  const { viewer, state, log } = finished;
  const { played, byClock } = yield* historyOf(state, log, viewer.seat);
  return roll > 0 && roll <= played.length
    ? rollReviewScreen(viewer, yield* judgeRoll(state, played, roll), marked)
    : reviewScreen(finished, yield* analyse(state, played), byClock);
}
