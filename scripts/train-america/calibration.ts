import type { Dice } from '../../src/engine/dice.js';
import { conclude } from '../../src/engine/thought.js';
import { graphOf } from '../../src/games/america/computer/graph.js';
import { bestLine } from '../../src/games/america/computer/lookahead.js';
import { HEADS, type Network, STARTS } from '../../src/games/america/computer/network.js';
import { Position } from '../../src/games/america/computer/position.js';
import { crossesOf, play } from '../../src/games/america/computer/search.js';
import { ROLLS } from '../../src/games/america/rules/dice.js';
import type { GameMap, PowerSet } from '../../src/games/america/rules/map.js';
import { Luck } from './luck.js';
import { blankStanding, roll, snapshot } from './solo.js';

export interface Sample {
  readonly map: GameMap;
  readonly powers: PowerSet;
  readonly games: number;
}

/**
 * The network learns what a quick search scores, and the expert scores less. This moves all the
 * estimates at each roll by the mean difference, which changes no choice. Returns the first move.
 */
export function calibrate(network: Network, sample: Sample, dice: Dice): number {
  const surprises = meanSurprises(network, sample, dice);
  let shift = 0;
  for (let rolls = ROLLS - 1; rolls >= 0; rolls--) {
    shift += surprises[rolls] ?? 0;
    for (const row of [2 * rolls, 2 * rolls + 1]) {
      const at = row * STARTS + HEADS;
      network.clock[at] = (network.clock[at] ?? 0) + shift;
    }
  }
  return shift;
}

/** By rolls done: how much worse than estimated the expert's next roll turns out, luck aside. */
function meanSurprises(network: Network, { map, powers, games }: Sample, dice: Dice): Float64Array {
  const graph = graphOf(map);
  const position = new Position(graph, network);
  const luck = new Luck(graph, network);
  const means = new Float64Array(ROLLS);
  for (let game = 0; game < games; game++) {
    position.load(blankStanding(map, powers));
    while (position.rollsDone < ROLLS) {
      const before = snapshot(position);
      const expected = position.estimate();
      const drawn = roll(position, dice);
      const line = conclude(bestLine(graph, network, position, drawn));
      position.load(snapshot(position));
      for (const choice of line.choices) play(position, choice);
      const surprise = crossesOf(line) + position.estimate() - expected - luck.of(before, drawn);
      means[before.rollsDone] = (means[before.rollsDone] ?? 0) + surprise / games;
    }
  }
  return means;
}
