import { seededDice } from '../../../engine/dice.js';
import type { Thought } from '../../../engine/thought.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import { advise } from '../computer/expert/expert.js';
import { imagine } from '../computer/expert/imagine.js';
import { type Option, weighingOptions } from '../computer/review.js';
import type { Golf } from '../engine.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { moveButton } from './buttons.js';
import { reasonFor, wordsFor } from './hint-words.js';
import { describeSwing } from './odds.js';
import { coursePicture, swingPicture } from './pictures.js';
import { briefMove, explainReason } from './reasons.js';
import { sentences } from './words.js';

/** The expert's move, for the active player's own view. */
export function* hint(viewer: Viewer<Golf>): Thought<{ move: Move; screen: Screen }> {
  const { view, t } = viewer;
  // Asking twice about the same design gets the same answer.
  const advice = yield* advise(view, seededDice(viewer.gameId, `hint ${view.holeNumber}`));
  const { move } = advice;
  const names = viewer.seats.map(showName);
  yield;
  const next = yield* runnerUp(view, move);
  const weighed = next && explainReason(t, view, next.reason);
  const reason =
    move.kind === 'card' || weighed === undefined
      ? sentences(reasonFor(t, view, advice, names), next?.reason.kind === 'near-tie' && weighed)
      : weighed;
  const nextBest =
    next && `-# ${t('golf-hint-next-best', { move: briefMove(t, view, next.move, names) })}`;
  yield;
  const { note, pictures } = illustrate(viewer, move);
  const screen = {
    text: lines(`💡 **${wordsFor(t, view, move, names)}** ${reason}`, note, nextBest),
    pictures,
    rows: [[moveButton(viewer, move, { label: t('golf-button-play-hint'), style: 'success' })]],
  };
  return { move, screen };
}

/** For a swing, a steer or a card: the choice that comes closest to it. */
function* runnerUp(view: View, move: Move): Thought<Option | undefined> {
  // Every other choice is weighed as if a Free Drop in hand were played too.
  const isCard = move.kind === 'card' && move.card !== 'free-drop';
  if (move.kind !== 'aim' && move.kind !== 'steer' && !isCard) return undefined;
  return (yield* weighingOptions(imagine(view), view.active))[1];
}

function illustrate(viewer: Viewer<Golf>, move: Move): { note?: string; pictures?: Picture[] } {
  const { view, t } = viewer;
  const { phase } = view;
  if (move.kind === 'lay' && phase.kind === 'tiles') {
    const previewed = { ...view, phase: { ...phase, preview: move.tile } };
    return { pictures: [coursePicture({ ...viewer, view: previewed })] };
  }
  if (move.kind === 'green') {
    const hole = { ...view.hole, green: move.hex };
    const placed: View = { ...view, hole, phase: { kind: 'green' } };
    return { pictures: [coursePicture({ ...viewer, view: placed })] };
  }
  if (phase.kind !== 'aim' || (move.kind !== 'aim' && move.kind !== 'roll')) return {};
  const { club, direction } = move.kind === 'aim' ? move : phase;
  if (!club || !direction) return {};
  const swing = { club, direction };
  return {
    note: describeSwing(t, view, view.active, swing),
    pictures: [swingPicture(viewer, view.active, swing)],
  };
}
