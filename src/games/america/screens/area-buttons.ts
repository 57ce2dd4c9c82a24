import { range, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Button, Row } from '../../../screens/screen.js';
import { BUTTONS_PER_ROW } from '../../../screens/screen.js';
import { regionName } from '../maps/names.js';
import type { Point } from '../maps/shapes.js';
import type { Color } from '../rules/dice.js';
import { COLORS } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import type { Aim } from './aim.js';
import { makeDraft } from './draft.js';
import { areaLabel, dieName, SYMBOLS } from './words.js';

// A message has five rows: three for areas, one for powers and one for the rest.
const AREA_ROWS = 3;
const PHONE_ROW = 3;
/** About how many letters a row of four or five buttons holds on a phone, beyond their own edges. */
const CROWDED_LETTERS = 20;

/** Makes the custom id of one of the player's own controls. */
export type Id = (...args: readonly string[]) => string;

export function asksForRegion({ offered }: Aim): boolean {
  return offered.length > AREA_ROWS * BUTTONS_PER_ROW;
}

/** Laid out as on the map: from north to south, and each row from west to east. */
export function areaRows(t: Translate, map: GameMap, id: Id, aim: Aim): Row[] {
  const { die, action, offered } = aim;
  const draft = makeDraft(aim.draft);
  if (action === 'skip')
    return [
      [
        {
          id: id(action, draft),
          label: t('america-button-skip', { die: dieName(t, die) }),
          style: 'primary',
        },
      ],
    ];
  const mixed = new Set(offered.map(({ color }) => color)).size > 1;
  const button = (area: Area, label: string): Button => ({
    id: id(action, draft, area.id),
    ...(action === 'cross'
      ? { label: `✕ ${label}`, style: 'danger' }
      : { label, emoji: mixed ? SYMBOLS[area.color] : undefined, style: 'primary' }),
  });
  if (!asksForRegion(aim)) {
    const labelOf = (area: Area): string => areaLabel(t, map, area.id);
    return asOnMap(offered, (area) => middleOf(map, [area])).map((row) => {
      const named = namedIn(row, labelOf);
      return row.map((area) => button(area, named.includes(area) ? labelOf(area) : area.id));
    });
  }
  const inRegion = (areas: readonly Area[], color: Color): Area[] =>
    areas.filter((area) => area.color === color);
  const regions = COLORS.filter((color) => inRegion(offered, color).length > 0);
  return asOnMap(regions, (color) => middleOf(map, inRegion(map.areas, color))).map((row) =>
    row.map((region) => ({
      id: id('draft', makeDraft({ ...aim.draft, region })),
      label: regionName(t, map, region),
      emoji: SYMBOLS[region],
      style: 'primary',
    })),
  );
}

/** Short rows wrap less on a phone, and even ones leave no button standing out alone. */
function asOnMap<Item>(items: readonly Item[], placeOf: (item: Item) => Point): Item[][] {
  const count = Math.min(AREA_ROWS, Math.ceil(items.length / PHONE_ROW));
  const edge = (row: number): number => Math.ceil((items.length * row) / count);
  const southward = items.toSorted((a, b) => placeOf(a)[1] - placeOf(b)[1]);
  return range(count).map((row) =>
    southward.slice(edge(row), edge(row + 1)).sort((a, b) => placeOf(a)[0] - placeOf(b)[0]),
  );
}

function middleOf(map: GameMap, areas: readonly Area[]): Point {
  const places = map.file.areas
    .filter(({ id }) => areas.some((area) => area.id === id))
    .map(({ markAt }) => markAt);
  const mean = (axis: 0 | 1): number => sum(places.map((place) => place[axis])) / places.length;
  return [mean(0), mean(1)];
}

/** In a crowded row, whole names would push the sheet off a phone's screen: the shortest get theirs. */
function namedIn(row: readonly Area[], labelOf: (area: Area) => string): readonly Area[] {
  if (row.length <= PHONE_ROW) return row;
  const added = (area: Area): number => widthOf(labelOf(area)) - area.id.length;
  let letters = sum(row.map(({ id }) => id.length));
  return row
    .toSorted((a, b) => added(a) - added(b))
    .filter((area) => {
      letters += added(area);
      return letters <= CROWDED_LETTERS;
    });
}

/** In letters, of which a Japanese or Korean character is as wide as two. */
function widthOf(label: string): number {
  return label.length + (label.match(/[\u3000-\ud7af]/g)?.length ?? 0);
}
