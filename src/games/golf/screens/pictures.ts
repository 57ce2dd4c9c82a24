import { drawableName } from '../../../drawing/names.js';
import { stacked } from '../../../drawing/scene.js';
import type { Seat } from '../../../engine/engine.js';
import { sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Picture } from '../../../screens/screen.js';
import { plainName } from '../../../screens/text/user-text.js';
import { swingOf } from '../computer/usual-shot.js';
import { momentScene } from '../pictures/course.js';
import { holeEndScene } from '../pictures/hole-end.js';
import type { Moment, Names } from '../pictures/moment.js';
import { aimedMoment, endedMoment, momentOf } from '../pictures/moment.js';
import { scorecardScene } from '../pictures/scorecard.js';
import type { Swing } from '../rules/shot/clubs.js';
import type { Odds } from '../rules/shot/odds.js';
import type { View } from '../rules/view.js';
import { describeCourse } from './course-in-words.js';
import { describeScore } from './words.js';

type Seen = { readonly view: View; readonly seats: Names; readonly t: Translate };

/** The hole as it stands. */
export function coursePicture(viewer: Seen, odds?: Odds): Picture {
  return pictureOf(viewer, momentOf(viewer.view, odds));
}

/** What Let it fly would do, with the last shot still to be seen until the player starts to aim. */
export function turnPicture(viewer: Seen): Picture {
  const { view } = viewer;
  const { phase, active } = view;
  const isFresh = phase.kind === 'aim' && (phase.planned || !(phase.club || phase.direction));
  const moment =
    phase.kind === 'aim'
      ? { ...aimedMoment(view, active, swingOf(view, active)), story: isFresh ? view.story : null }
      : momentOf(view);
  const ended = phase.kind === 'over' ? null : endedMoment(view);
  if (ended === null) return pictureOf(viewer, moment);
  const { alt, key, words, scene } = pictureOf(viewer, moment);
  const scores = scorecardPicture(viewer);
  return {
    name: 'course',
    alt: `${scores.alt} ${alt}`,
    words,
    key: JSON.stringify([key, scores.key, ended]),
    scene: () => stacked(holeEndScene(viewer.t, ended, view, viewer.seats), scene()),
  };
}

/** A shot from where this seat's ball lies, whoever's turn it is. */
export function swingPicture(viewer: Seen, seat: Seat, swing: Swing): Picture {
  return pictureOf(viewer, aimedMoment(viewer.view, seat, swing));
}

/** The last hole over the scorecard. */
export function resultPicture(viewer: Seen): Picture {
  const [hole, scores] = [coursePicture(viewer), scorecardPicture(viewer)];
  return {
    name: 'result',
    alt: `${scores.alt} ${hole.alt}`,
    key: hole.key + scores.key,
    scene: () => stacked(hole.scene(), scores.scene()),
  };
}

export function pictureOf({ seats, t }: Seen, moment: Moment): Picture {
  const described = describeCourse(t, moment, seats.map(plainName));
  return {
    name: 'course',
    alt: described.join(' '),
    words: () => described.join('\n'),
    key: JSON.stringify([t.locale, moment, seats.map(drawableName)]),
    scene: () => momentScene(t, moment, seats),
  };
}

export function scorecardPicture({ view, seats, t }: Seen): Picture {
  const totals = seats.map((occupant, seat) =>
    t('golf-entry', {
      label: plainName(occupant),
      text: describeScore(t, totalOf(view, seat), seats.length),
    }),
  );
  return {
    name: 'scorecard',
    alt:
      view.scorecard.length === 0
        ? t('golf-words-scorecard-empty')
        : t('golf-words-scorecard', { count: view.scorecard.length, scores: totals.join('; ') }),
    key: JSON.stringify([t.locale, view.scorecard, seats]),
    scene: () => scorecardScene(t, { view, names: seats }),
  };
}

export function totalOf({ scorecard }: View, seat: number): number {
  return sum(scorecard.map(({ lines }) => lines[seat]?.score ?? 0));
}
