import { DAY, dayOf, HOUR, MINUTE } from '../../engine/time.js';
import { isStorageFault } from '../../store/sqlite/database.js';
import type { Store } from '../../store/store.js';
import { SEAT_KEPT_FOR } from '../hosting.js';
import type { Sessions } from '../sessions.js';

const TICK_MS = 250;
const BEAT_MS = 5000;
const LASTING_MS = 15_000;
// Few enough that a wave of deadlines does not keep a player waiting.
const GAMES_PER_TICK = 10;
// Long enough to take in a whole date.
const LONG_OUTAGE = 22 * HOUR;
// The westernmost server may post a date's result two and a half days after its UTC midnight.
const SEED_DAYS = 2;
const GUILD_GRACE = 30 * DAY;

export interface TimekeeperHooks {
  /** Whether players can reach the bot. */
  reachable(): boolean;
  /** The time of the games' deadlines. */
  now(): number;
  /** The machine's own time, by which an outage is measured. */
  wallTime(): number;
  /** Deadlines have moved without a change being announced. */
  onExtended(): void;
  /** The machine's time has leapt by so much, and deadlines with it. */
  onJump?(milliseconds: number): void;
  /** A few times a second, after the games that were due. */
  onTick?(): void;
  /** Every few seconds, while players can reach the bot. */
  onBeat?(): void;
  /** The database has failed for some seconds, and still does. */
  onStorageFault?(error: unknown): void;
  onError(error: unknown, gameId?: string): void;
}

/** Lets what is due happen, but only for time during which players could have moved. */
export class Timekeeper {
  private timer: NodeJS.Timeout | undefined;
  private lastBeat: number | undefined;
  private interrupted = true;
  private failingSince: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly hooks: TimekeeperHooks,
  ) {}

  get isRunning(): boolean {
    return this.hooks.reachable();
  }

  /** Whether the next tick has something to do. */
  get busy(): boolean {
    const { schedule, standings } = this.store;
    return (
      this.hooks.reachable() &&
      (schedule.due(this.hooks.now(), 1).length > 0 || standings.hasUncounted())
    );
  }

  start(): void {
    this.tick();
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  tick(): void {
    if (!this.hooks.reachable()) {
      this.interrupted = true;
      return;
    }
    try {
      this.beat();
      const now = this.hooks.now();
      for (const id of this.store.schedule.due(now, GAMES_PER_TICK)) this.attend(id, now);
      this.sessions.maintenance.countSome();
      this.hooks.onTick?.();
      this.failingSince = undefined;
    } catch (error) {
      // Once for each outage, and not four times a second.
      if (this.failingSince === undefined) this.hooks.onError(error);
      this.failingSince ??= performance.now();
      if (isStorageFault(error) && performance.now() - this.failingSince > LASTING_MS)
        this.hooks.onStorageFault?.(error);
    }
  }

  // A database that cannot be written takes no moves either, so a failed beat counts as an outage.
  private beat(): void {
    const { schedule, guilds, dailies, longIds, challenges, waitingList } = this.store;
    const time = this.hooks.wallTime();
    const gap = time - (this.lastBeat ?? schedule.lastHeartbeat() ?? time);
    if (!this.interrupted && gap >= 0 && gap < BEAT_MS) return;

    const isJump = gap < -BEAT_MS || (!this.interrupted && gap > 2 * BEAT_MS);
    const outage = isJump || (this.interrupted && gap > 0);
    const erased = this.store.transaction(() => {
      if (outage) schedule.extendAll(gap);
      schedule.beat(time);
      if (outage && gap > LONG_OUTAGE)
        this.store.seasons.addOutage({ beganAt: time - gap, endedAt: time });
      dailies.forgetBefore(dayOf(this.hooks.now()) - SEED_DAYS);
      this.store.creations.forgetDraftsBefore(this.hooks.now() - DAY);
      challenges.forgetBefore(this.hooks.now());
      waitingList.forgetBefore(this.hooks.now() - SEAT_KEPT_FOR);
      longIds.forgetBefore(this.hooks.now() - GUILD_GRACE);
      const gone = guilds.removedBefore(this.hooks.now() - GUILD_GRACE);
      for (const id of gone) guilds.erase(id);
      return gone.length > 0;
    });
    if (erased) this.store.purge();
    else this.store.checkpoint();
    this.lastBeat = time;
    this.interrupted = false;
    if (isJump && this.failingSince === undefined) this.hooks.onJump?.(gap);
    if (outage) this.hooks.onExtended();
    this.hooks.onBeat?.();
  }

  private attend(id: string, now: number): void {
    try {
      this.sessions.fallDue(id);
    } catch (error) {
      if (isStorageFault(error)) throw error;
      this.hooks.onError(error, id);
      if (this.sessions.maintenance.repair(id) === 'sound')
        this.store.schedule.putOff(id, now + MINUTE);
    }
  }
}
