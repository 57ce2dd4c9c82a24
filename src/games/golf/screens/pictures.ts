import { sum } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Picture } from '../../../screens/screen.js';
import { plainName } from '../../../screens/text/user-text.js';
import { count } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import { courseScene } from '../pictures/course.js';
import { scorecardScene } from '../pictures/scorecard.js';
import type { Odds } from '../rules/shot/odds.js';
import type { View } from '../rules/view.js';
import { describeCourse } from './course-in-words.js';
import { describeScore } from './words.js';

export function coursePicture({ view, seats }: Viewer<Golf>, odds?: Odds): Picture {
  const shown = { view: { ...view, hand: null }, names: seats, odds };
  return {
    name: 'course',
    alt: describeCourse(view, seats.map(plainName)),
    key: JSON.stringify(shown),
    scene: () => courseScene(shown),
  };
}

/** The shot that ended the last hole, while it is news. */
export function endedPictures(viewer: Viewer<Golf>): Picture[] {
  const { view, seats } = viewer;
  if (view.justEnded === null) return [];
  const shown = { view: { ...view, hand: null }, names: seats, ended: true };
  const alt = `How hole ${view.scorecard.length} ended.`;
  return [{ name: 'hole', alt, key: JSON.stringify(shown), scene: () => courseScene(shown) }];
}

export function scorecardPicture({ view, seats }: Viewer<Golf>): Picture {
  const totals = seats.map(
    (occupant, seat) =>
      `${plainName(occupant)}: ${describeScore(totalOf(view, seat), seats.length)}`,
  );
  return {
    name: 'scorecard',
    alt: `The scorecard after ${count(view.scorecard.length, 'hole')}. ${totals.join('; ')}.`,
    key: JSON.stringify([view.scorecard, seats]),
    scene: () => scorecardScene({ view, names: seats }),
  };
}

export function totalOf({ scorecard }: View, seat: number): number {
  return sum(scorecard.map(({ lines }) => lines[seat]?.score ?? 0));
}
