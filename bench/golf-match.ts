import type { Engine } from '../src/engine/engine.js';
import { simulate } from '../src/engine/simulation.js';
import type { Thought } from '../src/engine/thought.js';
import type { Tactics } from '../src/games/golf/computer/costs/tactics.js';
import { MATCH_PLAY } from '../src/games/golf/computer/costs/tactics.js';
import { advise } from '../src/games/golf/computer/expert/expert.js';
import { type Golf, golfEngine } from '../src/games/golf/engine.js';
import { type Report, table } from './benchmark.js';

const GAMES = 2000;
const SEED = 'match-play';
const TARGET = 0.53;

/** Plays each hole for its points alone, move for move as the expert of 7f4f826 does. */
const HOLE_BY_HOLE: Tactics = {
  name: 'hole by hole',
  cards: {
    'foot-wedge': { worth: 0.6, patience: 3 },
    rake: { worth: 0.08, patience: 3 },
    chainsaw: { worth: 0.1, patience: 3 },
    fore: { worth: 0.6, patience: 3 },
    mulligan: { worth: 0.8, patience: 3 },
    'full-send': { worth: 0.5, patience: 3 },
    gust: { worth: 0.5, patience: 3 },
    'second-wind': { worth: 0.35, patience: 3 },
    'dead-stop': { worth: 0.6, patience: 3 },
    backspin: { worth: 0.6, patience: 3 },
    topspin: { worth: 0.6, patience: 3 },
    'free-drop': { worth: 0.7, patience: 3 },
  },
  stumble: 0.05,
  pacePerCard: 0,
  foreRisk: 0,
  finds: 0,
  foreseesNudges: false,
  readsScorecard: false,
};

/** The expert against itself without its match play, over four designed holes. */
export function benchGolfMatch(): Report {
  const spent = { match: 0, holeByHole: 0 };
  // A simulation tells its players apart by level, so `normal` stands for the rival.
  const engine: Engine<Golf> = {
    ...golfEngine,
    *think(view, level, random): Thought<Golf['move']> {
      const isRival = level === 'normal';
      const start = performance.now();
      const { move } = yield* advise(view, random, isRival ? HOLE_BY_HOLE : MATCH_PLAY);
      spent[isRival ? 'holeByHole' : 'match'] += performance.now() - start;
      return move;
    },
  };
  const { winRate = 0, tieRate = 0 } = simulate(engine, {
    seed: SEED,
    options: { holes: null, course: 'designed' },
    games: GAMES,
    level: 'expert',
    against: 'normal',
  });
  const share = winRate + tieRate / 2;
  const stderr = Math.sqrt((winRate + tieRate / 4 - share ** 2) / (GAMES - 1));
  const slowdown = spent.match / spent.holeByHole;
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const text = table([
    [`Golf: match play against hole by hole, ${GAMES} games`, 'Now', 'At least'],
    ['Won outright', percent(winRate), ''],
    ['Tied', percent(tieRate), ''],
    ['Won, a tie as half', percent(share), percent(TARGET) + (share < TARGET ? ' MISSED' : '')],
    ['Its standard error', percent(stderr), ''],
    ["Thinking time, over the rival's", slowdown.toFixed(2), ''],
  ]);
  return { figures: { games: GAMES, winRate, tieRate, share, stderr, slowdown }, text };
}
