import { chunks } from '../../../engine/lists.js';
import { rulesButton, type Viewer } from '../../../screens/presentation.js';
import type { Button, Row } from '../../../screens/screen.js';
import { capitalize } from '../../../screens/text/words.js';
import { type Golf, golfEngine } from '../engine.js';
import { type Direction, SIDES, steered } from '../rules/course/hex.js';
import { CLUBS, meanCarry } from '../rules/shot/clubs.js';
import type { Phase } from '../rules/view.js';
import { cardsButton, directionLook, moveButton, playButton, ROSE } from './buttons.js';
import { COMPASS, clubName, SIDE_NAMES } from './words.js';

const CLUB_BUTTONS = CLUBS.map((club) => ({
  club,
  label: `${clubName(club)} ~${Math.round(meanCarry(club))}`,
}));

export function aimRows(viewer: Viewer<Golf>, phase: Extract<Phase, { kind: 'aim' }>): Row[] {
  const style = (chosen: boolean): Button['style'] => (chosen ? 'primary' : 'secondary');
  const directions = ROSE.map((row) =>
    row.map((direction) =>
      moveButton(
        viewer,
        { kind: 'aim', direction },
        { style: style(direction === phase.direction), ...directionLook(direction) },
      ),
    ),
  );
  const clubs = CLUB_BUTTONS.map(({ club, label }) =>
    moveButton(viewer, { kind: 'aim', club }, { label, style: style(club === phase.club) }),
  );
  const ready = phase.direction !== null && phase.club !== null;
  const last = ready
    ? [...rollButtons(viewer), cardsButton(viewer)]
    : [cardsButton(viewer), rulesButton(golfEngine.kind)];
  return [...directions, ...chunks(clubs, 3), last];
}

export function flightRows(viewer: Viewer<Golf>): Row[] {
  return [rollButtons(viewer), cardRow(viewer)];
}

export function curveRows(viewer: Viewer<Golf>, heading: Direction): Row[] {
  const sides = SIDES.map((side) =>
    moveButton(
      viewer,
      { kind: 'steer', side },
      {
        label: capitalize(SIDE_NAMES[side]),
        emoji: COMPASS[steered(heading, side)].emoji,
        style: 'primary',
      },
    ),
  );
  return [sides, cardRow(viewer)];
}

export function outcomeRows(viewer: Viewer<Golf>): Row[] {
  return [[acceptButton(viewer), ...cardRow(viewer)]];
}

export function acceptButton(viewer: Viewer<Golf>): Button {
  return moveButton(viewer, { kind: 'accept' }, { label: 'Accept', style: 'success' });
}

function rollButtons(viewer: Viewer<Golf>): Button[] {
  return [
    moveButton(
      viewer,
      { kind: 'roll', all: true },
      { label: 'Let it fly', emoji: '🏌️', style: 'success' },
    ),
    moveButton(viewer, { kind: 'roll', all: false }, { label: 'Roll', emoji: '🎲' }),
  ];
}

/** Golfers are open, so their powers can stand on the table. Cards cannot. */
function cardRow(viewer: Viewer<Golf>): Button[] {
  return [...viewer.view.powerPlays.map((play) => playButton(viewer, play)), cardsButton(viewer)];
}
