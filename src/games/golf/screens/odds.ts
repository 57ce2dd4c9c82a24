import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import type { Golf } from '../engine.js';
import { wholePercent } from '../pictures/aim.js';
import type { Direction } from '../rules/course/hex.js';
import type { Swing } from '../rules/shot/clubs.js';
import { type Club, FACES } from '../rules/shot/clubs.js';
import { shotOdds } from '../rules/shot/odds.js';
import type { View } from '../rules/view.js';
import { swingPicture } from './pictures.js';
import { clubName } from './words.js';

export function describeSwing(
  t: Translate,
  view: View,
  seat: Seat,
  { club, direction }: Swing,
): string {
  const { green, water, out } = shotOdds(view, seat, club, direction);
  return t('golf-odds', {
    club: clubName(t, club),
    direction,
    green: percent(t, green),
    water: percent(t, water),
    out: percent(t, out),
    curves: FACES[club].some(({ kind }) => kind === 'curve') ? 'yes' : 'no',
  });
}

/** The odds of a shot from where this seat's ball lies, whoever's turn it is. */
export function oddsScreen(
  viewer: Viewer<Golf>,
  seat: Seat,
  club: Club,
  direction: Direction,
): Screen {
  const { view, t } = viewer;
  const { ball } = itemAt(view.players, seat);
  if (view.hole.green === null) return { text: t('golf-odds-no-green') };
  if (ball.arrived !== null) return { text: t('golf-odds-home') };
  if (seat === view.active && view.phase.kind !== 'aim') return { text: t('golf-odds-under-way') };

  const swing = { club, direction };
  return {
    text: describeSwing(t, view, seat, swing),
    pictures: [swingPicture(viewer, seat, swing)],
  };
}

/** In a sentence, where a picture has `<`. Neither rounds a chance to a certainty. */
export function percent(t: Translate, chance: number): string {
  return chance > 0 && chance < 0.005
    ? t('golf-odds-tiny', { percent: t.percent(0.01) })
    : t.percent(wholePercent(chance) / 100);
}
