import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Reason } from '../computer/review.js';
import { percent } from '../pictures/aim.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { playName } from './card-texts.js';
import { clubName, compassLetters, withSide } from './words.js';

/** Why the best choice beats another. */
export function explainReason(t: Translate, view: View, reason: Reason): string {
  switch (reason.kind) {
    case 'near-tie':
    case 'position':
    case 'rivals':
      return t(`golf-reason-${reason.kind}`);
    case 'card-spent':
    case 'card-unused':
      return t(`golf-reason-${reason.kind}`, {
        card: playName(t, reason.card, itemAt(view.players, view.active).golfer),
      });
    case 'distance':
      return t('golf-reason-distance', {
        best: t.number(reason.best, 1),
        other: t.number(reason.played, 1),
      });
    default:
      return t(`golf-reason-${reason.kind}`, {
        best: percent(t, Math.min(1, reason.best)),
        other: percent(t, Math.min(1, reason.played)),
      });
  }
}

/** For a menu or a picture, where there is no markdown and little room. */
export function briefMove(t: Translate, view: View, move: Move, names: readonly string[]): string {
  if (move.kind === 'aim' && move.club && move.direction)
    return `${clubName(t, move.club)} ${compassLetters(t, move.direction)}`;
  if (move.kind === 'steer') return withSide(t, t('golf-face-curve'), move.side);
  if (move.kind !== 'card')
    return t(move.kind === 'accept' ? 'golf-brief-accept' : 'golf-brief-roll');
  const { card, target, direction, side } = move;
  const name = withSide(t, playName(t, card, itemAt(view.players, view.active).golfer), side);
  return [name, target !== undefined && names[target], direction && compassLetters(t, direction)]
    .filter(Boolean)
    .join(' · ');
}
