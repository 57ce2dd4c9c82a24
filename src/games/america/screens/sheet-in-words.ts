import { plainName } from '../../../screens/text/user-text.js';
import { count, lines, list } from '../../../screens/text/words.js';
import { mapById } from '../maps/maps.js';
import type { SheetView } from '../pictures/sheet-view.js';
import { COLORS } from '../rules/dice.js';
import type { AreaId } from '../rules/map.js';
import type { Mark } from '../rules/sheet.js';
import { countCrosses } from '../rules/sheet.js';
import { areaLabel, POWER_NAMES } from './words.js';

/** Past this many, the choices are told by region, as their buttons are. */
const CHOICES_TOLD = 15;

export function describeCrosses(crosses: number): string {
  return count(crosses, 'cross', 'crosses');
}

/** Short enough for alt text. */
export function describeSheet(view: SheetView): string {
  const marks = Object.entries(view.sheet.marks).map(([id, mark]) => `${id} ${markName(mark)}`);
  return `${heading(view)} ${marks.length > 0 ? marks.sort().join(', ') : 'Nothing written yet'}.`;
}

/** All that the picture shows, a line at a time: enough to play well by. */
export function sheetInWords(view: SheetView): string {
  const { sheet, powers, lit, bag } = view;
  const map = mapById(view.mapId);
  const stateOf = (id: AreaId): string => {
    const mark = sheet.marks[id];
    if (mark) return `${id} ${markName(mark)}`;
    return view.takes[id] ? `${id} (takes ${numbersName(view.takes[id])})` : id;
  };
  const regions = COLORS.map((color) => {
    const areas = map.areas.filter((area) => area.color === color);
    return `${map.regionNames[color]}, ${color}: ${areas.map(({ id }) => stateOf(id)).join(', ')}.`;
  });
  const choices = map.areas
    .filter(({ id }) => lit.areas.length <= CHOICES_TOLD && lit.areas.includes(id))
    .map((area) => {
      const touches = area.neighbors.map(stateOf).join(', ') || 'nothing';
      return `${areaLabel(area)} takes ${numbersName(view.takes[area.id])}, and touches ${touches}.`;
    });
  const left = powers.map((power) => count(sheet.powers[power], POWER_NAMES[power]));
  return lines(
    heading(view),
    'Letters alone are empty, and take any number.',
    ...regions,
    `Left: ${list(left)}.`,
    bag.length > 0 && `In the bag: ${list(bag)}.`,
    ...choices,
  );
}

function heading({ player, sheet, score }: SheetView): string {
  const toCome = score - countCrosses(sheet);
  return `${plainName(player)}'s sheet, ${describeCrosses(score)}${toCome > 0 ? `, ${toCome} of them still to come` : ''}.`;
}

function markName(mark: Mark): string {
  return mark.kind === 'cross' ? 'X' : `${mark.value}${mark.guarded ? ' guarded' : ''}`;
}

function numbersName(numbers: readonly number[] | undefined): string {
  if (numbers === undefined) return 'any';
  return numbers.length === 0 ? 'none' : [...new Set([numbers[0], numbers.at(-1)])].join(' to ');
}
