import type { Engine, Level, Seat } from '../game/engine.js';
import { accept, refuse } from '../game/ruling.js';
import type { Session } from '../store/session.js';
import type { Store } from '../store/store.js';
import { mayBeReplaced } from './clock.js';
import { Dailies } from './dailies.js';
import { type ChangeListener, type Judge, Ledger } from './ledger.js';
import {
  begin,
  dismissComputer,
  join,
  openLobby,
  type Setup,
  seatComputer,
  withComputersOf,
} from './lobby.js';
import { propose, second } from './motions.js';
import { type Actor, type Person, type Place, seatOf } from './people.js';
import {
  abandon,
  type Change,
  depart,
  enter,
  type Stamp,
  seatToMove,
  stop,
  takeHint,
} from './play.js';
import type { SessionRefusal, SessionRuling } from './refusals.js';
import { type Repair, repair } from './repair.js';
import { fallDue, withPresence } from './timeouts.js';

export const GAMES_PER_SERVER = 500;
export const GAMES_PER_HOST = 25;

/** All that can be done to a game. Each deed is judged and committed in one transaction. */
export class Sessions {
  readonly dailies: Dailies;
  private readonly ledger: Ledger;

  constructor(
    private readonly store: Store,
    engines: readonly Engine[],
    now: () => number = Date.now,
  ) {
    this.ledger = new Ledger(store, engines, now);
    this.dailies = new Dailies(store, this.ledger);
  }

  onChange(listener: ChangeListener): void {
    this.ledger.onChange(listener);
  }

  engineFor(kind: string): Engine {
    return this.ledger.engineFor(kind);
  }

  byId(id: string): Session | undefined {
    return this.store.games.byId(id);
  }

  openIn(channelId: string): Session | undefined {
    return this.store.games.openIn(channelId);
  }

  lastFinishedIn(channelId: string, kind: string): Session | undefined {
    return this.store.games.lastFinishedIn(channelId, kind);
  }

  open(setup: Setup, place: Place, host: Person): SessionRuling {
    return this.ledger.together(() => {
      const session = this.openIn(place.channelId);
      if (session) {
        return refuse({
          reason: 'channelBusy',
          session,
          idle: mayBeReplaced(session, this.ledger.now()),
        });
      }
      const limit = this.limitReached(place, host);
      if (limit) return refuse(limit);
      const engine = this.ledger.engineFor(setup.kind);
      return accept(this.ledger.add(openLobby(engine, setup, place, host, this.ledger.now())));
    });
  }

  /** Opens a lobby in the place of a game that has been idle. */
  replace(id: string, setup: Setup, place: Place, host: Person): SessionRuling {
    return this.ledger.together(() => {
      const limit = this.limitReached(place, host);
      if (limit) return refuse(limit);
      const closed = this.ledger.change(id, 'bot', (engine, session) =>
        mayBeReplaced(session, this.ledger.now())
          ? abandon(engine, session)
          : refuse({ reason: 'notIdle' }),
      );
      return closed.ok ? this.open(setup, place, host) : closed;
    });
  }

  /** A new lobby with the options and computers of a game that is over. */
  rematch(id: string, place: Place, host: Person): SessionRuling {
    return this.ledger.together(() => {
      const played = this.byId(id);
      if (played === undefined) return refuse({ reason: 'noGame' });
      const lobby = this.open(played, place, host);
      if (!lobby.ok) return lobby;
      this.ledger.commit(played, { session: { ...played, rematched: true } });
      return accept(this.ledger.add(withComputersOf(played, lobby.value)));
    });
  }

  join(id: string, person: Person): SessionRuling {
    return this.change(id, (engine, session) => unlogged(join(engine, session, person)));
  }

  seatComputer(id: string, actor: Actor, level: Level, name: string): SessionRuling {
    return this.change(id, (engine, session) =>
      unlogged(seatComputer(engine, session, actor, level, name)),
    );
  }

  dismissComputer(id: string, actor: Actor): SessionRuling {
    return this.change(id, (_, session) => unlogged(dismissComputer(session, actor)));
  }

  begin(id: string, actor: Actor): SessionRuling {
    return this.change(id, (engine, session) => unlogged(begin(engine, session, actor)));
  }

  leave(id: string, userId: string): SessionRuling {
    return this.change(id, (engine, session) => {
      const seat = seatOf(session, userId);
      return seat === null
        ? refuse({ reason: 'notSeated' })
        : depart(engine, session, seat, 'left');
    });
  }

  end(id: string, actor: Actor): SessionRuling {
    return this.change(id, (engine, session) => propose(engine, session, actor, null));
  }

  kick(id: string, actor: Actor, userId: string): SessionRuling {
    return this.change(id, (engine, session) => {
      const seat = seatOf(session, userId);
      if (seat === null) return refuse({ reason: 'targetNotSeated' });
      return propose(engine, session, actor, seat);
    });
  }

  vote(id: string, actor: Actor, kick: Seat | null): SessionRuling {
    return this.change(id, (engine, session) => second(engine, session, actor, kick));
  }

  play(id: string, userId: string, move: object, stamp?: Stamp): SessionRuling {
    return this.change(id, (engine, session) => {
      const seat = seatToMove(engine, session, userId, stamp);
      if (!seat.ok) return seat;
      return enter(engine, withPresence(session, userId), { kind: 'move', seat: seat.value, move });
    });
  }

  /** Refused if the game has moved on while the computer thought. */
  playForComputer(id: string, { seat, step }: Stamp, move: object): SessionRuling {
    return this.ledger.change(id, 'bot', (engine, session) =>
      session.state !== null && !session.paused && engine.step(session.state, seat) === step
        ? enter(engine, session, { kind: 'move', seat, move })
        : refuse({ reason: 'staleButton' }),
    );
  }

  takeHint(id: string, userId: string): SessionRuling {
    return this.change(id, (engine, session) => takeHint(engine, session, userId));
  }

  resume(id: string, userId: string): SessionRuling {
    return this.change(id, (_, session) => {
      if (seatOf(session, userId) === null) return refuse({ reason: 'notSeated' });
      return session.paused
        ? accept({ session: withPresence(session, userId) })
        : refuse({ reason: 'notPaused' });
    });
  }

  fallDue(id: string): SessionRuling {
    return this.ledger.change(id, 'bot', (engine, session) =>
      fallDue(engine, session, this.ledger.now()),
    );
  }

  /** For a game whose channel is gone. That is nobody's fault, so it leaves no result. */
  close(id: string): SessionRuling {
    return this.ledger.change(id, 'bot', (_, session) => accept(stop(session)));
  }

  /** For a server that has removed the bot: its clocks stop, in case it is invited back. */
  pauseAllIn(guildId: string): void {
    for (const id of this.store.games.idsOpenInGuild(guildId)) {
      this.ledger.change(id, 'bot', (_, session) =>
        session.clock === null
          ? refuse({ reason: 'notPaused' })
          : accept({ session: { ...session, paused: true } }),
      );
    }
  }

  repair(id: string): Repair {
    return repair(this.store, this.ledger, id);
  }

  /** Checks what a failed request may have read: the channel's game, and the person's own. */
  repairFor(channelId: string, userId: string): Repair {
    const { games } = this.store;
    const ids = [games.idOpenIn(channelId) ?? [], games.openWith(userId).map(({ id }) => id)];
    return (
      ids
        .flat()
        .map((id) => this.repair(id))
        .find((done) => done !== 'sound') ?? 'sound'
    );
  }

  /** Takes the person out of their open games, and erases them from all. */
  forget(userId: string): void {
    this.ledger.together(() => {
      for (const { id } of this.store.games.openWith(userId)) {
        if (this.repair(id) !== 'closed') this.leave(id, userId);
      }
      this.store.people.erase(userId);
    });
  }

  private change(id: string, judge: Judge): SessionRuling {
    return this.ledger.change(id, 'person', judge);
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

function unlogged(ruling: SessionRuling): SessionRuling<Change> {
  return ruling.ok ? accept({ session: ruling.value }) : ruling;
}
