import { chunks } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Button, Row } from '../../../screens/screen.js';
import { capitalize } from '../../../screens/text/words.js';
import { rollMove, swingOf } from '../computer/usual-shot.js';
import type { Golf } from '../engine.js';
import { type Direction, SIDES, steered } from '../rules/course/hex.js';
import type { Move } from '../rules/moves.js';
import type { Swing } from '../rules/shot/clubs.js';
import { CLUBS, meanCarry } from '../rules/shot/clubs.js';
import type { Look } from './buttons.js';
import { directionLook, moveButton, ROSE } from './buttons.js';
import { greenRows, tileRows } from './design-controls.js';
import { COMPASS, clubName, SIDE_NAMES } from './words.js';

const CLUB_BUTTONS = CLUBS.map((club) => ({
  club,
  label: `${clubName(club)} ~${Math.round(meanCarry(club))}`,
}));

/** The controls of the turn under way. `extras` follow the first row's own buttons. */
export function turnRows(viewer: Viewer<Golf>, extras: readonly Button[]): Row[] {
  const { phase, active } = viewer.view;
  switch (phase.kind) {
    case 'aim':
      return [
        [...rollButtons(viewer), ...extras],
        ...swingRows(viewer, swingOf(viewer.view, active), (change) => ({
          kind: 'aim',
          ...change,
        })),
      ];
    case 'flight':
      return [rollButtons(viewer), extras];
    case 'curve':
      return [steerButtons(viewer, phase.heading), extras];
    case 'outcome':
      return [
        [moveButton(viewer, { kind: 'accept' }, { label: 'Accept', style: 'success' }), ...extras],
      ];
    case 'tiles':
      return tileRows(viewer, phase, extras);
    case 'green':
      return greenRows(viewer, extras);
    case 'over':
      return [];
  }
}

export function planRows(viewer: Viewer<Golf>, swing: Swing, ready: boolean): Row[] {
  const look: Look = ready
    ? { label: 'Cancel the plan' }
    : { label: 'Play it on my turn', emoji: '🏌️', style: 'success' };
  return [
    [moveButton(viewer, { kind: 'plan', ...swing, ready: !ready }, look)],
    // A change asks again, so that a turn never comes upon a shot that is half changed.
    ...swingRows(viewer, swing, (change) => ({ kind: 'plan', ...swing, ...change, ready: false })),
  ];
}

function swingRows(
  viewer: Viewer<Golf>,
  swing: Swing,
  moveFor: (change: Partial<Swing>) => Move,
): Row[] {
  const button = (change: Partial<Swing>, look: Look): Button => {
    const chosen = change.club === swing.club || change.direction === swing.direction;
    const made = moveButton(viewer, moveFor(change), {
      ...look,
      style: chosen ? 'primary' : 'secondary',
    });
    // The chosen club, the chosen direction and Cancel plan the same shot, and ids must differ.
    return { ...made, id: `${made.id}:${change.club ? 'club' : 'way'}` };
  };
  const clubs = CLUB_BUTTONS.map(({ club, label }) => button({ club }, { label }));
  return [
    ...chunks(clubs, 3),
    ...ROSE.map((row) => row.map((direction) => button({ direction }, directionLook(direction)))),
  ];
}

function steerButtons(viewer: Viewer<Golf>, heading: Direction): Button[] {
  return SIDES.map((side) =>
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
}

function rollButtons(viewer: Viewer<Golf>): Button[] {
  const { view } = viewer;
  return [
    moveButton(viewer, rollMove(view, true), { label: 'Let it fly', emoji: '🏌️', style: 'success' }),
    moveButton(viewer, rollMove(view, false), { label: 'Roll', emoji: '🎲' }),
  ];
}
