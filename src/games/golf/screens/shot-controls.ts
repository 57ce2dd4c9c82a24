import { chunks } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Button, Row } from '../../../screens/screen.js';
import { rollMove, swingOf } from '../computer/usual-shot.js';
import type { Golf } from '../engine.js';
import { type Direction, SIDES, steered } from '../rules/course/hex.js';
import type { Move } from '../rules/moves.js';
import type { Swing } from '../rules/shot/clubs.js';
import { CLUBS } from '../rules/shot/clubs.js';
import type { Look } from './buttons.js';
import { directionLook, moveButton, ROSE } from './buttons.js';
import { greenRows, tileRows } from './design-controls.js';
import { ARROWS, clubLabel, sideName } from './words.js';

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
        [
          moveButton(
            viewer,
            { kind: 'accept' },
            { label: viewer.t('golf-button-accept'), style: 'success' },
          ),
          ...extras,
        ],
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
    ? { label: viewer.t('golf-button-plan-cancel') }
    : { label: viewer.t('golf-button-plan-ready'), emoji: '🏌️', style: 'success' };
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
  const clubs = CLUBS.map((club) => button({ club }, { label: clubLabel(viewer.t, club) }));
  return [
    ...chunks(clubs, 3),
    ...ROSE.map((row) =>
      row.map((direction) => button({ direction }, directionLook(viewer.t, direction))),
    ),
  ];
}

function steerButtons(viewer: Viewer<Golf>, heading: Direction): Button[] {
  return SIDES.map((side) =>
    moveButton(
      viewer,
      { kind: 'steer', side },
      {
        label: sideName(viewer.t, side),
        emoji: ARROWS[steered(heading, side)],
        style: 'primary',
      },
    ),
  );
}

function rollButtons(viewer: Viewer<Golf>): Button[] {
  const { view, t } = viewer;
  return [
    moveButton(viewer, rollMove(view, true), {
      label: t('golf-button-fly'),
      emoji: '🏌️',
      style: 'success',
    }),
    moveButton(viewer, rollMove(view, false), { label: t('golf-button-roll'), emoji: '🎲' }),
  ];
}
