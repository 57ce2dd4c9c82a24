import { chunks, range } from '../../../engine/lists.js';
import { panelButton, type Viewer } from '../../../screens/presentation.js';
import { BUTTONS_PER_ROW, type Button, type Menu, type Row } from '../../../screens/screen.js';
import { capitalize } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { COLORS } from '../rules/dice.js';
import { powersIn } from '../rules/game.js';
import type { Area, GameMap } from '../rules/map.js';
import type { Power } from '../rules/sheet.js';
import type { Hand } from '../rules/view.js';
import type { Aim } from './aim.js';
import { type Draft, makeDraft, plainDraft } from './draft.js';
import { rescuingPowers } from './hints.js';
import { pressFor } from './press.js';
import { areaLabel, dieName, POWER_NAMES, SYMBOLS } from './words.js';

// A message has five rows: three for areas, one for powers and one for the rest.
const AREA_ROWS = 3;
const PHONE_ROW = 3;

type Id = (...args: readonly string[]) => string;

export function panelRows(viewer: Viewer<America>, hand: Hand, aim: Aim | undefined): Row[] {
  const id: Id = (...args) => viewer.pressId(hand.seat, ...args);
  const { options } = viewer.view;
  const last: Button[] = [];

  const other = aim && hand.open.find(({ color }) => color !== aim.die.color);
  if (other) {
    last.push({
      id: id('draft', makeDraft(plainDraft(other.color))),
      label: `Play ${dieName(other)} first`,
      emoji: SYMBOLS[other.color],
    });
  }
  if (aim === undefined) {
    last.push(
      hand.finishedRoll
        ? panelButton(viewer.gameId, { label: 'Refresh' })
        : { id: id(...pressFor({ kind: 'done' })), label: 'Done', style: 'success' },
    );
  }
  if (hand.resolutions.length > 0)
    last.push({ id: id(...pressFor({ kind: 'undo' })), label: 'Undo' });
  last.push({
    id: id(...pressFor({ kind: 'confirm', on: !hand.confirm })),
    label: hand.confirm ? 'Confirm rolls: on' : 'Confirm rolls: off',
  });
  if (aim === undefined) return [last];

  const map = mapById(options.map);
  const powers = powersIn(options.powers).map((power) => powerButton(map, id, hand, aim, power));
  return [...areaRows(map, id, aim), powers, last];
}

function areaRows(map: GameMap, id: Id, aim: Aim): Row[] {
  const { die, action, areas } = aim;
  const draft = makeDraft(aim.draft);
  if (action === 'skip') {
    return [[{ id: id(action, draft), label: `Skip ${dieName(die)}`, style: 'primary' }]];
  }
  if (areas.length > AREA_ROWS * BUTTONS_PER_ROW) return regionMenus(map, id, aim);

  // Past three to a row, whole names would push the sheet off a phone's screen.
  const crowded = areas.length > AREA_ROWS * PHONE_ROW;
  const labelOf = (area: Area): string => (crowded ? area.id : areaLabel(area));
  const buttons = COLORS.flatMap((color) => areas.filter((area) => area.color === color)).map(
    (area): Button => ({
      id: id(action, draft, area.id),
      ...(action === 'cross'
        ? { label: `✕ ${labelOf(area)}`, style: 'danger' }
        : { label: labelOf(area), emoji: SYMBOLS[area.color], style: 'primary' }),
    }),
  );
  return evenRows(buttons);
}

/** Short rows wrap less on a phone, and even ones leave no button standing out alone. */
function evenRows(buttons: readonly Button[]): Button[][] {
  const count = Math.min(AREA_ROWS, Math.ceil(buttons.length / PHONE_ROW));
  const edge = (row: number): number => Math.ceil((buttons.length * row) / count);
  return range(count).map((row) => buttons.slice(edge(row), edge(row + 1)));
}

function regionMenus(map: GameMap, id: Id, { action, areas, draft }: Aim): Menu[] {
  const colors = COLORS.filter((color) => areas.some((area) => area.color === color));
  const mark = action === 'cross' ? '✕ ' : '';
  return chunks(colors, Math.ceil(colors.length / AREA_ROWS)).map((group, index) => ({
    id: id(action, makeDraft(draft), `#${index}`),
    placeholder: group.map((color) => `${SYMBOLS[color]} ${map.regionNames[color]}`).join('  ·  '),
    options: group.flatMap((color) =>
      areas
        .filter((area) => area.color === color)
        .map((area) => ({
          value: area.id,
          label: `${mark}${areaLabel(area)}`,
          emoji: SYMBOLS[color],
        })),
    ),
  }));
}

function powerButton(map: GameMap, id: Id, hand: Hand, aim: Aim, power: Power): Button {
  const { die, draft } = aim;
  const toggled: Draft = { ...draft, [power]: !draft[power] };
  if (power === 'dupe' && draft.first) {
    return {
      id: id('draft', makeDraft(plainDraft(die.color))),
      label: 'Cancel dupe',
      style: 'danger',
    };
  }
  // One color change covers both copies of a dupe; each guard covers one.
  const left = (power === 'guard' ? aim.sheet : hand.sheet).powers[power];
  const firstLeftRegion = draft.first && map.areaById.get(draft.first.area)?.color !== die.color;
  const fixed = power === 'colorChange' && (die.color === 'wild' || firstLeftRegion === true);
  const stuck = aim.action !== 'write' || aim.areas.length === 0;
  const saves = stuck && !draft.first && rescuingPowers(map, aim.sheet, die).flat().includes(power);
  return {
    id: id('draft', makeDraft(toggled)),
    label: `${draft[power] ? '✓ ' : ''}${capitalize(POWER_NAMES[power])} (${left})`,
    style: draft[power] ? 'success' : saves ? 'primary' : 'secondary',
    disabled: left === 0 || fixed,
  };
}
