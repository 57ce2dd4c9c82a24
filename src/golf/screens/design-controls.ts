import { cheapest, chunks } from '../../game/lists.js';
import { rulesButton, type Sitting } from '../../screens/presentation.js';
import { BUTTONS_PER_ROW, type Button, MENU_OPTIONS, type Row } from '../../screens/screen.js';
import { type Golf, golfEngine } from '../engine.js';
import { distance, hexKey, sameHex } from '../rules/hex.js';
import { freeSlots, greenSpots, type LaidTile, TEE, terrainAt } from '../rules/hole.js';
import { hexLabel, slotLetter } from '../rules/labels.js';
import { TILES } from '../rules/tiles.js';
import type { Phase } from '../rules/view.js';
import { cardsButton, moveButton } from './buttons.js';

export function tileName(id: string): string {
  return TILES.get(id)?.name ?? id;
}

export function tileRows(
  sitting: Sitting<Golf>,
  { offered, preview }: Extract<Phase, { kind: 'tiles' }>,
): Row[] {
  const { hole } = sitting.view;
  // A tile first appears where it would lengthen the hole the most.
  const center = preview?.center ?? cheapest(freeSlots(hole), (slot) => -distance(slot, TEE));
  const tiles = offered.map((id) => {
    const shown = id === preview?.id;
    const move = { kind: 'preview', tile: shown ? null : { id, center, rotation: 0 } } as const;
    return moveButton(sitting, move, {
      label: tileName(id),
      style: shown ? 'primary' : 'secondary',
    });
  });

  const actions: Button[] = [];
  if (preview) {
    const turnedOn = { ...preview, rotation: (preview.rotation + 1) % 6 };
    actions.push(
      moveButton(sitting, { kind: 'preview', tile: turnedOn }, { label: 'Rotate', emoji: '🔃' }),
      moveButton(sitting, { kind: 'lay', tile: preview }, { label: 'Lay it', style: 'success' }),
    );
  }
  if (hole.tiles.length >= 2) {
    actions.push(
      moveButton(
        sitting,
        { kind: 'tilesDone' },
        { label: 'Place the green', emoji: '⛳', style: 'primary' },
      ),
    );
  }
  if (hole.tiles.length > 0) actions.push(takeBackButton(sitting));
  return [tiles, ...(preview ? slotRows(sitting, preview) : []), actions, lastRow(sitting)];
}

export function greenRows(sitting: Sitting<Golf>): Row[] {
  const { hole, active } = sitting.view;
  const menus = chunks(greenSpots(hole), MENU_OPTIONS).map((spots, index): Row => {
    const labels = spots.map((hex) => hexLabel(hole, hex));
    return {
      id: sitting.pressId(active, 'green', `#${index}`),
      placeholder: `Put the green on ${labels[0]} to ${labels.at(-1)}`,
      options: spots.map((hex) => ({
        value: hexKey(hex),
        label: `${hexLabel(hole, hex)} · ${terrainAt(hole, hex)}, ${distance(hex, TEE)} from the tee`,
      })),
    };
  });
  return [...menus, [takeBackButton(sitting), ...lastRow(sitting)]];
}

function slotRows(sitting: Sitting<Golf>, preview: LaidTile): Row[] {
  const { hole, active } = sitting.view;
  const slots = freeSlots(hole);
  if (slots.length > 2 * BUTTONS_PER_ROW) {
    const id = sitting.pressId(active, 'preview', preview.id, `${preview.rotation}`, '#');
    const options = slots.map((slot, index) => ({
      value: hexKey(slot),
      label: `Slot ${slotLetter(index)}`,
    }));
    return [{ id, placeholder: 'Move it to another slot', options }];
  }
  const buttons = slots.map((center, index) => {
    const here = sameHex(center, preview.center);
    const look = {
      label: slotLetter(index),
      style: here ? 'primary' : 'secondary',
      disabled: here,
    } as const;
    return moveButton(sitting, { kind: 'preview', tile: { ...preview, center } }, look);
  });
  return chunks(buttons, Math.ceil(buttons.length / 2));
}

function takeBackButton(sitting: Sitting<Golf>): Button {
  return moveButton(sitting, { kind: 'takeBack' }, { label: 'Take back' });
}

function lastRow(sitting: Sitting<Golf>): Button[] {
  return [
    moveButton(
      sitting,
      { kind: 'surprise' },
      { label: 'Surprise me', emoji: '✨', style: 'success' },
    ),
    cardsButton(sitting),
    rulesButton(golfEngine.kind),
  ];
}
