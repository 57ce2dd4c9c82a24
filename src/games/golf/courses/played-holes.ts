import type { Seat } from '../../../engine/engine.js';
import type { Deal, LogEntry } from '../../../engine/log.js';
import { statesOf } from '../../../engine/log.js';
import type { Golf } from '../engine.js';
import { golfEngine } from '../engine.js';
import type { Hole } from '../rules/course/hole.js';

export interface PlayedHole {
  readonly hole: Hole;
  /** Absent unless a player built it. */
  readonly designer: Seat | undefined;
}

/** The holes of a game, as far as they have been built. Only the log has them all. */
export function holesOf(deal: Deal<Golf>, log: readonly LogEntry<Golf>[]): PlayedHole[] {
  const holes: PlayedHole[] = [];
  for (const { hole, holeNumber, designer, options } of statesOf(golfEngine, deal, log)) {
    const isBuilt = options.course === 'designed' && !options.layout;
    if (hole.green !== null)
      holes[holeNumber - 1] ??= { hole, designer: isBuilt ? designer : undefined };
  }
  return holes;
}
