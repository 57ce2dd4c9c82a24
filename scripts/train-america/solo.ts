import type { Dice } from '../../src/engine/dice.js';
import { FULL_BAG } from '../../src/games/america/computer/graph.js';
import type { Standing } from '../../src/games/america/computer/position.js';
import type { Pips } from '../../src/games/america/computer/search.js';
import { DIE_COLORS, ROLLS, ROLLS_PER_ROUND, rollsIn } from '../../src/games/america/rules/dice.js';
import type { GameMap, PowerSet } from '../../src/games/america/rules/map.js';
import { USES_PER_POWER } from '../../src/games/america/rules/sheet.js';

interface Clock {
  rollsDone: number;
  bag: number;
}

export function blankStanding(map: GameMap, powers: PowerSet): Standing {
  const extras = powers === 'all' ? USES_PER_POWER : 0;
  return {
    spans: new Uint8Array(map.areas.length),
    colorChanges: USES_PER_POWER,
    guards: extras,
    dupes: extras,
    rollsDone: ROLLS - rollsIn(map),
    bag: FULL_BAG,
  };
}

export function snapshot({
  spans,
  colorChanges,
  guards,
  dupes,
  rollsDone,
  bag,
}: Standing): Standing {
  return { spans: spans.slice(), colorChanges, guards, dupes, rollsDone, bag };
}

/** Takes two dice out of the bag, and moves the clock on. */
export function roll(clock: Clock, dice: Dice): Pips[] {
  const drawn = [draw(clock, dice), draw(clock, dice)];
  if (++clock.rollsDone % ROLLS_PER_ROUND === 0) clock.bag = FULL_BAG;
  return drawn;
}

function draw(clock: Clock, dice: Dice): Pips {
  for (;;) {
    const color = dice.pick(DIE_COLORS.length);
    if ((clock.bag & (1 << color)) === 0) continue;
    clock.bag ^= 1 << color;
    return { color, value: dice.pick(6) + 1 };
  }
}
