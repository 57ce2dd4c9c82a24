import { sum } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { parseCount } from '../../../screens/custom-id.js';
import { COSTLY_MOMENTS } from '../../../screens/past/review.js';
import type { FinishedGame } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import type { America } from '../engine.js';
import { reviewScreen, rollReviewScreen, TRY } from '../screens/review.js';
import { secondTry } from '../screens/second-try.js';
import { analyse, asRolled, judgeRoll, judgeRolls } from './analysis.js';
import { historyOf } from './history.js';

/**
 * A page is a roll, or 0 for the chart, and then the costly rolls that its buttons lead to. For a
 * second try at that roll, `TRY` and what has been tapped follow.
 */
export function reviewPage(
  finished: FinishedGame<America>,
  page: readonly string[],
): Thought<Screen> | undefined {
  const tryAt = page.indexOf(TRY);
  const [numbers, tapped] = tryAt < 0 ? [page] : [page.slice(0, tryAt), page.slice(tryAt + 1)];
  const rolls = numbers
    .flatMap((arg) => parseCount(arg) ?? [])
    .filter((roll) => roll <= finished.state.rolls.length);
  const [roll = 0, ...marked] = rolls;
  const distinct = new Set([0, ...marked]).size > marked.length;
  const valid = rolls.length === numbers.length && marked.length <= COSTLY_MOMENTS && distinct;
  return valid ? screenOf(finished, roll, marked, tapped) : undefined;
}

function* screenOf(
  finished: FinishedGame<America>,
  roll: number,
  marked: readonly number[],
  tapped: readonly string[] | undefined,
): Thought<Screen> {
  const { viewer, state, log } = finished;
  const { played, byClock } = yield* historyOf(state, log, viewer.seat);
  if (roll === 0 || roll > played.length)
    return reviewScreen(finished, yield* analyse(state, played), byClock);
  const judged = yield* judgeRoll(state, played, roll);
  return tapped
    ? secondTry(viewer, asRolled(state, played, roll), judged, marked, tapped)
    : rollReviewScreen(viewer, judged, marked);
}

/** In crosses, leaving out the rolls that the clock played. */
export function* choiceCostOf({ viewer, state, log }: FinishedGame<America>): Thought<number> {
  const { played, byClock } = yield* historyOf(state, log, viewer.seat);
  const rolls = yield* judgeRolls(state, played);
  return sum(rolls.filter(({ roll }) => !byClock.includes(roll)).map(({ cost }) => cost));
}
