import type { Engine, Level, Seat } from '../game/engine.js';
import { accept, refuse } from '../game/ruling.js';
import type { Session } from '../store/session.js';
import type { Store } from '../store/store.js';
import { Dailies } from './dailies.js';
import { Hosting } from './hosting.js';
import { type ChangeListener, type Judge, Ledger } from './ledger.js';
import { begin, dismissComputer, join, seatComputer } from './lobby.js';
import { propose, second } from './motions.js';
import { type Actor, type Person, seatOf } from './people.js';
import { type Change, enter, leave, type Stamp, seatToMove, stop, takeHint } from './play.js';
import type { SessionRuling } from './refusals.js';
import { fallDue, withPresence } from './timeouts.js';
import { Upkeep } from './upkeep.js';

/** All that can be done to an open game. Each deed is judged and committed in one transaction. */
export class Sessions {
  readonly hosting: Hosting;
  readonly dailies: Dailies;
  readonly upkeep: Upkeep;
  private readonly ledger: Ledger;

  constructor(
    private readonly store: Store,
    engines: readonly Engine[],
    now: () => number = Date.now,
  ) {
    this.ledger = new Ledger(store, engines, now);
    this.hosting = new Hosting(store, this.ledger);
    this.dailies = new Dailies(store, this.ledger);
    this.upkeep = new Upkeep(store, this.ledger);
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
    return this.change(id, (engine, session) => leave(engine, session, userId));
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

  private change(id: string, judge: Judge): SessionRuling {
    return this.ledger.change(id, 'person', judge);
  }
}

function unlogged(ruling: SessionRuling): SessionRuling<Change> {
  return ruling.ok ? accept({ session: ruling.value }) : ruling;
}
