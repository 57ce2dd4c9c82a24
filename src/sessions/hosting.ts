import { itemAt } from '../engine/lists.js';
import { accept, refuse } from '../engine/ruling.js';
import { HOUR } from '../engine/time.js';
import type { Tournament } from '../store/events/tournaments.js';
import type { Session } from '../store/games/session.js';
import { isOver } from '../store/games/session.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import type { Venue } from './lobby.js';
import { begin, openLobby, type Setup, withComputersOf } from './lobby.js';
import type { Actor, Person, Place } from './people.js';
import { occupantFor } from './people.js';
import { unlogged } from './play.js';
import type { SessionRefusal, SessionRuling } from './refusals.js';
import { withUnplayedDeal } from './solos.js';
import { abandon } from './time/abandon.js';
import { mayBeReplaced } from './time/clock.js';

export const GAMES_PER_SERVER = 500;
export const GAMES_PER_HOST = 25;
/** After a game, so that nobody is seated in its rematch long after they have gone. */
export const SEAT_KEPT_FOR = HOUR;

/** The ways to take a channel for a new game, within the limits on a server and a host. */
export class Hosting {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  /** `prepare` may seat others. A game at everyone's own pace has no lobby, and begins at once. */
  open(
    setup: Setup,
    venue: Venue,
    host: Person,
    prepare = (lobby: Session): Session => lobby,
  ): SessionRuling {
    const { changes } = this;
    return changes.transaction(() => {
      const refusal = this.channelTaken(venue, host) ?? this.limitReached(venue, host);
      if (refusal) return refuse(refusal);
      const engine = changes.engineFor(setup.kind);
      const lobby = this.add(prepare(openLobby(engine, setup, venue, host, changes.now())));
      return setup.pace === 'own'
        ? this.begin(lobby.id, { ...host, moderator: true })
        : accept(lobby);
    });
  }

  begin(id: string, actor: Pick<Actor, 'userId' | 'moderator'>): SessionRuling {
    return this.changes.change(id, 'person', (engine, session) => {
      const deal = (): Session => withUnplayedDeal(this.store, this.changes, engine, session);
      return unlogged(begin(engine, session, actor, deal));
    });
  }

  /** Seats the two, and begins. */
  openDuel(setup: Setup, venue: Venue, host: Person, rival: Person): SessionRuling {
    return this.changes.transaction(() => {
      const lobby = this.open(setup, venue, host, (empty) => withSeated(empty, [rival]));
      return lobby.ok ? this.begin(lobby.value.id, { ...host, moderator: false }) : lobby;
    });
  }

  /** Seats these people in a thread, and begins. A tournament is held to no limit on games or seats. */
  openForTournament(tournament: Tournament, options: object, people: readonly Person[]): string {
    const { id: tournamentId, kind, pace, guildId, channelId: cardChannelId, locale } = tournament;
    const [host, guests] = [{ ...itemAt(people, 0), locale }, people.slice(1)];
    const venue = { guildId, channelId: null, cardChannelId };
    const lobby = openLobby(
      this.changes.engineFor(kind),
      { kind, options, pace },
      venue,
      host,
      this.changes.now(),
    );
    const { id } = this.add({ ...withSeated(lobby, guests), tournamentId });
    this.begin(id, { ...host, moderator: true });
    return id;
  }

  /** The thread of a game's card has been made. */
  moveInto(id: string, channelId: string): SessionRuling {
    return this.changes.change(id, 'bot', (_, session) =>
      accept({ session: { ...session, channelId } }),
    );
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

  /** A new lobby with the options and computers of a game that is over, and those who have waited for it. */
  rematch(id: string, place: Place, host: Person): SessionRuling {
    const { store, changes } = this;
    return changes.transaction(() => {
      const played = store.games.byId(id);
      if (played === undefined) return refuse({ reason: 'noGame' });
      if (played.tournamentId !== null) return refuse({ reason: 'inTournament' });
      const { maxSeats } = changes.engineFor(played.kind);
      const waiting = store.waitingList.of(id).filter(({ userId }) => userId !== host.userId);
      const rematch = this.open(played, place, host, (lobby) => {
        const full = withComputersOf(played, withSeated(lobby, waiting));
        return { ...full, seats: full.seats.slice(0, maxSeats) };
      });
      if (!rematch.ok) return rematch;
      store.waitingList.clear(id);
      changes.commit(played, { session: { ...played, rematched: true } });
      return rematch;
    });
  }

  /** One seat is left for whoever opens the rematch. */
  waitForRematch(id: string, person: Person): SessionRuling {
    const { games, waitingList } = this.store;
    return this.changes.transaction(() => {
      const session = games.byId(id);
      if (session === undefined) return refuse({ reason: 'noGame' });
      if (isOver(session)) return refuse({ reason: 'gameOver' });
      const others = waitingList.of(id).filter(({ userId }) => userId !== person.userId);
      if (others.length >= this.changes.engineFor(session.kind).maxSeats - 1)
        return refuse({ reason: 'waitingListFull' });
      waitingList.add(id, person);
      return accept(session);
    });
  }

  private add(lobby: Session): Session {
    const added = this.changes.add(lobby);
    const { id, guildId, locale, cardChannelId: channelId } = lobby;
    if (channelId !== null)
      this.store.posts.add(
        { kind: 'card', subject: id },
        { guildId, channelId, locale },
        this.changes.now(),
      );
    return added;
  }

  private channelTaken({ channelId }: Venue, { userId }: Person): SessionRefusal | undefined {
    const session = channelId === null ? undefined : this.store.games.openIn(channelId);
    if (session === undefined) return undefined;
    const engine = this.changes.engineFor(session.kind);
    return {
      reason: 'channelBusy',
      session,
      idle: mayBeReplaced(engine, session, userId, this.changes.now()),
    };
  }

  private limitReached({ guildId }: Venue, { userId }: Person): SessionRefusal | undefined {
    if (guildId !== null && this.store.games.idsOpenInGuild(guildId).length >= GAMES_PER_SERVER) {
      return { reason: 'serverFull', limit: GAMES_PER_SERVER };
    }
    const hosted = this.store.games.openWith(userId).filter(({ hosts }) => hosts).length;
    return hosted >= GAMES_PER_HOST
      ? { reason: 'hostingTooMany', limit: GAMES_PER_HOST }
      : undefined;
  }
}

function withSeated(lobby: Session, people: readonly Person[]): Session {
  return { ...lobby, seats: [...lobby.seats, ...people.map(occupantFor)] };
}
