import { DAY, dayOf, MINUTE } from '../../engine/time.js';
import { isStorageFault } from '../../store/sqlite/database.js';
import type { Store } from '../../store/store.js';
import type { Sessions } from '../sessions.js';
import { DAILY_OVERTIME } from './clock.js';

const TICK_MS = 250;
const BEAT_MS = 5000;
// Few enough that a wave of deadlines does not keep a player waiting.
const GAMES_PER_TICK = 10;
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
  /** Every few seconds, while players can reach the bot. */
  onBeat?(): void;
  onError(error: unknown, gameId?: string): void;
}

/** Lets what is due happen, but only for time during which players could have moved. */
export class Timekeeper {
  private timer: NodeJS.Timeout | undefined;
  private lastBeat: number | undefined;
  private interrupted = true;
  private failing = false;

  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly hooks: TimekeeperHooks,
  ) {}

  /** Whether the next tick has something to do. */
  get busy(): boolean {
    return this.hooks.reachable() && this.store.schedule.due(this.hooks.now(), 1).length > 0;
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
      this.failing = false;
    } catch (error) {
      // Once for each outage, and not four times a second.
      if (!this.failing) this.hooks.onError(error);
      this.failing = true;
    }
  }

  // A database that cannot be written takes no moves either, so a failed beat counts as an outage.
  private beat(): void {
    const { schedule, guilds, dailies, longIds } = this.store;
    const time = this.hooks.wallTime();
    const gap = time - (this.lastBeat ?? schedule.lastHeartbeat() ?? time);
    if (!this.interrupted && gap >= 0 && gap < BEAT_MS) return;

    const outage = gap > (this.interrupted ? 0 : 2 * BEAT_MS);
    this.store.transaction(() => {
      if (outage) schedule.extendAll(gap);
      schedule.beat(time);
      dailies.forgetBefore(dayOf(this.hooks.now() - DAILY_OVERTIME));
      longIds.forgetBefore(this.hooks.now() - GUILD_GRACE);
      for (const id of guilds.removedBefore(this.hooks.now() - GUILD_GRACE)) guilds.erase(id);
    });
    this.lastBeat = time;
    this.interrupted = false;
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
