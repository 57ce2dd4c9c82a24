import { seededDice, shuffle } from '../../../engine/dice.js';
import { cheapest, itemAt, range } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { DIE_COLORS, ROLLS, ROLLS_PER_ROUND } from '../rules/dice.js';
import { FULL_BAG, type Graph } from './graph.js';
import type { Network } from './network.js';
import { Position, type Standing } from './position.js';
import { type Breadth, crossesOf, GLANCE, type Line, type Pips, Search } from './search.js';
import { FILLED } from './spans.js';

const THOROUGH: Breadth = {
  openings: 8,
  replies: 10,
  endings: 3,
  dupes: 6,
  roamFrom: Infinity,
  guardFrom: Infinity,
  lavishFrom: Infinity,
};
/** For the next roll, which is only played to compare sheets. */
const PEEK: Breadth = { ...GLANCE, guardFrom: 28 };
/** At most this many lines are tried against the next roll. */
const RIVALS = 4;

/** In crosses: a line that seems this much worse than the best is dropped. */
interface Margins {
  readonly entry: number;
  /** After each set of typical rolls. */
  readonly heats: readonly number[];
}

/** On a roomy sheet, a roll takes long to try and tells little. */
const ROOMY = 28;
const HASTY: Margins = { entry: 0.06, heats: [0] };
const CAREFUL: Margins = { entry: 0.12, heats: [0.03, 0.015, 0] };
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
  const empty = standing.spans.filter((span) => span !== FILLED).length;
  const { entry, heats } = empty > ROOMY ? HASTY : CAREFUL;
  const rivals = rivalsAmong(yield* search.lines(standing, dice), entry);
  if (rivals.length === 1 || standing.rollsDone === ROLLS) return itemAt(rivals, 0);

  const peek = new Search(graph, network, PEEK);
  const position = new Position(graph, network);
  let left = rivals;
  for (const [pass, margin] of heats.entries()) {
    const tried: Line[] = [];
    for (const line of left) {
      search.follow(line, position);
      const cost = crossesOf(line) + (yield* afterNextRoll(peek, position, pass));
      tried.push({ ...line, cost: (pass * line.cost + cost) / (pass + 1) });
    }
    const best = cheapest(tried, ({ cost }) => cost);
    left = tried.filter((line) => line === best || line.cost < best.cost + margin);
    if (left.length === 1) break;
  }
  return itemAt(left, 0);
}

function rivalsAmong(lines: readonly Line[], margin: number): Line[] {
  const lowest = itemAt(lines, 0).cost;
  return lines
    .filter(({ cost }, index) => cost - (lines[index - 1]?.cost ?? -Infinity) > ALIKE)
    .filter(({ cost }) => cost < lowest + margin)
    .slice(0, RIVALS);
}

function* afterNextRoll(search: Search, standing: Standing, pass: number): Thought<number> {
  const { spans, colorChanges, guards, dupes } = standing;
  const rollsDone = standing.rollsDone + 1;
  const rolls = typicalRolls(standing.bag, pass);
  let total = 0;
  for (const dice of rolls) {
    const left = dice.reduce((bag, { color }) => bag ^ (1 << color), standing.bag);
    const bag = rollsDone % ROLLS_PER_ROUND === 0 ? FULL_BAG : left;
    const next = { spans, colorChanges, guards, dupes, rollsDone, bag };
    total += itemAt(yield* search.lines(next, dice), 0).cost;
  }
  return total / rolls.length;
}

/** By pass and color, the six numbers in an order that is jumbled but always the same. */
const FACES = CAREFUL.heats.map((_, pass) =>
  DIE_COLORS.map((color) => shuffle([1, 2, 3, 4, 5, 6], seededDice(`${pass}`, color))),
);

/**
 * Up to 21 rolls that stand for up to 756: every color in the bag shows every number once, so that
 * only the way two dice go together is left out. Each pass puts them together differently.
 */
export function typicalRolls(bag: number, pass = 0): Pips[][] {
  const colors = range(DIE_COLORS.length).filter((color) => bag & (1 << color));
  const die = (index: number, face: number): Pips => {
    const color = itemAt(colors, index % colors.length);
    return { color, value: itemAt(itemAt(itemAt(FACES, pass), color), face) };
  };
  return colors.flatMap((_, index) =>
    range(3).map((pair) => {
      const partner = index + 1 + ((3 * pass + pair) % (colors.length - 1));
      return [die(index, pair), die(partner, 3 + pair)];
    }),
  );
}
