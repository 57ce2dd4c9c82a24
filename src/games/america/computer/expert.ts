import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { mapOf } from '../maps/maps.js';
import { leavesChoice } from '../rules/choices.js';
import { DIE_COLORS, type Die, type DieColor } from '../rules/dice.js';
import type { Options } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import type { Copy, Resolution } from '../rules/moves.js';
import { resolveDie } from '../rules/resolve.js';
import { countCrosses, reaches, type Sheet } from '../rules/sheet.js';
import type { View } from '../rules/view.js';
import { graphOf } from './graph.js';
import { bestLine } from './lookahead.js';
import { trainedNetwork } from './network.js';
import { Position } from './position.js';
import type { Choice } from './search.js';
import { standingOf } from './standing.js';

export interface Plan {
  /** In order. A die that the first leaves without a choice has none. */
  readonly resolutions: readonly Resolution[];
  /** `expectedCrosses` of the sheet that they leave. */
  readonly expected: number;
}

/** A roll is asked about once for each die, and by every expert at a table. */
const recent = new LRUCache<string, Plan>({ max: 200 });

/** The best way to play all of the hand's open dice. */
export function* bestPlan(view: View): Thought<Plan> {
  const { hand } = view;
  if (hand === null) throw new Error('Only a player who holds a hand has a plan');
  const played = hand.resolutions.length;
  if (played > 0 && hand.open.length > 0) {
    // Whoever has followed a plan so far gets the rest of it, not a second opinion.
    const whole = yield* planFor(view, itemAt(view.players, hand.seat).sheet, view.dice);
    if (isDeepStrictEqual(whole.resolutions.slice(0, played), hand.resolutions)) {
      return { ...whole, resolutions: whole.resolutions.slice(played) };
    }
  }
  return yield* planFor(view, hand.sheet, hand.open);
}

function* planFor(view: View, sheet: Sheet, dice: readonly Die[]): Thought<Plan> {
  const key = JSON.stringify([view.options.map, view.roll, view.bag, sheet, dice]);
  const plan = recent.get(key) ?? (yield* makePlan(view, sheet, dice));
  recent.set(key, plan);
  return plan;
}

function* makePlan(
  { options, roll, bag }: View,
  start: Sheet,
  dice: readonly Die[],
): Thought<Plan> {
  const map = mapOf(options);
  const graph = graphOf(map);
  yield;
  const network = trainedNetwork();
  yield;
  const pips = dice.map(({ color, value }) => ({ color: DIE_COLORS.indexOf(color), value }));
  const { choices } = yield* bestLine(graph, network, standingOf(map, start, roll, bag), pips);

  const resolutions: Resolution[] = [];
  let sheet = start;
  for (const choice of choices) {
    const die = itemAt(dice, pips.indexOf(choice.die));
    if (!leavesChoice(map, sheet, die)) continue;
    const resolution = resolutionOf(map, die, choice);
    const ruling = resolveDie(map, sheet, die, resolution);
    if (!ruling.ok) throw new Error(`Planned an illegal move: ${JSON.stringify(resolution)}`);
    resolutions.push(resolution);
    sheet = ruling.value;
  }
  return { resolutions, expected: expectedCrosses(options, sheet, roll, bag) };
}

/**
 * The final crosses that expert play would average from here, before the next roll is drawn. `bag`
 * is that of the roll just played, and is ignored between rounds.
 */
export function expectedCrosses(
  options: Options,
  sheet: Sheet,
  rollsDone: number,
  bag: readonly DieColor[],
): number {
  const map = mapOf(options);
  const position = new Position(graphOf(map), trainedNetwork());
  position.load(standingOf(map, sheet, rollsDone, bag));
  return countCrosses(sheet) + Math.min(Math.max(position.estimate(), 0), position.empty);
}

function resolutionOf(map: GameMap, die: Die, { cross, spots }: Choice): Resolution {
  const [first, second] = spots.map(
    ({ area, guard }): Copy => ({ area: itemAt(map.areas, area).id, guard }),
  );
  if (first === undefined) return { kind: 'skip', die: die.color };
  if (cross) return { kind: 'cross', die: die.color, area: first.area };
  return {
    kind: 'write',
    die: die.color,
    copies: second ? [first, second] : [first],
    colorChange: spots.some(({ area }) => !reaches(die, itemAt(map.areas, area))),
  };
}
