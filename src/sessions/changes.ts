import type { Engine } from '../engine/engine.js';
import { accept, refuse } from '../engine/ruling.js';
import { recordResults } from '../standings/counting.js';
import { isOver, type Session } from '../store/games/session.js';
import { dailyPost } from '../store/posts.js';
import type { Store } from '../store/store.js';
import { holdingUp } from './fairness.js';
import type { Change } from './play.js';
import type { SessionRuling } from './refusals.js';
import { withDeadlines } from './time/clock.js';

/** `movedOn` is whether the whole table has: to another roll or round, or into or out of play. */
export type ChangeListener = (session: Session, movedOn: boolean) => void;

type Announcement = Parameters<ChangeListener>;

export type Judge = (engine: Engine, session: Session) => SessionRuling<Change>;

/** Commits changes to games, and announces them only once they are committed. */
export class Changes {
  private readonly listeners: ChangeListener[] = [];
  private unannounced: Announcement[] | undefined;

  constructor(
    private readonly store: Store,
    readonly engines: readonly Engine[],
    readonly now: () => number,
  ) {}

  onChange(listener: ChangeListener): void {
    this.listeners.push(listener);
  }

  engineFor(kind: string): Engine {
    const engine = this.engines.find((candidate) => candidate.kind === kind);
    if (engine === undefined) throw new Error(`No engine for "${kind}"`);
    return engine;
  }

  /** One transaction, however many changes `work` makes. */
  transaction<Value>(work: () => Value): Value {
    if (this.unannounced !== undefined) return work();
    const changed: Announcement[] = [];
    this.unannounced = changed;
    let value: Value;
    try {
      value = this.store.transaction(work);
    } finally {
      this.unannounced = undefined;
    }
    for (const change of changed) for (const listener of this.listeners) listener(...change);
    return value;
  }

  /** Changes a game that is still open, if `judge` allows it. */
  change(id: string, by: 'person' | 'bot', judge: Judge): SessionRuling {
    return this.transaction(() => {
      const before = this.store.games.byId(id);
      if (before === undefined) return refuse({ reason: 'noGame' });
      if (isOver(before)) return refuse({ reason: 'gameOver' });
      const engine = this.engineFor(before.kind);
      const ruling = judge(engine, before);
      if (!ruling.ok) return ruling;
      const { session, entries } = ruling.value;
      const activeAt =
        by === 'person' && !isStillHeldUp(engine, before, session) ? this.now() : session.activeAt;
      return accept(this.commit(before, { session: { ...session, activeAt }, entries }));
    });
  }

  /** Not announced: whoever opens a lobby posts it. */
  add(lobby: Session): Session {
    const timed = withDeadlines(this.engineFor(lobby.kind), lobby, this.now());
    this.store.games.save(timed);
    return timed;
  }

  commit(before: Session, { session, entries = [] }: Change): Session {
    return this.transaction(() => {
      const engine = this.engineFor(session.kind);
      const now = this.now();
      // A rematch must not make an old game anybody's latest.
      const updatedAt = before.status === 'finished' ? before.updatedAt : now;
      const after = withDeadlines(
        engine,
        { ...session, revision: before.revision + 1, updatedAt },
        now,
      );
      this.store.games.save(after, before);
      for (const [index, entry] of entries.entries()) {
        this.store.games.append(after.id, before.logLength + index, entry, now);
      }
      if (after.status === 'finished' && before.status !== 'finished') {
        recordResults(this.store, engine, after);
        for (const guildId of after.day === null ? [] : this.store.dailies.guildsOf(after.id))
          this.store.posts.touch(dailyPost(guildId, after.day ?? 0), now);
      }
      const stageOf = ({ status, state }: Session): string =>
        `${status} ${state && engine.turn(state)}`;
      const movedOn = stageOf(after) !== stageOf(before) || after.channelId !== before.channelId;
      if (after.cardChannelId !== null && (movedOn || after.seats !== before.seats))
        this.store.posts.touch({ kind: 'card', subject: after.id }, now);
      if (
        after.tournamentId !== null &&
        (isOver(after) || after.pace === 'own') &&
        (movedOn || after.seats !== before.seats)
      )
        this.store.tournaments.wakeFor(after.id, now);
      this.unannounced?.push([after, movedOn]);
      return after;
    });
  }
}

/** Fiddling with a preference, or with a vote, does not put off the day when a stall costs the game. */
function isStillHeldUp(engine: Engine, before: Session, after: Session): boolean {
  const waitOf = (session: Session): string =>
    `${holdingUp(engine, session)} ${session.state && engine.awaited(session.state).task}`;
  return holdingUp(engine, after).length > 0 && waitOf(before) === waitOf(after);
}
