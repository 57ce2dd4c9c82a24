import type { Engine, Seat } from '../game/engine.js';
import { accept, refuse } from '../game/ruling.js';
import { resultsOf } from '../standings/results.js';
import type { Session } from '../store/session.js';
import type { Store } from '../store/store.js';
import { begin, join, openLobby } from './lobby.js';
import { propose, second } from './motions.js';
import { type Actor, type Person, type Place, seatOf } from './people.js';
import { type Change, depart, enter, type Stamp, seatToMove } from './play.js';
import type { SessionRuling } from './refusals.js';

export type ChangeListener = (session: Session) => void;

/** Every change to a game: each is judged and committed in one transaction, then announced. */
export class Sessions {
  private readonly listeners: ChangeListener[] = [];

  constructor(
    private readonly store: Store,
    private readonly engines: readonly Engine[],
    private readonly now: () => number = Date.now,
  ) {}

  onChange(listener: ChangeListener): void {
    this.listeners.push(listener);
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

  open(kind: string, options: object, place: Place, host: Person): SessionRuling {
    return this.store.transaction(() => {
      const session = this.openIn(place.channelId);
      if (session) return refuse({ reason: 'channelBusy', session });
      const lobby = openLobby(this.engineFor(kind), options, place, host, this.now());
      this.store.games.save(lobby);
      return accept(lobby);
    });
  }

  /** A new lobby with the options of a game that is over. */
  rematch(id: string, place: Place, host: Person): SessionRuling {
    const ruling = this.store.transaction((): SessionRuling<readonly [Session, Session]> => {
      const played = this.byId(id);
      if (played === undefined) return refuse({ reason: 'noGame' });
      const lobby = this.open(played.kind, played.options, place, host);
      if (!lobby.ok) return lobby;
      return accept([
        this.commit(played, { session: { ...played, rematched: true } }),
        lobby.value,
      ]);
    });
    if (!ruling.ok) return ruling;
    const [played, lobby] = ruling.value;
    this.announce(played);
    return accept(lobby);
  }

  join(id: string, person: Person): SessionRuling {
    return this.change(id, (engine, session) => unlogged(join(engine, session, person)));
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
      return seat.ok ? enter(engine, session, { kind: 'move', seat: seat.value, move }) : seat;
    });
  }

  private engineFor(kind: string): Engine {
    const engine = this.engines.find((candidate) => candidate.kind === kind);
    if (engine === undefined) throw new Error(`No engine for "${kind}"`);
    return engine;
  }

  private change(
    id: string,
    judge: (engine: Engine, session: Session) => SessionRuling<Change>,
  ): SessionRuling {
    const ruling = this.store.transaction((): SessionRuling => {
      const session = this.byId(id);
      if (session === undefined) return refuse({ reason: 'noGame' });
      if (session.status === 'finished' || session.status === 'ended') {
        return refuse({ reason: 'gameOver' });
      }
      const change = judge(this.engineFor(session.kind), session);
      return change.ok ? accept(this.commit(session, change.value)) : change;
    });
    if (ruling.ok) this.announce(ruling.value);
    return ruling;
  }

  private commit(before: Session, { session, entry }: Change): Session {
    const after = { ...session, revision: before.revision + 1, updatedAt: this.now() };
    this.store.games.save(after, before);
    if (entry === undefined) return after;

    this.store.games.append(after.id, before.logLength, entry, after.updatedAt);

    for (const result of resultsOf(this.engineFor(after.kind), after))
      this.store.results.add(result);
    return after;
  }

  private announce(session: Session): void {
    for (const listener of this.listeners) listener(session);
  }
}

function unlogged(ruling: SessionRuling): SessionRuling<Change> {
  return ruling.ok ? accept({ session: ruling.value }) : ruling;
}
