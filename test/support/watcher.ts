import { setTimeout as sleep } from 'node:timers/promises';
import { ANSWER_WINDOW } from '../../playground/stand-in/interactions.js';
import type { Interaction, Message, ViolationKind } from '../../playground/stand-in/model.js';
import type { StandIn } from '../../playground/stand-in/server.js';
import { openApiCheck } from './openapi.js';
import { type SeenMessage, see } from './seen-message.js';

// Bounds a hang, and measures nothing.
const PATIENCE = 60_000;
const POLL_INTERVAL = 10;
/** How long a player takes over an action, on a clock that stands still otherwise. */
const ACTION_MS = 100;
/** How long a player leaves between two taps, unless the test itself moves the clock. */
export const LOOK_MS = 400;

export type FaultKind = ViolationKind | 'openapi' | 'unanswered';

export interface Fault {
  readonly kind: FaultKind;
  readonly detail: string;
}

type Truthy<T> = Exclude<T, false | null | undefined | 0 | ''>;

/** Watches the bot's traffic: waits for its answers, and keeps account of its faults. */
export class Watcher {
  readonly #faults: Fault[] = [];
  readonly #tolerances = new Set<readonly FaultKind[]>();
  readonly #waiting = new Set<string>();
  readonly #excused = new Set<string>();
  readonly lastTaps = new Map<string, number>();
  /** Set for a bot in this process. Of any other, a test must wait for something that it can see. */
  isBotIdle: (() => boolean) | undefined;

  constructor(private readonly standIn: StandIn) {
    const check = openApiCheck();
    standIn.rest.intercept((request) => {
      const detail = check?.(request);
      if (detail) this.#note({ kind: 'openapi', detail });
    });
    standIn.world.onChange((change) => {
      if (change.kind === 'interactionChanged') {
        const { id, status } = change.interaction;
        this.#waiting[status === 'waiting' ? 'add' : 'delete'](id);
      }
      if (change.kind === 'violation') this.#note(change.violation);
      if (change.kind === 'interactionChanged' && this.#tolerates('unanswered')) {
        this.#excused.add(change.interaction.id);
      }
    });
  }

  tolerate(kinds: readonly FaultKind[]): () => void {
    this.#tolerances.add(kinds);
    if (kinds.includes('unanswered')) {
      for (const { id } of this.#withStatus('waiting', 'thinking')) this.#excused.add(id);
    }
    return () => this.#tolerances.delete(kinds);
  }

  faults(): Fault[] {
    const unanswered = this.#withStatus('waiting', 'missed', 'thinking').map(
      ({ summary, status }): Fault => ({ kind: 'unanswered', detail: `${summary} (${status})` }),
    );
    return [...this.#faults, ...unanswered];
  }

  async until<T>(condition: () => T, timeout = PATIENCE): Promise<Truthy<T>> {
    const deadline = performance.now() + timeout;
    for (;;) {
      const value = condition();
      if (value) return value as Truthy<T>;
      if (performance.now() > deadline) throw this.failure(`Gave up waiting for ${condition}`);
      await sleep(POLL_INTERVAL);
    }
  }

  async idle(): Promise<void> {
    const deadline = performance.now() + PATIENCE;
    while (!(await this.#isIdle())) {
      if (performance.now() > deadline) throw this.failure('The bot never came to rest');
      await sleep(POLL_INTERVAL);
    }
  }

  /** Time does not pass while an answer is awaited, so that no test races Discord's three seconds. */
  beforeAction(): void {
    if (this.#waiting.size === 0) this.standIn.world.clock.advance(ACTION_MS);
  }

  /** Call after `beforeAction`. Taps that come any sooner are a double tap. */
  beforeTap(playerAndMessage: string): void {
    const { clock } = this.standIn.world;
    const gap = clock.now() - (this.lastTaps.get(playerAndMessage) ?? 0);
    if (this.#waiting.size === 0 && gap > ACTION_MS && gap < LOOK_MS) clock.advance(LOOK_MS - gap);
    this.lastTaps.set(playerAndMessage, clock.now());
  }

  /** Resolves with the message as the bot's answer left it, whatever edits come after. */
  answerTo(sent: Interaction): Promise<{ interaction: Interaction; message?: SeenMessage }> {
    const { world } = this.standIn;
    return new Promise((resolve, reject) => {
      const start = performance.now();
      const clicked = world.state.messages[sent.sourceId ?? ''];
      const deleted = new Map<string, Message>();
      let interaction = sent;

      const stop = () => {
        stopListening();
        clearInterval(timer);
      };
      const succeed = (id: string | null) => {
        stop();
        const message = world.state.messages[id ?? ''] ?? deleted.get(id ?? '') ?? clicked;
        resolve({ interaction, message: message && see(world, message) });
      };
      const fail = (why: string) => {
        stop();
        reject(this.failure(`${sent.summary} ${why}`));
      };

      const stopListening = world.onChange((change) => {
        if (change.kind === 'messageDeleted') deleted.set(change.message.id, change.message);
        if (change.kind !== 'interactionChanged' || change.interaction.id !== sent.id) return;
        interaction = change.interaction;
        if (interaction.status === 'answered') succeed(interaction.answerId);
        if (interaction.status === 'missed') fail('was not answered within 3 seconds');
      });
      const timer = setInterval(async () => {
        if (performance.now() - start > PATIENCE) return fail(`is still ${interaction.status}`);
        if (!this.isBotIdle || !(await this.#isIdle())) return;
        // The bot has done all that it will. A deferred update need not be followed by anything.
        if (interaction.status === 'waiting') world.clock.advance(ANSWER_WINDOW);
        if (interaction.status === 'deferred') succeed(sent.sourceId);
        if (interaction.status === 'thinking') fail('was deferred and never answered');
      }, 50).unref();
    });
  }

  failure(headline: string): Error {
    const lines = this.faults().map(({ kind, detail }) => `  ${kind}: ${detail}`);
    return new Error([headline, ...lines].join('\n'));
  }

  async #isIdle(): Promise<boolean> {
    const { isBotIdle } = this;
    if (!isBotIdle) throw new Error('Only a bot in this process can be seen to be idle');
    return isBotIdle() && (await this.standIn.gateway.delivered()) && isBotIdle();
  }

  #note(fault: Fault): void {
    if (!this.#tolerates(fault.kind)) this.#faults.push(fault);
  }

  #tolerates(kind: FaultKind): boolean {
    return [...this.#tolerances].some((kinds) => kinds.includes(kind));
  }

  #withStatus(...statuses: Interaction['status'][]): Interaction[] {
    return Object.values(this.standIn.world.state.interactions).filter(
      ({ id, status }) =>
        statuses.includes(status) &&
        !this.#excused.has(id) &&
        !this.standIn.rest.faults.disturbed(id),
    );
  }
}
