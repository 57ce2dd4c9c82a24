import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '../src/engine/lists.js';
import { playing } from '../src/engine/simulation.js';
import type { Thought } from '../src/engine/thought.js';
import { americaEngine } from '../src/games/america/engine.js';
import { MAPS } from '../src/games/america/maps/maps.js';
import { analyse } from '../src/games/america/review/analysis.js';
import { historyOf } from '../src/games/america/review/history.js';
import { ROLLS } from '../src/games/america/rules/dice.js';
import { golfEngine } from '../src/games/golf/engine.js';
import { Thinker } from '../src/sessions/computers/thinker.js';
import { type Report, table } from './benchmark.js';

const AT_ONCE = 20;

interface Subject {
  readonly name: string;
  /** How many of the things named are in one thought. */
  readonly units: number;
  thought(seed: string): Thought<unknown>;
}

const SUBJECTS: readonly Subject[] = [
  ...MAPS.flatMap(({ id: map }) =>
    (['all', 'color-change'] as const).map((powers) => ({
      name: `A roll: ${map}, ${powers}`,
      units: ROLLS,
      thought: (seed: string) =>
        playing(americaEngine, {
          seed,
          options: { map, powers, confirm: false },
          levels: ['expert'],
        }),
    })),
  ),
  {
    name: 'A hole of golf, two experts',
    units: 4,
    thought: (seed) =>
      playing(golfEngine, {
        seed,
        options: { holes: 4, course: 'designed' },
        levels: ['expert', 'expert'],
      }),
  },
  { name: 'A game and its review', units: 1, thought: review },
];

/** Experts in twenty games at once, from a cold start, while the event loop's turns are timed. */
export async function benchThinking(): Promise<Report> {
  const thinker = new Thinker();
  const figures = [];
  for (const { name, units, thought } of SUBJECTS) {
    let busy = true;
    const start = performance.now();
    const games = Promise.all(range(AT_ONCE).map((n) => thinker.think(thought(`thinking ${n}`))));
    const done = games.finally(() => {
      busy = false;
    });
    let longestStallMs = 0;
    for (let last = start; busy; last = performance.now()) {
      await nextTurn();
      longestStallMs = Math.max(longestStallMs, performance.now() - last);
    }
    await done;
    figures.push({ name, meanMs: (performance.now() - start) / AT_ONCE / units, longestStallMs });
  }
  const rows = figures.map(({ name, meanMs, longestStallMs }) => [
    name,
    meanMs.toFixed(1),
    longestStallMs.toFixed(1),
  ]);
  return { figures, text: table([['The expert', 'Mean ms', 'Longest stall ms'], ...rows]) };
}

function* review(seed: string): Thought<unknown> {
  const options = { map: 'usa', powers: 'all', confirm: false } as const;
  const { state, log } = yield* playing(americaEngine, { seed, options, levels: ['easy'] });
  return yield* analyse(state, (yield* historyOf(state, log, 0)).played);
}
