import type { Phrase, Translate } from '../../../locale/translate.js';
import type { LessonStep } from '../../../screens/presentation.js';
import type { Picture } from '../../../screens/screen.js';
import { DEFAULT_MAP } from '../maps/maps.js';
import { openAreas, writeOf } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { AreaId } from '../rules/map.js';
import type { Resolution } from '../rules/moves.js';
import { resolveDie } from '../rules/resolve.js';
import type { Sheet } from '../rules/sheet.js';
import { countCrosses, POWERS, USES_PER_POWER } from '../rules/sheet.js';
import { pictureOf } from './sheets.js';
import { areaLabel } from './words.js';

const map = DEFAULT_MAP;

interface Exercise {
  readonly die: Die;
  readonly text: Phrase;
  readonly area: AreaId;
  readonly does?: 'cross' | 'guard';
  readonly wrong?: readonly [AreaId, Phrase];
}

const EXERCISES: readonly Exercise[] = [
  {
    die: { color: 'green', value: 4 },
    text: (t) => t('america-lesson-color'),
    area: 'CO',
    wrong: ['UT', (t) => t('america-lesson-color-wrong')],
  },
  {
    die: { color: 'green', value: 6 },
    text: (t) => t('america-lesson-touching'),
    area: 'TX',
    wrong: ['KS', (t) => t('america-lesson-touching-wrong')],
  },
  {
    die: { color: 'orange', value: 1 },
    text: (t) => t('america-lesson-mistake'),
    area: 'AZ',
  },
  {
    die: { color: 'green', value: 1 },
    text: (t) => t('america-lesson-cross'),
    area: 'NM',
    does: 'cross',
    wrong: ['KS', (t) => t('america-lesson-cross-wrong')],
  },
  {
    die: { color: 'green', value: 2 },
    text: (t) => t('america-lesson-guard'),
    area: 'OK',
    does: 'guard',
  },
];

/** Played by the real rules, so that its pictures are those of a game. */
export function lesson(t: Translate): LessonStep[] {
  const powers = { colorChange: USES_PER_POWER, guard: USES_PER_POWER, dupe: USES_PER_POWER };
  let sheet: Sheet = { marks: {}, powers };
  const steps = EXERCISES.map((exercise, index): LessonStep => {
    const { die, text, area, does, wrong } = exercise;
    const picture = pictureAt(t, index, sheet, exercise);
    const move: Resolution =
      does === 'cross'
        ? { kind: 'cross', die: die.color, area }
        : writeOf(map, die, [{ area, guard: does === 'guard' }]);
    const ruling = resolveDie(map, sheet, die, move);
    if (!ruling.ok) throw new Error(`The lesson's move is refused: ${ruling.refusal.reason}`);
    sheet = ruling.value;
    const label = (id: AreaId): string => {
      const name = areaLabel(t, map, id);
      if (does === 'guard') return t('america-lesson-guard-button', { area: name });
      return does === 'cross' ? `✕ ${name}` : name;
    };
    const others = wrong ? [{ label: label(wrong[0]), whyNot: wrong[1](t) }] : [];
    const choices = [...others, { label: label(area) }];
    return {
      text: text(t),
      picture,
      choices: choices.sort((a, b) => a.label.localeCompare(b.label, t.locale)),
    };
  });
  return [
    ...steps,
    { text: t('america-lesson-closing'), picture: pictureAt(t, steps.length, sheet), choices: [] },
  ];
}

function pictureAt(t: Translate, index: number, sheet: Sheet, exercise?: Exercise): Picture {
  const { die, does } = exercise ?? {};
  const spending = { guard: does !== undefined, colorChange: false };
  return pictureOf(t, 'lesson', {
    map,
    player: { name: t('america-lesson-player'), username: '' },
    sheet,
    score: countCrosses(sheet),
    powers: POWERS,
    roll: index + 1,
    dice: die ? [{ die, state: 'chosen' }] : [],
    bag: [],
    latest: EXERCISES.slice(Math.max(0, index - 1), index).map(({ area }) => area),
    lit: {
      action: does === 'cross' ? 'cross' : 'write',
      areas: die ? openAreas(map, sheet, die, spending).map(({ id }) => id) : [],
    },
    verdict: die ? undefined : t('america-picture-ready'),
  });
}
