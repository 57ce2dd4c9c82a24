import type { Engine } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import { playing } from '../engine/simulation.js';
import type { Thinker } from '../sessions/computers/thinker.js';
import type { Challenge } from '../store/games/dailies.js';
import { whenUnlocked } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';

/** A game that has a daily challenge. */
export interface DailyGame {
  readonly engine: Engine;
  readonly options: object;
}

/** Has the expert play each day's dice, for everyone to measure themselves by. */
export class DailyExpert {
  /** Those that are being played, and any that the expert has failed at. */
  private readonly taken = new Set<string>();
  private playing = 0;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly games: readonly DailyGame[],
    private readonly thinker: Thinker,
    private readonly onError: (error: unknown) => void,
  ) {}

  get busy(): boolean {
    return this.playing > 0 || this.waiting().length > 0;
  }

  playNew(): void {
    for (const { challenge, game } of this.waiting()) {
      const { seed } = challenge;
      this.taken.add(seed);
      this.playing++;
      this.thinker
        .think(playing(game.engine, { seed, options: game.options, levels: ['expert'] }))
        .then(async ({ outcome }) => {
          const { score } = itemAt(outcome.finishes, 0);
          await whenUnlocked(
            () => this.stopped || this.store.dailies.setExpertScore(challenge, score),
          );
          this.taken.delete(seed);
        })
        .catch(this.onError)
        .finally(() => this.playing--);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private waiting(): { challenge: Challenge & { seed: string }; game: DailyGame }[] {
    return this.store.dailies.withoutExpert().flatMap((challenge) => {
      const game = this.games.find(({ engine }) => engine.kind === challenge.kind && engine.think);
      return game && !this.taken.has(challenge.seed) ? { challenge, game } : [];
    });
  }
}
