import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { leave } from './play.js';
import { type Repair, repair } from './repair.js';

/** Mends games that cannot be read, and erases people from theirs. */
export class Maintenance {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  repair(id: string): Repair {
    return repair(this.store, this.changes, id);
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
    this.changes.transaction(() => {
      for (const { id } of this.store.games.openWith(userId)) {
        if (this.repair(id) === 'closed') continue;
        this.changes.change(id, 'person', (engine, session) => leave(engine, session, userId));
      }
      this.store.people.erase(userId);
    });
  }
}
