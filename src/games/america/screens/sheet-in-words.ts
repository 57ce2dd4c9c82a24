import type { Translate } from '../../../locale/translate.js';
import { plainName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import { regionName } from '../maps/names.js';
import type { SheetView } from '../pictures/sheet-view.js';
import { COLORS } from '../rules/dice.js';
import type { AreaId } from '../rules/map.js';
import type { Mark } from '../rules/sheet.js';
import { countCrosses } from '../rules/sheet.js';
import { areaLabel, colorName, sentences } from './words.js';

/** Past this many, the choices are told by region, as their buttons are. */
const CHOICES_TOLD = 15;

const POWERS_LEFT = {
  colorChange: 'america-words-color-changes',
  guard: 'america-words-guards',
  dupe: 'america-words-dupes',
} as const;

export function describeCrosses(t: Translate, count: number): string {
  return t('america-crosses', { count });
}

/** Short enough for alt text. */
export function describeSheet(t: Translate, view: SheetView): string {
  const marks = Object.entries(view.sheet.marks)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, mark]) => describeMark(t, id, mark));
  return sentences(
    heading(t, view),
    marks.length > 0
      ? t('america-words-marks', { areas: marks.join(', ') })
      : t('america-words-blank'),
  );
}

/** All that the picture shows, a line at a time: enough to play well by. */
export function sheetInWords(t: Translate, view: SheetView): string {
  const { sheet, powers, lit, bag } = view;
  const map = view.map;
  const stateOf = (id: AreaId): string => {
    const mark = sheet.marks[id];
    if (mark) return describeMark(t, id, mark);
    return view.takes[id] ? t('america-words-narrowed', { id, ...spanOf(view.takes[id]) }) : id;
  };
  const regions = COLORS.map((color) => {
    const areas = map.areas.filter((area) => area.color === color);
    return t('america-words-region', {
      region: regionName(t, map, color),
      color: colorName(t, color),
      areas: areas.map(({ id }) => stateOf(id)).join(', '),
    });
  });
  const choices = map.areas
    .filter(({ id }) => lit.areas.length <= CHOICES_TOLD && lit.areas.includes(id))
    .map(({ id, neighbors }) => {
      const area = areaLabel(t, map, id);
      if (neighbors.length === 0) return t('america-words-island', { area });
      const areas = neighbors.map(stateOf).join(', ');
      return t('america-words-choice', { area, areas, ...spanOf(view.takes[id]) });
    });
  const left = powers.map((power) => t(POWERS_LEFT[power], { count: sheet.powers[power] }));
  return lines(
    heading(t, view),
    t('america-words-key'),
    ...regions,
    t('america-words-left', { powers: t.list(left) }),
    bag.length > 0 &&
      t('america-words-bag', { colors: t.list(bag.map((color) => colorName(t, color))) }),
    ...choices,
  );
}

function heading(t: Translate, { player, sheet, score }: SheetView): string {
  const toCome = score - countCrosses(sheet);
  const whose = { name: plainName(player), count: score };
  return toCome > 0
    ? t('america-words-heading-to-come', { ...whose, toCome })
    : t('america-words-heading', whose);
}

function describeMark(t: Translate, id: AreaId, mark: Mark): string {
  if (mark.kind === 'cross') return `${id} X`;
  return mark.guarded
    ? t('america-words-guarded', { id, value: mark.value })
    : `${id} ${mark.value}`;
}

function spanOf(numbers: readonly number[] | undefined): {
  takes: string;
  from: number;
  to: number;
} {
  const [from = 0, to = 0] = [numbers?.[0], numbers?.at(-1)];
  if (numbers === undefined) return { takes: 'any', from, to };
  return { takes: numbers.length === 0 ? 'none' : from === to ? 'single' : 'range', from, to };
}
