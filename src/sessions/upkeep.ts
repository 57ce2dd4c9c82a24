import type { Store } from '../store/store.js';
import type { Ledger } from './ledger.js';
import { leave } from './play.js';
import { type Repair, repair } from './repair.js';

/** Mends games that cannot be read, and erases people from theirs. */
export class Upkeep {
  constructor(
    private readonly store: Store,
    private readonly ledger: Ledger,
  ) {}

  repair(id: string): Repair {
    return repair(this.store, this.ledger, id);
  }

  /** Checks what a failed request may have read: the channel's game, and the person's own. */
  repairFor(channelId: string, userId: string): Repair {
    const { games } = this.store;
    const ids = [games.idOpenIn(channelId) ?? [], games.openWith(userId).map(({ id }) => id)];
    const repairs = ids.flat().map((id) => this.repair(id));
    return repairs.find((done) => done !== 'sound') ?? 'sound';
  }

  /** Takes the person out of their open games, and erases them from all. */
  forget(userId: string): void {
    this.ledger.together(() => {
      for (const { id } of this.store.games.openWith(userId)) {
        if (this.repair(id) === 'closed') continue;
        this.ledger.change(id, 'person', (engine, session) => leave(engine, session, userId));
      }
      this.store.people.erase(userId);
    });
  }
}
