import { choose, type Dice, shuffle } from '../../src/engine/dice.js';
import type { Level } from '../../src/engine/engine.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { playOut } from '../../src/engine/simulation.js';
import { conclude } from '../../src/engine/thought.js';
import { graphOf } from '../../src/games/america/computer/graph.js';
import type { Network } from '../../src/games/america/computer/network.js';
import { Position, type Standing } from '../../src/games/america/computer/position.js';
import { crossesOf, GLANCE, type Pips, Search } from '../../src/games/america/computer/search.js';
import { FILLED, HARMLESS, SPANS, spanOf, takes } from '../../src/games/america/computer/spans.js';
import { standingOf } from '../../src/games/america/computer/standing.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { bagAfter, ROLLS, ROLLS_PER_ROUND, rollsIn } from '../../src/games/america/rules/dice.js';
import type { GameMap, PowerSet } from '../../src/games/america/rules/map.js';
import { Luck } from './luck.js';
import { blankStanding, roll, snapshot } from './solo.js';

/** The λ of TD(λ): how far a target trusts what happened over what was estimated. */
const LAMBDA = 0.5;
const FEWEST_AREAS = 12;

const MIRRORED = [
  ...SPANS.map((numbers) => spanOf(numbers.map((value) => 7 - value).reverse())),
  FILLED,
];

/** The span if every die had been turned over, which changes nothing about a game. */
function mirrored(span: number): number {
  return itemAt(MIRRORED, span);
}

export interface Example {
  /** One to load the standing into. */
  readonly position: Position;
  readonly standing: Standing;
  readonly target: number;
}

interface Step {
  readonly standing: Standing;
  /** Made in the roll that led here, less its luck. */
  readonly crosses: number;
  readonly estimate: number;
}

/**
 * A careless game starts as a beginner's might. A trimmed one lacks some areas and rounds, and
 * stands for the maps that servers make.
 */
export type Opening = 'usual' | 'careless' | 'trimmed';

/** Plays solo games on one map, to learn from. */
export class SelfPlay {
  private readonly position: Position;
  private readonly search: Search;
  private readonly luck: Luck;

  constructor(
    private readonly map: GameMap,
    network: Network,
    private readonly powers: PowerSet,
    private readonly dice: Dice,
  ) {
    this.position = new Position(graphOf(map), network);
    this.search = new Search(graphOf(map), network, GLANCE);
    this.luck = new Luck(graphOf(map), network);
  }

  /** Returns the crosses made after the opening, less the luck. */
  game(opening: Opening, examples: Example[]): number {
    const { position } = this;
    position.load(blankStanding(this.map, this.powers));
    if (opening === 'careless') this.openCarelessly();
    if (opening === 'trimmed') this.trim();
    position.load(snapshot(position));
    const steps = [this.step(0)];
    let total = 0;
    while (position.rollsDone < ROLLS) {
      const dice = roll(position, this.dice);
      const luck = this.luck.of(itemAt(steps, steps.length - 1).standing, dice);
      const line = itemAt(conclude(this.search.lines(position, dice)), 0);
      const crosses = crossesOf(line);
      this.search.follow(line, position);
      steps.push(this.step(crosses - luck));
      total += crosses - luck;
    }
    total += position.empty;
    examples.push(...this.examplesOf(steps));
    return total;
  }

  /** Reviews ask about weaker players' sheets, which its own games never lead to. Each is tried against one roll. */
  watch(level: Level, examples: Example[]): void {
    const { position } = this;
    for (const standing of this.sheetsOf(level)) {
      position.load(standing);
      const dice = roll(position, this.dice);
      const luck = this.luck.of(standing, dice);
      const { cost } = itemAt(conclude(this.search.lines(position, dice)), 0);
      examples.push(...this.withTwin(standing, cost - luck));
    }
  }

  private sheetsOf(level: Level): Standing[] {
    const { map, powers } = this;
    const options = { map: map.id, powers, confirm: false };
    const match = { seed: `${this.dice.pick(2 ** 30)}`, options, levels: [level] };
    const sheets: Standing[] = [];
    playOut(americaEngine, match, (before, _, { roll, rolls, players }) => {
      if (roll === before.roll || roll >= rolls.length) return;
      const bag = bagAfter(rolls.slice(0, roll));
      sheets.push(standingOf(map, itemAt(players, 0).settled, roll, bag));
    });
    return sheets;
  }

  private withTwin(standing: Standing, target: number): Example[] {
    const twin = { ...standing, spans: standing.spans.map(mirrored) };
    return [standing, twin].map((one) => ({ position: this.position, standing: one, target }));
  }

  private step(crosses: number): Step {
    return { standing: snapshot(this.position), crosses, estimate: this.position.estimate() };
  }

  private examplesOf(steps: readonly Step[]): Example[] {
    const examples: Example[] = [];
    let target = itemAt(steps, steps.length - 1).estimate;
    for (let index = steps.length - 2; index >= 0; index--) {
      const next = itemAt(steps, index + 1);
      const { standing } = itemAt(steps, index);
      target = next.crosses + LAMBDA * target + (1 - LAMBDA) * next.estimate;
      examples.push(...this.withTwin(standing, target));
    }
    return examples;
  }

  private openCarelessly(): void {
    const { position, dice } = this;
    for (const power of ['colorChanges', 'guards', 'dupes'] as const) {
      if (dice.pick(2) === 0) position[power] = dice.pick(position[power] + 1);
    }
    for (let rolls = 1 + dice.pick(rollsIn(this.map) - 1); rolls > 0; rolls--) {
      for (const die of roll(position, dice)) this.playCarelessly(die);
    }
  }

  private trim(): void {
    const { position, dice } = this;
    const { size } = position.graph;
    const kept = FEWEST_AREAS + dice.pick(size - FEWEST_AREAS + 1);
    for (const area of shuffle(range(size), dice).slice(kept)) position.fill(area, HARMLESS);
    const rounds = Math.round(kept / (2 * ROLLS_PER_ROUND)) + dice.pick(4) - 1;
    position.rollsDone = ROLLS - Math.min(rounds * ROLLS_PER_ROUND, ROLLS);
  }

  private playCarelessly({ color, value }: Pips): void {
    const { spans } = this.position;
    const empty = itemAt(this.position.graph.reach, color).filter((area) => spans[area] !== FILLED);
    const fitting = empty.filter((area) => takes(spans[area] ?? 0, value));
    if (fitting.length > 0) this.position.fill(choose(fitting, this.dice), value);
    else if (empty.length > 0) this.position.fill(choose(empty, this.dice), HARMLESS);
  }
}
