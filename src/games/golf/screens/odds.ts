import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import type { Golf } from '../engine.js';
import type { Direction } from '../rules/course/hex.js';
import type { Swing } from '../rules/shot/clubs.js';
import { type Club, FACES } from '../rules/shot/clubs.js';
import { type Odds, shotOdds } from '../rules/shot/odds.js';
import type { View } from '../rules/view.js';
import { swingPicture } from './pictures.js';
import { clubName } from './words.js';

export function describeOdds(club: Club, direction: Direction, odds: Odds): string {
  const curves = FACES[club].some(({ kind }) => kind === 'curve');
  return `**${clubName(club)}, ${direction}:** green ${percent(odds.green)} · water ${percent(odds.water)} · out of bounds ${percent(odds.out)}${curves ? ', if no curve is steered' : ''}`;
}

export function describeSwing(view: View, seat: Seat, { club, direction }: Swing): string {
  return describeOdds(club, direction, shotOdds(view, seat, club, direction));
}

/** The odds of a shot from where this seat's ball lies, whoever's turn it is. */
export function oddsScreen(
  viewer: Viewer<Golf>,
  seat: Seat,
  club: Club,
  direction: Direction,
): Screen {
  const { view } = viewer;
  const { ball } = itemAt(view.players, seat);
  if (view.hole.green === null)
    return { text: 'The hole is still being built. Ask again once it has its green.' };
  if (ball.arrived !== null) return { text: 'Your ball is home already.' };
  if (seat === view.active && view.phase.kind !== 'aim')
    return { text: 'Your shot is already under way.' };

  const swing = { club, direction };
  return { text: describeSwing(view, seat, swing), pictures: [swingPicture(viewer, seat, swing)] };
}

export function percent(chance: number): string {
  return chance > 0 && chance < 0.005 ? 'under 1%' : `${Math.round(chance * 100)}%`;
}
