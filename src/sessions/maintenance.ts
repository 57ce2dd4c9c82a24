import type { Engine } from '../engine/engine.js';
import { replay } from '../engine/log.js';
import type { Session } from '../store/games/session.js';
import { isStorageFault } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { leave } from './play.js';

export type Repair = 'sound' | 'rebuilt' | 'closed';

/** Mends games that cannot be read, and erases people from theirs. */
export class Maintenance {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  /**
   * A game that cannot be read must not hold its channel. It is rebuilt from its log or, failing
   * that, closed with its rows kept.
   */
  repair(id: string): Repair {
    const { store, changes } = this;
    const works = (work: () => void): boolean => {
      try {
        work();
        return true;
      } catch (error) {
        if (isStorageFault(error)) throw error;
        return false;
      }
    };
    const tryOut = (session: Session | undefined): void => {
      if (session) readAll(changes.engineFor(session.kind), session);
    };
    const rebuild = (): void => {
      const bare = store.games.withoutState(id);
      if (bare === undefined) return;
      const deal = { ...bare, seats: bare.seats.length };
      const log = store.games.log(id);
      if (log.length !== bare.logLength) throw new Error('The log has a gap');
      const state =
        bare.status === 'lobby' ? null : replay(changes.engineFor(bare.kind), deal, log);
      tryOut({ ...bare, state });
      changes.commit(bare, { session: { ...bare, state } });
    };

    if (works(() => tryOut(store.games.byId(id)))) return 'sound';
    if (works(rebuild)) return 'rebuilt';
    store.games.setAside(id);
    return 'closed';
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
    this.store.purge();
  }
}

function readAll(engine: Engine, { status, state, seats, options }: Session): void {
  engine.weight(options, seats.length);
  if (status !== 'playing') return;
  if (state === null) throw new Error('A game under way has no state');
  engine.awaited(state);
  for (const seat of seats.keys()) engine.view(state, seat);
}
