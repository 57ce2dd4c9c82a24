import { seededDice } from '../../game/dice.js';
import type { Thought } from '../../game/thought.js';
import type { Sitting } from '../../screens/presentation.js';
import type { Picture, Screen } from '../../screens/screen.js';
import { lines } from '../../screens/words.js';
import { advise } from '../computer/expert.js';
import type { Golf } from '../engine.js';
import type { Move } from '../rules/moves.js';
import { shotOdds } from '../rules/odds.js';
import type { View } from '../rules/view.js';
import { moveButton } from './buttons.js';
import { reasonFor, wordsFor } from './hint-words.js';
import { describeOdds } from './odds.js';
import { coursePicture } from './pictures.js';

/** The expert's move, for the active player's own sitting. */
export function* hint(sitting: Sitting<Golf>): Thought<{ move: Move; screen: Screen }> {
  const { view } = sitting;
  // Asking twice about the same design gets the same answer.
  const advice = yield* advise(view, seededDice(sitting.gameId, `hint ${view.holeNumber}`));
  const { move } = advice;
  yield;
  const reason = reasonFor(view, advice);
  yield;
  const { note, pictures } = illustrate(sitting, move);
  const screen = {
    text: lines(`💡 **${wordsFor(view, move)}.** ${reason}`, note),
    pictures,
    rows: [[moveButton(sitting, move, { label: 'Play it', style: 'success' })]],
  };
  return { move, screen };
}

function illustrate(sitting: Sitting<Golf>, move: Move): { note?: string; pictures?: Picture[] } {
  const { view } = sitting;
  const { phase } = view;
  if (move.kind === 'lay' && phase.kind === 'tiles') {
    const previewed = { ...view, phase: { ...phase, preview: move.tile } };
    return { pictures: [coursePicture({ ...sitting, view: previewed })] };
  }
  if (move.kind === 'green') {
    const hole = { ...view.hole, green: move.hex };
    const placed: View = { ...view, hole, phase: { kind: 'green' } };
    return { pictures: [coursePicture({ ...sitting, view: placed })] };
  }
  if (phase.kind !== 'aim' || (move.kind !== 'aim' && move.kind !== 'roll')) return {};
  const { club, direction } = move.kind === 'aim' ? move : phase;
  if (!club || !direction) return {};
  const odds = shotOdds(view, view.active, club, direction);
  const aimed = { ...view, phase: { ...phase, club, direction }, story: null };
  return {
    note: describeOdds(club, direction, odds),
    pictures: [coursePicture({ ...sitting, view: aimed }, odds)],
  };
}
