import { choose, type Dice } from '../../src/engine/dice.js';
import { itemAt } from '../../src/engine/lists.js';
import { conclude } from '../../src/engine/thought.js';
import { FULL_BAG, type Graph } from '../../src/games/america/computer/graph.js';
import type { Network } from '../../src/games/america/computer/network.js';
import { Position, type Standing } from '../../src/games/america/computer/position.js';
import { crossesOf, GLANCE, type Pips, Search } from '../../src/games/america/computer/search.js';
import { FILLED, HARMLESS, SPANS, spanOf, takes } from '../../src/games/america/computer/spans.js';
import { DIE_COLORS, ROLLS, ROLLS_PER_ROUND } from '../../src/games/america/rules/dice.js';
import type { PowerSet } from '../../src/games/america/rules/map.js';
import { USES_PER_POWER } from '../../src/games/america/rules/sheet.js';

/** The λ of TD(λ): how far a target trusts what happened over what was estimated. */
const LAMBDA = 0.5;

const MIRRORED = [
  ...SPANS.map((numbers) => spanOf(numbers.map((value) => 7 - value).reverse())),
  FILLED,
];

/** The span if every die had been turned over, which changes nothing about a game. */
export function mirrored(span: number): number {
  return itemAt(MIRRORED, span);
}

export interface Example {
  /** One to load the standing into. */
  readonly position: Position;
  readonly standing: Standing;
  readonly estimate: number;
  readonly target: number;
}

interface Step {
  readonly standing: Standing;
  /** Made in the roll that led here. */
  readonly crosses: number;
  readonly estimate: number;
}

/** Plays solo games on one map, to learn from. */
export class SelfPlay {
  private readonly position: Position;
  private readonly search: Search;

  constructor(
    private readonly graph: Graph,
    network: Network,
    private readonly powers: PowerSet,
    private readonly dice: Dice,
  ) {
    this.position = new Position(graph, network);
    this.search = new Search(graph, network, GLANCE);
  }

  /** The first `careless` rolls are played as a beginner might. Returns the crosses after them. */
  game(careless: number, examples: Example[]): number {
    const { position } = this;
    const extras = this.powers === 'all' ? USES_PER_POWER : 0;
    const left = (uses: number): number =>
      careless > 0 && this.dice.pick(2) === 0 ? this.dice.pick(uses + 1) : uses;
    position.load({
      spans: new Uint8Array(this.graph.size),
      colorChanges: left(USES_PER_POWER),
      guards: left(extras),
      dupes: left(extras),
      rollsDone: 0,
      bag: FULL_BAG,
    });
    while (position.rollsDone < careless) {
      for (const die of this.roll()) this.playCarelessly(die);
    }

    position.load(snapshot(position));
    const steps = [this.step(0)];
    let total = 0;
    while (position.rollsDone < ROLLS) {
      const dice = this.roll();
      const line = itemAt(conclude(this.search.lines(position, dice)), 0);
      const crosses = crossesOf(line);
      this.search.follow(line, position);
      steps.push(this.step(crosses));
      total += crosses;
    }
    total += position.empty;
    examples.push(...this.examplesOf(steps));
    return total;
  }

  private step(crosses: number): Step {
    return { standing: snapshot(this.position), crosses, estimate: this.position.estimate() };
  }

  private examplesOf(steps: readonly Step[]): Example[] {
    const { position } = this;
    const examples: Example[] = [];
    let target = itemAt(steps, steps.length - 1).estimate;
    for (let index = steps.length - 2; index >= 0; index--) {
      const next = itemAt(steps, index + 1);
      const { standing, estimate } = itemAt(steps, index);
      target = next.crosses + LAMBDA * target + (1 - LAMBDA) * next.estimate;
      const twin = { ...standing, spans: standing.spans.map(mirrored) };
      position.load(twin);
      examples.push(
        { position, standing, estimate, target },
        { position, standing: twin, estimate: position.estimate(), target },
      );
    }
    return examples;
  }

  private roll(): Pips[] {
    const { position } = this;
    const dice = [this.draw(), this.draw()];
    if (++position.rollsDone % ROLLS_PER_ROUND === 0) position.bag = FULL_BAG;
    return dice;
  }

  private draw(): Pips {
    for (;;) {
      const color = this.dice.pick(DIE_COLORS.length);
      if ((this.position.bag & (1 << color)) === 0) continue;
      this.position.bag ^= 1 << color;
      return { color, value: this.dice.pick(6) + 1 };
    }
  }

  private playCarelessly({ color, value }: Pips): void {
    const { spans } = this.position;
    const empty = itemAt(this.graph.reach, color).filter((area) => spans[area] !== FILLED);
    const fitting = empty.filter((area) => takes(spans[area] ?? 0, value));
    if (fitting.length > 0) this.position.fill(choose(fitting, this.dice), value);
    else if (empty.length > 0) this.position.fill(choose(empty, this.dice), HARMLESS);
  }
}

function snapshot({ spans, colorChanges, guards, dupes, rollsDone, bag }: Standing): Standing {
  return { spans: spans.slice(), colorChanges, guards, dupes, rollsDone, bag };
}
