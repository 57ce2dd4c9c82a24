import { REGIONS } from '../../src/games/america/computer/graph.js';
import { HEADS, type Network, UNITS } from '../../src/games/america/computer/network.js';
import type { Position } from '../../src/games/america/computer/position.js';

/** The shares of the time between which a hidden unit should fire. */
const [RARELY, MOSTLY] = [0.12, 0.7];

/**
 * Left alone, most hidden units drift to firing always or never, and are wasted. This counts their
 * firings at one time of the game, and nudges those back.
 */
export class FiringRates {
  private readonly units = new Float64Array(UNITS);
  private readonly heads = new Float64Array(HEADS);
  private positions = 0;

  /** The position must just have been estimated. */
  count({ sums, heads }: Position): void {
    const { units } = this;
    this.positions++;
    for (let region = 0, at = 0; region < REGIONS; region++) {
      for (let unit = 0; unit < units.length; unit++, at++) {
        units[unit] = (units[unit] ?? 0) + Number((sums[at] ?? 0) > 0);
      }
    }
    for (let head = 0; head < heads.length; head++) {
      this.heads[head] = (this.heads[head] ?? 0) + Number((heads[head] ?? 0) > 0);
    }
  }

  restore({ region, clock }: Network, rollsDone: number, rate: number): void {
    const nudge = (table: Float64Array, row: number, counts: Float64Array, of: number): void => {
      for (let index = 0; index < counts.length; index++) {
        const share = (counts[index] ?? 0) / of;
        const lacking = Math.min(Math.max(share, RARELY), MOSTLY) - share;
        table[row + index] = (table[row + index] ?? 0) + rate * lacking;
      }
    };
    for (let row = 4 * rollsDone; row < 4 * (rollsDone + 1); row++) {
      nudge(region, row * UNITS, this.units, this.positions * REGIONS);
    }
    for (let row = 2 * rollsDone; row < 2 * (rollsDone + 1); row++) {
      nudge(clock, row * (HEADS + 1), this.heads, this.positions);
    }
  }
}
