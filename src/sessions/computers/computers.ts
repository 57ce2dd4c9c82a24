import { setTimeout as sleep } from 'node:timers/promises';
import { makeSeed, seededDice } from '../../engine/dice.js';
import { computerMove, type Engine, type Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Thought } from '../../engine/thought.js';
import type { Session } from '../../store/games/session.js';
import { isStorageFault } from '../../store/sqlite/database.js';
import type { Sessions } from '../sessions.js';
import type { Thinker } from './thinker.js';

const LOOK_AGAIN_MS = 100;
const RETRY_MS = 2000;

export interface ComputerHooks {
  now(): number;
  /** How long people need to take in the game as it stands, before a computer changes it. */
  pauseFor(session: Session): number;
  onError(error: unknown, gameId: string): void;
}

interface Turn {
  readonly session: Session;
  readonly engine: Engine;
  readonly state: object;
  readonly seat: Seat;
  readonly choose: () => Promise<object>;
}

/**
 * Moves for the computers, and for people who have planned a move. All that it knows is in the
 * store, so a restart resumes a turn.
 */
export class Computers {
  /** By game: when its computer may move. */
  private readonly playing = new Map<string, number>();
  private readonly random = seededDice(makeSeed(), 'computers');
  private stopped = false;

  constructor(
    private readonly sessions: Sessions,
    private readonly thinker: Thinker,
    private readonly hooks: ComputerHooks,
  ) {}

  /** A computer that is leaving people time to look does not count. */
  get busy(): boolean {
    return [...this.playing.values()].some((readyAt) => readyAt <= this.hooks.now());
  }

  follow(session: Session): void {
    if (this.turnIn(session)) this.wake(session.id);
  }

  wake(gameId: string): void {
    if (this.playing.has(gameId)) return;
    this.playing.set(gameId, 0);
    void this.playWhileAwaited(gameId);
  }

  stop(): void {
    this.stopped = true;
  }

  private async playWhileAwaited(gameId: string): Promise<void> {
    while (!this.stopped) {
      try {
        const turn = this.turnIn(this.sessions.byId(gameId));
        if (turn === undefined) break;
        await this.take(turn);
      } catch (error) {
        this.hooks.onError(error, gameId);
        if (!isStorageFault(error)) break;
        await sleep(RETRY_MS);
      }
    }
    this.playing.delete(gameId);
  }

  private async take({ session, engine, state, seat, choose }: Turn): Promise<void> {
    const { now, pauseFor, onError } = this.hooks;
    const stamp = { seat, step: engine.step(state, seat) };
    const readyAt = Math.min(session.updatedAt, now()) + pauseFor(session);
    const play = (move: object): void => {
      if (this.stopped) return;
      const ruling = this.sessions.playForComputer(session.id, stamp, move);
      if (!ruling.ok && ruling.refusal.reason === 'rules')
        throw new Error(`A computer's move was refused: ${JSON.stringify([move, ruling.refusal])}`);
    };
    try {
      const move = await choose();
      this.playing.set(session.id, readyAt);
      while (now() < readyAt && !this.stopped) await sleep(LOOK_AGAIN_MS);
      play(move);
    } catch (error) {
      if (isStorageFault(error)) throw error;
      // A fault in its thinking must not hold up the people at the table.
      onError(error, session.id);
      play(engine.plainMove(engine.view(state, seat)));
    }
  }

  private turnIn(session: Session | undefined): Turn | undefined {
    if (session?.status !== 'playing' || session.paused || session.state === null) return undefined;
    const { seats, state } = session;
    const engine = this.sessions.engineFor(session.kind);
    for (const seat of engine.awaited(state).seats) {
      const level = itemAt(seats, seat).computerLevel;
      const planned = engine.planned?.(state, seat);
      const turn = { session, engine, state, seat };
      if (planned) return { ...turn, choose: async () => planned };
      if (level === null) continue;
      const thought = (): Thought<object> =>
        computerMove(engine, engine.view(state, seat), level, this.random);
      return { ...turn, choose: () => this.thinker.think(thought()) };
    }
    return undefined;
  }
}
