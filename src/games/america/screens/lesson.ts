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
import { areaName } from './words.js';

const map = DEFAULT_MAP;

interface Exercise {
  readonly die: Die;
  readonly text: string;
  readonly area: AreaId;
  readonly does?: 'cross' | 'guard';
  readonly wrong?: readonly [AreaId, string];
}

const EXERCISES: readonly Exercise[] = [
  {
    die: { color: 'green', value: 4 },
    text: 'A die goes in a state of its own color, so where can this green 4 go?',
    area: 'CO',
    wrong: ['UT', 'Utah is orange, so a green die cannot go there.'],
  },
  {
    die: { color: 'green', value: 6 },
    text: 'Touching states may differ by at most 1, so where can the green 6 go?',
    area: 'TX',
    wrong: ['KS', 'Kansas touches your 4, so it takes only 3 to 5, as its small numbers say.'],
  },
  {
    die: { color: 'orange', value: 1 },
    text: 'Now make a mistake: write the orange 1 in Arizona, and watch New Mexico.',
    area: 'AZ',
  },
  {
    die: { color: 'green', value: 1 },
    text: 'This green 1 fits nowhere, so it costs a cross: give up the striped green state, which no number fits.',
    area: 'NM',
    does: 'cross',
    wrong: ['KS', 'That is allowed, but Kansas can still take a number, and New Mexico cannot.'],
  },
  {
    die: { color: 'green', value: 2 },
    text: 'Three times a game a **guard** lets a number ignore its neighbors: save this 2 with one.',
    area: 'OK',
    does: 'guard',
  },
];
const CLOSING =
  'A **color change** sends a die to any region, a **dupe** writes it twice, and after eight rounds the fewest crosses and empty states wins.';

/** Played by the real rules, so that its pictures are those of a game. */
export function lesson(): LessonStep[] {
  const powers = { colorChange: USES_PER_POWER, guard: USES_PER_POWER, dupe: USES_PER_POWER };
  let sheet: Sheet = { marks: {}, powers };
  const steps = EXERCISES.map((exercise, index): LessonStep => {
    const { die, text, area, does, wrong } = exercise;
    const picture = pictureAt(index, sheet, exercise);
    const move: Resolution =
      does === 'cross'
        ? { kind: 'cross', die: die.color, area }
        : writeOf(map, die, [{ area, guard: does === 'guard' }]);
    const ruling = resolveDie(map, sheet, die, move);
    if (!ruling.ok) throw new Error(`The lesson's move is refused: ${ruling.refusal.reason}`);
    sheet = ruling.value;
    const label = (id: AreaId): string =>
      `${{ cross: '✕ ', guard: 'Guard in ', write: '' }[does ?? 'write']}${areaName(map, id)} (${id})`;
    const others = wrong ? [{ label: label(wrong[0]), whyNot: wrong[1] }] : [];
    const choices = [...others, { label: label(area) }];
    return { text, picture, choices: choices.sort((a, b) => a.label.localeCompare(b.label, 'en')) };
  });
  return [...steps, { text: CLOSING, picture: pictureAt(steps.length, sheet), choices: [] }];
}

function pictureAt(index: number, sheet: Sheet, exercise?: Exercise): Picture {
  const { die, does } = exercise ?? {};
  const spending = { guard: does !== undefined, colorChange: false };
  return pictureOf('lesson', {
    mapId: map.id,
    player: { name: 'Your lesson', username: '' },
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
    verdict: die ? undefined : 'Ready to play',
  });
}
