import type { Level } from '../../../../src/engine/engine.js';
import { playOut } from '../../../../src/engine/simulation.js';
import type { Step } from '../../../../src/games/golf/computer/review.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';

/** A game between computers on random holes, as a review takes it. */
export function historyOf(
  seed: string,
  levels: readonly Level[],
  { holes = 2, rulesVersion = golfEngine.rulesVersion } = {},
): { states: Game[]; steps: Step[] } {
  const states: Game[] = [];
  const steps: Step[] = [];
  const match = { seed, levels, options: { holes, course: 'random' } } as const;
  playOut({ ...golfEngine, rulesVersion }, match, (before, move, after) => {
    if (states.length === 0) states.push(before);
    states.push(after);
    steps.push({ seat: before.active, move });
  });
  return { states, steps };
}
