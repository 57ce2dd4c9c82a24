import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { panelButton, type Viewer } from '../../../screens/presentation.js';
import type { Button } from '../../../screens/screen.js';
import type { Golf } from '../engine.js';
import { type Direction, steered } from '../rules/course/hex.js';
import type { Move, Play } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { playName } from './card-texts.js';
import { pressFor } from './press.js';
import { ARROWS, compassLetters, withSide } from './words.js';

export type Look = Omit<Button, 'id'>;

/** As near to a compass rose as rows of buttons come. */
export const ROSE: readonly (readonly Direction[])[] = [
  ['west', 'north-west', 'north-east', 'east'],
  ['south-west', 'south-east'],
];

/** A button for the viewer or, on the table, for the player whose turn it is. */
export function moveButton(viewer: Viewer<Golf>, move: Move, look: Look): Button {
  return { id: viewer.pressId(viewer.seat ?? viewer.view.active, ...pressFor(move)), ...look };
}

export function cardsButton({ gameId, t }: Viewer<Golf>): Button {
  return panelButton(gameId, { label: t('golf-button-cards'), emoji: '🃏' });
}

export function directionLook(t: Translate, direction: Direction): Look {
  return { label: compassLetters(t, direction), emoji: ARROWS[direction] };
}

/** For a play that needs no further choice. */
export function playButton(viewer: Viewer<Golf>, play: Play): Button {
  return moveButton(viewer, play, { ...playLook(viewer.t, viewer.view, play), style: 'primary' });
}

function playLook(t: Translate, { phase, players, active }: View, { card, side }: Play): Look {
  const name = playName(t, card, itemAt(players, active).golfer);
  if (side === undefined) return { label: name };
  const emoji = 'heading' in phase ? ARROWS[steered(phase.heading, side)] : undefined;
  return { label: withSide(t, name, side), emoji };
}
