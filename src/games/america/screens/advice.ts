import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { bestPlan } from '../computer/expert.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { areaName } from '../maps/names.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Resolution } from '../rules/moves.js';
import { fits, fittingAreas, isDead, isEmpty, reaches, type Sheet } from '../rules/sheet.js';
import { describeResolution } from './hints.js';
import { pressFor } from './press.js';
import { sheetPicture } from './sheets.js';
import { sentences } from './words.js';

const VALUES = [1, 2, 3, 4, 5, 6];

export function doneScreen({ t, view: { hand }, pressId }: Viewer<America>): Screen | undefined {
  if (hand === null || hand.open.length > 0 || hand.finishedRoll) return undefined;
  const id = pressId(hand.seat, ...pressFor({ kind: 'done' }));
  return {
    text: t('america-hint-done'),
    rows: [[{ id, label: t('america-button-done'), style: 'success' }]],
  };
}

export function* adviceScreen(viewer: Viewer<America>): Thought<Screen> {
  const { t, view } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way gets a hint');
  const done = doneScreen(viewer);
  if (done) return done;

  const map = mapById(view.options.map);
  const { resolutions, expected } = yield* bestPlan(view);
  const dieOf = ({ die }: Resolution): Die =>
    itemAt(
      view.dice,
      view.dice.findIndex(({ color }) => color === die),
    );
  const [first, next] = [itemAt(resolutions, 0), resolutions[1]];
  const die = dieOf(first);
  const move = t('america-hint-move', { move: describeResolution(t, map, die, first) });
  const outlook = sentences(
    next && t('america-hint-then', { move: describeResolution(t, map, dieOf(next), next) }),
    t('america-hint-expected', { crosses: t.number(expected, 1) }),
  );
  return {
    text: lines(
      `💡 ${sentences(move, reasonFor(t, map, hand.sheet, die, first))}`,
      `-# ${outlook}`,
    ),
    pictures: [
      sheetPicture(viewer, hand.seat, {
        sheet: hand.sheet,
        latest: [],
        dice: view.dice.map((one) => ({
          die: one,
          state: one === die ? 'chosen' : hand.open.includes(one) ? 'open' : 'resolved',
        })),
        lit: { action: first.kind === 'cross' ? 'cross' : 'write', areas: areasOf(first) },
      }),
    ],
    rows: [
      [
        {
          id: viewer.pressId(hand.seat, ...pressFor(first)),
          label: t('america-hint-play'),
          style: 'success',
        },
      ],
    ],
  };
}

/** The expert weighs the whole sheet; this names the plainest fact in the move's favor. */
export function reasonFor(
  t: Translate,
  map: GameMap,
  sheet: Sheet,
  die: Die,
  move: Resolution,
): string {
  const [area, second] = areasOf(move).flatMap((id) => map.areaById.get(id) ?? []);
  if (area === undefined) return t('america-reason-skip');
  const here = { area: areaName(t, map, area.id) };
  const takes = VALUES.filter((value) => fits(sheet, area, value));
  if (move.kind !== 'write')
    return t(isDead(sheet, area) ? 'america-reason-cross-dead' : 'america-reason-cross', here);
  if (second) return t('america-reason-dupe');

  const narrowed = narrowedBy(map, sheet, area, die.value);
  const areas = t.list(
    narrowed.map(({ id }) => areaName(t, map, id)),
    'and',
    3,
  );
  const fitting = fittingAreas(map, sheet, die);
  if (move.copies[0].guard) {
    if (takes.length === 0) return t('america-reason-guard-only', here);
    if (!takes.includes(die.value)) return t('america-reason-guard-clash');
    return narrowed.length > 0
      ? t('america-reason-guard-keeps', { areas })
      : t('america-reason-guard-spare');
  }
  if (!reaches(die, area))
    return t(
      fitting.length === 0 ? 'america-reason-color-change-saves' : 'america-reason-color-change',
    );
  if (fitting.length === 1) return t('america-reason-only-place');
  if (takes.length <= 2)
    return t('america-reason-tight', { ...here, numbers: t.list(takes.map(String), 'or') });
  if (narrowed.length === 0) return t('america-reason-harmless');
  const fewest = fitting.every(
    (other) => narrowedBy(map, sheet, other, die.value).length >= narrowed.length,
  );
  return t(fewest ? 'america-reason-narrows-fewest' : 'america-reason-narrows', { areas });
}

/** The empty neighbors that would lose a number. */
function narrowedBy(map: GameMap, sheet: Sheet, area: Area, value: number): Area[] {
  return area.neighbors
    .flatMap((id) => map.areaById.get(id) ?? [])
    .filter((other) => isEmpty(sheet, other))
    .filter((other) =>
      VALUES.some((lost) => Math.abs(lost - value) > 1 && fits(sheet, other, lost)),
    );
}
