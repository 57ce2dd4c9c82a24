import { cheapest, chunks, itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import { BUTTONS_PER_ROW, type Button, MENU_OPTIONS, type Row } from '../../../screens/screen.js';
import type { Golf } from '../engine.js';
import { distance, type Hex, hexKey, sameHex } from '../rules/course/hex.js';
import { freeSlots, greenSpots, type Hole, type LaidTile, TEE } from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import { terrainUnder } from '../rules/shot/ground.js';
import type { Phase } from '../rules/view.js';
import { moveButton } from './buttons.js';
import { groundName, tileName } from './words.js';

/** What someone who places the green should know of a hex. */
export function describeSpot(t: Translate, hole: Hole, hex: Hex): string {
  const ground = groundName(t, terrainUnder(hole, hex));
  return t('golf-menu-hex', { ground, distance: distance(hex, TEE) });
}

export function tileRows(
  viewer: Viewer<Golf>,
  { offered, preview }: Extract<Phase, { kind: 'tiles' }>,
  extras: readonly Button[],
): Row[] {
  const { t } = viewer;
  const { hole } = viewer.view;
  // A tile first appears where it would lengthen the hole the most.
  const center = preview?.center ?? cheapest(freeSlots(hole), (slot) => -distance(slot, TEE));
  const tiles = offered.map((id) => {
    const shown = id === preview?.id;
    const move = { kind: 'preview', tile: shown ? null : { id, center, rotation: 0 } } as const;
    return moveButton(viewer, move, {
      label: tileName(t, id),
      style: shown ? 'primary' : 'secondary',
    });
  });

  const actions: Button[] = [];
  if (preview) {
    const turnedOn = { ...preview, rotation: (preview.rotation + 1) % 6 };
    actions.push(
      moveButton(
        viewer,
        { kind: 'preview', tile: turnedOn },
        { label: t('golf-button-rotate'), emoji: '🔃' },
      ),
      moveButton(
        viewer,
        { kind: 'lay', tile: preview },
        { label: t('golf-button-lay'), style: 'success' },
      ),
    );
  }
  if (hole.tiles.length >= 2) {
    actions.push(
      moveButton(
        viewer,
        { kind: 'tilesDone' },
        { label: t('golf-button-green'), emoji: '⛳', style: 'primary' },
      ),
    );
  }
  if (hole.tiles.length > 0) actions.push(takeBackButton(viewer));
  return [
    surpriseRow(viewer, extras),
    tiles,
    ...(preview ? slotRows(viewer, preview) : []),
    actions,
  ];
}

export function greenRows(viewer: Viewer<Golf>, extras: readonly Button[]): Row[] {
  const { t } = viewer;
  const { hole, active } = viewer.view;
  const menus = chunks(greenSpots(hole), MENU_OPTIONS).map((spots, index): Row => {
    const labels = spots.map((hex) => hexLabel(hole, hex));
    const [first, last] = [itemAt(labels, 0), itemAt(labels, labels.length - 1)];
    return {
      id: viewer.pressId(active, 'green', `#${index}`),
      placeholder:
        first === last
          ? t('golf-menu-green-one', { hex: first })
          : t('golf-menu-green', { first, last }),
      options: spots.map((hex) => ({
        value: hexKey(hex),
        label: `${hexLabel(hole, hex)} · ${describeSpot(t, hole, hex)}`,
      })),
    };
  });
  return [...menus, [takeBackButton(viewer), ...surpriseRow(viewer, extras)]];
}

function slotRows(viewer: Viewer<Golf>, preview: LaidTile): Row[] {
  const { t } = viewer;
  const { hole, active } = viewer.view;
  const slots = freeSlots(hole);
  if (slots.length > 2 * BUTTONS_PER_ROW) {
    const id = viewer.pressId(active, 'preview', preview.id, `${preview.rotation}`, '#');
    const options = slots.map((slot, index) => ({
      value: hexKey(slot),
      label: t('golf-slot', { letter: slotLetter(index) }),
    }));
    return [{ id, placeholder: t('golf-menu-slots'), options }];
  }
  const buttons = slots.map((center, index) => {
    const here = sameHex(center, preview.center);
    const look = {
      label: slotLetter(index),
      style: here ? 'primary' : 'secondary',
      disabled: here,
    } as const;
    return moveButton(viewer, { kind: 'preview', tile: { ...preview, center } }, look);
  });
  return chunks(buttons, Math.ceil(buttons.length / 2));
}

function takeBackButton(viewer: Viewer<Golf>): Button {
  return moveButton(viewer, { kind: 'takeBack' }, { label: viewer.t('golf-button-take-back') });
}

function surpriseRow(viewer: Viewer<Golf>, extras: readonly Button[]): Button[] {
  return [
    moveButton(
      viewer,
      { kind: 'surprise' },
      { label: viewer.t('golf-button-surprise'), emoji: '✨', style: 'success' },
    ),
    ...extras,
  ];
}
