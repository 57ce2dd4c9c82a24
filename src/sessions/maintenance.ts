import type { Engine } from '../engine/engine.js';
import { replay } from '../engine/log.js';
import { accept } from '../engine/ruling.js';
import { countEarlierGames } from '../standings/counting.js';
import type { Session } from '../store/games/session.js';
import { isStorageFault } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { withoutDeparted } from './departed.js';
import { leave } from './play.js';

export type Repair = 'sound' | 'rebuilt' | 'closed';

/** A game that is no longer stored, and the message that still shows it. */
export interface ErasedGame {
  readonly session: Session;
  readonly messageId: string | null;
}

/** Mends games that cannot be read, erases people from theirs, and recounts results. */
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
    store.tournaments.wakeFor(id, changes.now());
    return 'closed';
  }

  /** Checks what a failed request may have read: the channel's game, and the person's own. */
  repairFor(channelId: string, userId: string): Repair {
    const { games } = this.store;
    const ids = [games.idOpenIn(channelId) ?? [], games.openWith(userId).map(({ id }) => id)];
    const repairs = ids.flat().map((id) => this.repair(id));
    return repairs.find((done) => done !== 'sound') ?? 'sound';
  }

  /** Takes the person out of their open games, and erases them from all. Returns the open ones that went with them. */
  forget(userId: string): ErasedGame[] {
    const { store, changes } = this;
    const erased = changes.transaction(() => {
      const left = store.games.openWith(userId).flatMap(({ id }) => {
        if (this.repair(id) === 'closed') return [];
        const ruling = changes.change(id, 'person', (engine, session) =>
          leave(engine, session, userId),
        );
        return ruling.ok ? { session: ruling.value, messageId: store.tableMessages.idOf(id) } : [];
      });
      for (const id of store.games.departedBy(userId))
        changes.change(id, 'bot', (_, lobby) =>
          accept({ session: withoutDeparted(lobby, userId) }),
        );
      for (const subject of store.tournaments.enteredBy(userId))
        store.posts.touch({ kind: 'tournament', subject }, changes.now());
      store.people.erase(userId);
      return left.filter(({ session }) => store.games.withoutState(session.id) === undefined);
    });
    store.purge();
    return erased;
  }

  /** Empties a server's boards at these games, and begins to count its results again. */
  recount(guildId: string, engines: readonly Engine[]): void {
    for (const { kind } of engines) this.store.standings.uncount(guildId, kind);
    this.countSome();
  }

  countSome(): void {
    countEarlierGames(this.store, this.changes.engines);
  }
}

function readAll(engine: Engine, { status, state, seats, options }: Session): void {
  engine.weight(options, seats.length);
  if (status !== 'playing') return;
  if (state === null) throw new Error('A game under way has no state');
  engine.awaited(state);
  for (const seat of seats.keys()) engine.view(state, seat);
}
