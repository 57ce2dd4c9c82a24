import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { type Graph, WILD } from './graph.js';
import type { Network } from './network.js';
import { Position, type Standing } from './position.js';
import { DEAD, FILLED, HARMLESS, takes } from './spans.js';

export interface Pips {
  /** Its index in `DIE_COLORS`. */
  readonly color: number;
  readonly value: number;
}

export interface Spot {
  readonly area: number;
  readonly guard: boolean;
}

/** One way to resolve a die. A skip has no spots, a dupe two. */
export interface Choice {
  readonly die: Pips;
  readonly cross: boolean;
  readonly spots: readonly Spot[];
  /** The crosses to come, this one included. */
  readonly cost: number;
}

/** One way to play a roll. */
export interface Line {
  readonly choices: readonly Choice[];
  /** The crosses to come, its own included. */
  readonly cost: number;
}

/** How many of the most promising possibilities are followed up. */
export interface Breadth {
  /** Choices for the die that goes first. */
  readonly openings: number;
  /** Areas for the die that goes second. */
  readonly replies: number;
  /** Choices for that die, after each opening. */
  readonly endings: number;
  /** Spots that are paired into dupes. */
  readonly dupes: number;
  /** With more empty areas than this, no color change is tried on a die that fits its region. */
  readonly roamFrom: number;
  /** With more than this, no guard is tried on such a die either. */
  readonly guardFrom: number;
  /** With more than this, a guard joins a color change only to save a dead area. */
  readonly lavishFrom: number;
}

/** Narrow enough to play thousands of rolls a second. */
export const GLANCE: Breadth = {
  openings: 2,
  replies: 3,
  endings: 1,
  dupes: 3,
  roamFrom: 28,
  guardFrom: Infinity,
  lavishFrom: 14,
};

/** Too little to outweigh anything but a tie, which goes to whoever spent fewer powers. */
const THRIFT = 1e-6;

/** Ranks the ways to play a roll by the network's estimate of the sheets that they leave. */
export class Search {
  private readonly start: Position;
  private readonly opened: Position;
  private readonly halfDuped: Position;
  private readonly trial: Position;

  constructor(
    private readonly graph: Graph,
    network: Network,
    private readonly breadth: Breadth,
  ) {
    this.start = new Position(graph, network);
    this.opened = new Position(graph, network);
    this.halfDuped = new Position(graph, network);
    this.trial = new Position(graph, network);
  }

  /** Best first. `standing` has the sheet before the dice, and the clock and the bag after them. */
  *lines(standing: Standing, dice: readonly Pips[]): Thought<Line[]> {
    const { start, opened, breadth } = this;
    const everywhere = itemAt(this.graph.reach, WILD);
    start.load(standing);
    const ranked: Choice[][] = [];
    for (const die of dice) {
      yield;
      ranked.push(this.choices(start, die, everywhere));
    }
    if (dice.length === 1) {
      return itemAt(ranked, 0).map((choice) => ({ choices: [choice], cost: choice.cost }));
    }

    const lines: Line[] = [];
    for (let first = 0; first < 2; first++) {
      const die = itemAt(dice, 1 - first);
      const areas = leadingAreas(itemAt(ranked, 1 - first), breadth.replies);
      for (const opening of leadingChoices(itemAt(ranked, first), breadth.openings)) {
        yield;
        opened.copy(start);
        play(opened, opening);
        const likely = this.choices(opened, die, areas);
        const replies = likely.length > 0 ? likely : this.choices(opened, die, everywhere);
        for (const reply of replies.slice(0, breadth.endings)) {
          insert(lines, { choices: [opening, reply], cost: reply.cost + (opening.cross ? 1 : 0) });
        }
      }
    }
    return lines;
  }

  /** Makes `position` what a line of the latest search leaves. */
  follow({ choices }: Line, position: Position): void {
    position.copy(this.start);
    for (const choice of choices) play(position, choice);
  }

  /** The legal choices among `areas`, best first. */
  private choices(from: Position, die: Pips, areas: readonly number[]): Choice[] {
    const { spans } = from;
    let room = false;
    let fits = false;
    for (const area of itemAt(this.graph.reach, die.color)) {
      room ||= spans[area] !== FILLED;
      fits ||= takes(spans[area] ?? 0, die.value);
    }

    from.settle();
    const choices: Choice[] = [];
    const roams = from.colorChanges > 0 && (!fits || from.empty <= this.breadth.roamFrom);
    const guards = from.guards > 0 && (!fits || from.empty <= this.breadth.guardFrom);
    const lavish = from.empty <= this.breadth.lavishFrom;
    for (const area of areas) {
      const span = spans[area] ?? 0;
      const reached = reaches(this.graph, die, area);
      if (span === FILLED || !(reached || roams)) continue;
      if (takes(span, die.value)) {
        insert(choices, this.weigh(from, die, false, [{ area, guard: false }]));
      }
      if (guards && (reached || lavish || span === DEAD)) {
        insert(choices, this.weigh(from, die, false, [{ area, guard: true }]));
      }
    }
    if (from.dupes > 0) this.addDupes(from, die, choices);
    if (!room) insert(choices, this.weigh(from, die, false, []));
    if (fits) return choices;
    for (const area of areas) {
      if (spans[area] === FILLED || !reaches(this.graph, die, area)) continue;
      insert(choices, this.weigh(from, die, true, [{ area, guard: false }]));
    }
    return choices;
  }

  private addDupes(from: Position, die: Pips, singles: Choice[]): void {
    const { halfDuped, trial, graph } = this;
    const spots = singles.slice(0, this.breadth.dupes).map((single) => itemAt(single.spots, 0));
    for (let index = 0; index < spots.length - 1; index++) {
      const first = itemAt(spots, index);
      halfDuped.copy(from);
      mark(halfDuped, die, first);
      halfDuped.dupes--;
      for (let later = index + 1; later < spots.length; later++) {
        const second = itemAt(spots, later);
        if (second.area === first.area || (second.guard && halfDuped.guards === 0)) continue;
        trial.copy(halfDuped);
        mark(trial, die, second);
        if (!reaches(graph, die, first.area) || !reaches(graph, die, second.area)) {
          trial.colorChanges--;
        }
        insert(singles, { die, cross: false, spots: [first, second], cost: costOf(trial) });
      }
    }
  }

  private weigh(from: Position, die: Pips, cross: boolean, spots: readonly Spot[]): Choice {
    this.trial.copy(from);
    apply(this.trial, die, cross, spots);
    return { die, cross, spots, cost: costOf(this.trial) + (cross ? 1 : 0) };
  }
}

export function crossesOf({ choices }: Line): number {
  return choices.filter(({ cross }) => cross).length;
}

export function play(position: Position, { die, cross, spots }: Choice): void {
  apply(position, die, cross, spots);
}

function apply(position: Position, die: Pips, cross: boolean, spots: readonly Spot[]): void {
  let abroad = false;
  for (const spot of spots) {
    if (cross) position.fill(spot.area, HARMLESS);
    else mark(position, die, spot);
    abroad ||= !reaches(position.graph, die, spot.area);
  }
  if (abroad) position.colorChanges--;
  if (spots.length > 1) position.dupes--;
}

function mark(position: Position, die: Pips, { area, guard }: Spot): void {
  position.fill(area, guard ? HARMLESS : die.value);
  if (guard) position.guards--;
}

function reaches(graph: Graph, { color }: Pips, area: number): boolean {
  return color === WILD || graph.regions[area] === color;
}

function costOf(position: Position): number {
  return position.estimate() - THRIFT * (position.colorChanges + position.guards + position.dupes);
}

function insert<T extends Choice | Line>(ranked: T[], item: T): void {
  let index = ranked.length;
  for (; index > 0 && (ranked[index - 1] as T).cost > item.cost; index--) {
    ranked[index] = ranked[index - 1] as T;
  }
  ranked[index] = item;
}

/** Dupes are many and alike, so the best choice that is none is always followed up. */
function leadingChoices(ranked: readonly Choice[], count: number): Choice[] {
  const leading = ranked.slice(0, count);
  const single = ranked.find(({ spots }) => spots.length < 2);
  return single === undefined || leading.includes(single) ? leading : [...leading, single];
}

function leadingAreas(ranked: readonly Choice[], count: number): number[] {
  const areas: number[] = [];
  for (const { spots } of ranked) {
    for (const { area } of spots) if (!areas.includes(area)) areas.push(area);
    if (areas.length >= count) break;
  }
  return areas;
}
