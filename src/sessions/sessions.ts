import type { Engine, Level, Seat } from '../engine/engine.js';
import { accept, refuse } from '../engine/ruling.js';
import type { Session } from '../store/games/session.js';
import { isStorageFault } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';
import { type ChangeListener, Changes, type Judge } from './changes.js';
import { Dailies } from './dailies.js';
import { hasWaitedLong, holdingUp } from './fairness.js';
import { Hosting } from './hosting.js';
import { finishAlone } from './latecomers.js';
import { dismissComputer, join, seatComputer } from './lobby.js';
import { Maintenance } from './maintenance.js';
import { closeEarly } from './own-pace.js';
import { type Actor, catchingUp, type Person, seatOf } from './people.js';
import { depart, enter, leave, type Stamp, seatToMove, stop, takeHint, unlogged } from './play.js';
import type { SessionRuling } from './refusals.js';
import { fallDue, withPresence, withStir } from './time/timeouts.js';
import { propose, second } from './votes.js';

/** All that can be done to an open game. Each action is judged and committed in one transaction. */
export class Sessions {
  readonly hosting: Hosting;
  readonly dailies: Dailies;
  readonly maintenance: Maintenance;
  private readonly changes: Changes;

  constructor(
    private readonly store: Store,
    engines: readonly Engine[],
    now: () => number = Date.now,
  ) {
    this.changes = new Changes(store, engines, now);
    this.hosting = new Hosting(store, this.changes);
    this.dailies = new Dailies(store, this.changes);
    this.maintenance = new Maintenance(store, this.changes);
  }

  onChange(listener: ChangeListener): void {
    this.changes.onChange(listener);
  }

  /** For changes that go together. None is announced until all are committed. */
  transaction<Value>(work: () => Value): Value {
    return this.changes.transaction(work);
  }

  engineFor(kind: string): Engine {
    return this.changes.engineFor(kind);
  }

  byId(id: string): Session | undefined {
    return this.store.games.byId(id);
  }

  openIn(channelId: string): Session | undefined {
    return this.store.games.openIn(channelId);
  }

  join(id: string, person: Person): SessionRuling {
    return this.change(id, (engine, session) => join(engine, session, person));
  }

  seatComputer(id: string, actor: Actor, level: Level): SessionRuling {
    return this.change(id, (engine, session) => seatComputer(engine, session, actor, level));
  }

  dismissComputer(id: string, actor: Actor): SessionRuling {
    return this.change(id, (_, session) => unlogged(dismissComputer(session, actor)));
  }

  begin(id: string, actor: Actor): SessionRuling {
    return this.hosting.begin(id, actor);
  }

  /** Ends a game that everyone plays at their own pace, with its result. */
  closeEarly(id: string, actor: Pick<Actor, 'userId' | 'moderator'>): SessionRuling {
    return this.change(id, (engine, session) =>
      session.pace === 'own' ? closeEarly(engine, session, actor) : refuse({ reason: 'noGame' }),
    );
  }

  finishAlone(id: string, userId: string): SessionRuling {
    return finishAlone(this.store, this.changes, id, userId);
  }

  leave(id: string, userId: string): SessionRuling {
    return this.change(id, (engine, session) => leave(engine, session, userId));
  }

  end(id: string, actor: Actor): SessionRuling {
    return this.change(id, (engine, session) => propose(engine, session, actor, null));
  }

  kick(id: string, actor: Actor, userId: string): SessionRuling {
    return this.change(id, (engine, session) => {
      const seat = seatOf(session, userId);
      if (seat === null) return refuse({ reason: 'targetNotSeated' });
      const own = seatOf(session, actor.userId);
      const late = hasWaitedLong(session, this.changes.now()) ? holdingUp(engine, session) : [];
      if (late.includes(seat) && own !== null && !late.includes(own))
        return depart(engine, session, seat, 'timedOut');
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
      // A latecomer does not start the clock again on others who are away.
      const isBehind = catchingUp(engine, session).includes(seat.value);
      const present = isBehind ? session : withPresence(session, userId);
      return enter(engine, present, { kind: 'move', seat: seat.value, move });
    });
  }

  /** Notes that a player is at the game, though they have made no move, so that they are not pinged. */
  stir(session: Session, seat: Seat): void {
    if (!session.clock?.idle.includes(seat)) return;
    try {
      this.changes.change(session.id, 'bot', (_, latest) =>
        accept({ session: withStir(latest, seat) }),
      );
    } catch (error) {
      // A database that cannot be written must not keep a player from looking.
      if (!isStorageFault(error)) throw error;
    }
  }

  /** For a computer's move or a planned one. Refused if the game has moved on meanwhile. */
  playForComputer(id: string, { seat, step }: Stamp, move: object): SessionRuling {
    return this.changes.change(id, 'bot', (engine, session) =>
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
    return this.changes.change(id, 'bot', (engine, session) =>
      fallDue(engine, session, this.changes.now()),
    );
  }

  /** For a game whose channel is gone. That is nobody's fault, so it leaves no result. */
  close(id: string): SessionRuling {
    return this.changes.change(id, 'bot', (_, session) => accept(stop(session)));
  }

  /** For a server that has removed the bot: its clocks stop, in case it is invited back. */
  pauseAllIn(guildId: string): void {
    for (const id of this.store.games.idsOpenInGuild(guildId)) {
      this.changes.change(id, 'bot', (_, session) =>
        session.clock === null || session.pace === 'own' || session.tournamentId !== null
          ? refuse({ reason: 'notPaused' })
          : accept({ session: { ...session, paused: true } }),
      );
    }
  }

  private change(id: string, judge: Judge): SessionRuling {
    return this.changes.change(id, 'person', judge);
  }
}
