import { accept, refuse } from '../engine/ruling.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { openLobby, type Setup, withComputersOf } from './lobby.js';
import type { Person, Place } from './people.js';
import type { SessionRefusal, SessionRuling } from './refusals.js';
import { abandon } from './time/abandon.js';
import { mayBeReplaced } from './time/clock.js';

export const GAMES_PER_SERVER = 500;
export const GAMES_PER_HOST = 25;

/** The ways to take a channel for a new game, within the limits on a server and a host. */
export class Hosting {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  open(setup: Setup, place: Place, host: Person): SessionRuling {
    return this.changes.transaction(() => {
      const session = this.store.games.openIn(place.channelId);
      if (session) {
        return refuse({
          reason: 'channelBusy',
          session,
          idle: mayBeReplaced(
            this.changes.engineFor(session.kind),
            session,
            host.userId,
            this.changes.now(),
          ),
        });
      }
      const limit = this.limitReached(place, host);
      if (limit) return refuse(limit);
      const engine = this.changes.engineFor(setup.kind);
      return accept(this.changes.add(openLobby(engine, setup, place, host, this.changes.now())));
    });
  }

  /** Opens a lobby in the place of a game that has been idle. */
  replace(id: string, setup: Setup, place: Place, host: Person): SessionRuling {
    return this.changes.transaction(() => {
      const limit = this.limitReached(place, host);
      if (limit) return refuse(limit);
      const closed = this.changes.change(id, 'bot', (engine, session) =>
        mayBeReplaced(engine, session, host.userId, this.changes.now())
          ? abandon(engine, session)
          : refuse({ reason: 'notIdle' }),
      );
      return closed.ok ? this.open(setup, place, host) : closed;
    });
  }

  /** A new lobby with the options and computers of a game that is over. */
  rematch(id: string, place: Place, host: Person): SessionRuling {
    return this.changes.transaction(() => {
      const played = this.store.games.byId(id);
      if (played === undefined) return refuse({ reason: 'noGame' });
      const lobby = this.open(played, place, host);
      if (!lobby.ok) return lobby;
      this.changes.commit(played, { session: { ...played, rematched: true } });
      return accept(this.changes.add(withComputersOf(played, lobby.value)));
    });
  }

  private limitReached({ guildId }: Place, { userId }: Person): SessionRefusal | undefined {
    if (guildId !== null && this.store.games.idsOpenInGuild(guildId).length >= GAMES_PER_SERVER) {
      return { reason: 'serverFull', limit: GAMES_PER_SERVER };
    }
    const hosted = this.store.games.openWith(userId).filter(({ hosts }) => hosts).length;
    return hosted >= GAMES_PER_HOST
      ? { reason: 'hostingTooMany', limit: GAMES_PER_HOST }
      : undefined;
  }
}
