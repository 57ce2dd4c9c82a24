import { chunks } from '../../game/lists.js';
import { rulesButton, type Sitting } from '../../screens/presentation.js';
import type { Button, Row } from '../../screens/screen.js';
import { capitalize } from '../../screens/words.js';
import { type Golf, golfEngine } from '../engine.js';
import { meanCarry } from '../rules/carry.js';
import { CLUBS } from '../rules/clubs.js';
import { type Direction, SIDES, steered } from '../rules/hex.js';
import type { Phase } from '../rules/view.js';
import { cardsButton, directionLook, moveButton, playButton, ROSE } from './buttons.js';
import { COMPASS, clubName, SIDE_NAMES } from './words.js';

const CLUB_BUTTONS = CLUBS.map((club) => ({
  club,
  label: `${clubName(club)} ~${Math.round(meanCarry(club))}`,
}));

export function aimRows(sitting: Sitting<Golf>, phase: Extract<Phase, { kind: 'aim' }>): Row[] {
  const style = (chosen: boolean): Button['style'] => (chosen ? 'primary' : 'secondary');
  const directions = ROSE.map((row) =>
    row.map((direction) =>
      moveButton(
        sitting,
        { kind: 'aim', direction },
        { style: style(direction === phase.direction), ...directionLook(direction) },
      ),
    ),
  );
  const clubs = CLUB_BUTTONS.map(({ club, label }) =>
    moveButton(sitting, { kind: 'aim', club }, { label, style: style(club === phase.club) }),
  );
  const ready = phase.direction !== null && phase.club !== null;
  const last = ready
    ? [...rollButtons(sitting), cardsButton(sitting)]
    : [cardsButton(sitting), rulesButton(golfEngine.kind)];
  return [...directions, ...chunks(clubs, 3), last];
}

export function flightRows(sitting: Sitting<Golf>): Row[] {
  return [rollButtons(sitting), cardRow(sitting)];
}

export function curveRows(sitting: Sitting<Golf>, heading: Direction): Row[] {
  const sides = SIDES.map((side) =>
    moveButton(
      sitting,
      { kind: 'steer', side },
      {
        label: capitalize(SIDE_NAMES[side]),
        emoji: COMPASS[steered(heading, side)].emoji,
        style: 'primary',
      },
    ),
  );
  return [sides, cardRow(sitting)];
}

export function outcomeRows(sitting: Sitting<Golf>): Row[] {
  return [[acceptButton(sitting), ...cardRow(sitting)]];
}

export function acceptButton(sitting: Sitting<Golf>): Button {
  return moveButton(sitting, { kind: 'accept' }, { label: 'Accept', style: 'success' });
}

function rollButtons(sitting: Sitting<Golf>): Button[] {
  return [
    moveButton(
      sitting,
      { kind: 'roll', all: true },
      { label: 'Let it fly', emoji: '🏌️', style: 'success' },
    ),
    moveButton(sitting, { kind: 'roll', all: false }, { label: 'Roll', emoji: '🎲' }),
  ];
}

/** Golfers are open, so their powers can stand on the table. Cards cannot. */
function cardRow(sitting: Sitting<Golf>): Button[] {
  return [
    ...sitting.view.powerPlays.map((play) => playButton(sitting, play)),
    cardsButton(sitting),
  ];
}
