import { cheapest, itemAt, range } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { DIE_COLORS, ROLLS, ROLLS_PER_ROUND } from '../rules/dice.js';
import { FULL_BAG, type Graph } from './graph.js';
import type { Network } from './network.js';
import { Position, type Standing } from './position.js';
import { type Breadth, crossesOf, GLANCE, type Line, type Pips, Search } from './search.js';

const THOROUGH: Breadth = {
  openings: 8,
  replies: 10,
  endings: 3,
  dupes: 6,
  roamFrom: Infinity,
  lavishFrom: Infinity,
};
/** At most this many lines are tried against the next roll. */
const RIVALS = 4;
/** In crosses: a line that seems this much worse than the best is not tried. */
const MARGIN = 0.12;
/** Lines that are closer than this leave sheets that are alike in all that matters. */
const ALIKE = 1e-5;

/** Where the network sees little between the best lines, the next roll decides. */
export function* bestLine(
  graph: Graph,
  network: Network,
  standing: Standing,
  dice: readonly Pips[],
): Thought<Line> {
  if (dice.length === 0) return { choices: [], cost: 0 };
  const search = new Search(graph, network, THOROUGH);
  const rivals = rivalsAmong(yield* search.lines(standing, dice));
  if (rivals.length === 1 || standing.rollsDone === ROLLS) return itemAt(rivals, 0);

  const glance = new Search(graph, network, GLANCE);
  const position = new Position(graph, network);
  const tried: Line[] = [];
  for (const line of rivals) {
    search.follow(line, position);
    tried.push({ ...line, cost: crossesOf(line) + (yield* afterNextRoll(glance, position)) });
  }
  return cheapest(tried, ({ cost }) => cost);
}

function rivalsAmong(lines: readonly Line[]): Line[] {
  const lowest = itemAt(lines, 0).cost;
  return lines
    .filter(({ cost }, index) => cost - (lines[index - 1]?.cost ?? -Infinity) > ALIKE)
    .filter(({ cost }) => cost < lowest + MARGIN)
    .slice(0, RIVALS);
}

function* afterNextRoll(search: Search, standing: Standing): Thought<number> {
  const { spans, colorChanges, guards, dupes } = standing;
  const rollsDone = standing.rollsDone + 1;
  const rolls = typicalRolls(standing.bag);
  let total = 0;
  for (const dice of rolls) {
    const left = dice.reduce((bag, { color }) => bag ^ (1 << color), standing.bag);
    const bag = rollsDone % ROLLS_PER_ROUND === 0 ? FULL_BAG : left;
    const next = { spans, colorChanges, guards, dupes, rollsDone, bag };
    total += itemAt(yield* search.lines(next, dice), 0).cost;
  }
  return total / rolls.length;
}

/**
 * Up to 21 rolls that stand for up to 756: every color in the bag shows every number once, so that
 * only the way two dice go together is left out.
 */
export function typicalRolls(bag: number): Pips[][] {
  const colors = range(DIE_COLORS.length).filter((color) => bag & (1 << color));
  return colors.flatMap((color, index) =>
    range(3).map((pair) => [
      { color, value: 2 * pair + 1 },
      { color: itemAt(colors, (index + 1) % colors.length), value: 2 * ((pair + index) % 3) + 2 },
    ]),
  );
}
