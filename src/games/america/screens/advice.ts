import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { capitalize, lines, list } from '../../../screens/text/words.js';
import { bestPlan } from '../computer/expert.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Resolution } from '../rules/moves.js';
import { fits, fittingAreas, isDead, isEmpty, reaches, type Sheet } from '../rules/sheet.js';
import { describeResolution } from './hints.js';
import { pressFor } from './press.js';
import { sheetPicture } from './sheets.js';

const VALUES = [1, 2, 3, 4, 5, 6];

export function doneScreen({ view: { hand }, pressId }: Viewer<America>): Screen | undefined {
  if (hand === null || hand.open.length > 0 || hand.finishedRoll) return undefined;
  const id = pressId(hand.seat, ...pressFor({ kind: 'done' }));
  return {
    text: 'Both dice are played: end your roll. This does not count as a hint.',
    rows: [[{ id, label: 'Done', style: 'success' }]],
  };
}

export function* adviceScreen(viewer: Viewer<America>): Thought<Screen> {
  const { view } = viewer;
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
  return {
    text: lines(
      `💡 **${capitalize(describeResolution(map, die, first))}.** ${reasonFor(map, hand.sheet, die, first)}`,
      `-# ${next ? `Then: ${describeResolution(map, dieOf(next), next)}. ` : ''}From here the expert expects ${expected.toFixed(1)} crosses in all.`,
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
      [{ id: viewer.pressId(hand.seat, ...pressFor(first)), label: 'Play it', style: 'success' }],
    ],
  };
}

/** The expert weighs the whole sheet; this names the plainest fact in the move's favor. */
export function reasonFor(map: GameMap, sheet: Sheet, die: Die, move: Resolution): string {
  const [area, second] = areasOf(move).flatMap((id) => map.areaById.get(id) ?? []);
  if (area === undefined) return 'Its region is full, and your powers are worth more later.';
  const takes = VALUES.filter((value) => fits(sheet, area, value));
  if (move.kind !== 'write') {
    return isDead(sheet, area)
      ? `It fits nowhere, and ${area.name} can take no plain number anyway.`
      : `It fits nowhere, and ${area.name} is the least loss.`;
  }
  if (second)
    return `One die fills two ${map.noun.many}, and there are too few dice to waste a dupe.`;

  const narrowed = narrowedBy(map, sheet, area, die.value);
  const fitting = fittingAreas(map, sheet, die);
  if (move.copies[0].guard) {
    if (takes.length === 0) return `Only a guard can still fill ${area.name}.`;
    if (!takes.includes(die.value))
      return `The guard lets it stand beside numbers that it is too far from.`;
    return narrowed.length > 0
      ? `The guard keeps ${list(narrowed, 'and', 3)} open to other numbers.`
      : 'A guard left over is worth nothing but the tie-break.';
  }
  if (!reaches(die, area)) {
    return fitting.length === 0
      ? 'It fits nowhere in its own region, so this spares you a cross.'
      : 'It does more good there than anywhere in its own region.';
  }
  if (fitting.length === 1) return 'It is the only place that needs no power.';
  if (takes.length <= 2)
    return `${area.name} can take only a ${takes.join(' or ')}, so fill it while you can.`;
  if (narrowed.length === 0) return `It takes no number away from any other ${map.noun.one}.`;
  const fewest = fitting.every(
    (other) => narrowedBy(map, sheet, other, die.value).length >= narrowed.length,
  );
  return fewest
    ? `It narrows only ${list(narrowed, 'and', 3)}, and no other place narrows fewer.`
    : `It narrows ${list(narrowed, 'and', 3)}, but keeps the easier places for harder dice.`;
}

/** The names of the empty neighbors that would lose a number. */
function narrowedBy(map: GameMap, sheet: Sheet, area: Area, value: number): string[] {
  return area.neighbors
    .flatMap((id) => map.areaById.get(id) ?? [])
    .filter((other) => isEmpty(sheet, other))
    .filter((other) =>
      VALUES.some((lost) => Math.abs(lost - value) > 1 && fits(sheet, other, lost)),
    )
    .map(({ name }) => name);
}
