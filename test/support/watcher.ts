import { setTimeout as sleep } from 'node:timers/promises';
import type { Interaction, Message, ViolationKind } from '../../playground/stand-in/model.js';
import type { StandIn } from '../../playground/stand-in/server.js';
import { openApiCheck } from './openapi.js';
import { type SeenMessage, see } from './seen-message.js';

const PATIENCE = 30_000;
const POLL_INTERVAL = 20;
/** A deferred update need not be followed by anything; this much silence says it will not be. */
const SILENCE_AFTER_DEFERRAL = 2000;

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
  readonly #excused = new Set<string>();
  #lastActivity = 0;

  constructor(private readonly standIn: StandIn) {
    const check = openApiCheck();
    standIn.rest.intercept((request) => {
      const detail = check?.(request);
      if (detail) this.#note({ kind: 'openapi', detail });
      this.#lastActivity = performance.now();
    });
    standIn.world.onChange((change) => {
      if (change.kind === 'violation') this.#note(change.violation);
      if (change.kind === 'interactionChanged' && this.#tolerates('unanswered')) {
        this.#excused.add(change.interaction.id);
      }
      this.#lastActivity = performance.now();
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

  async quiet(silence: number): Promise<void> {
    const start = performance.now();
    await this.until(() => {
      const silent = performance.now() - Math.max(start, this.#lastActivity) >= silence;
      return silent && this.#withStatus('waiting').length === 0;
    });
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
      const timer = setInterval(() => {
        const now = performance.now();
        const silent = now - this.#lastActivity > SILENCE_AFTER_DEFERRAL;
        const overdue = now - start > PATIENCE;
        if (interaction.status === 'deferred' && (silent || overdue)) succeed(sent.sourceId);
        else if (overdue) fail('was deferred and never answered');
      }, 100).unref();
    });
  }

  failure(headline: string): Error {
    const lines = this.faults().map(({ kind, detail }) => `  ${kind}: ${detail}`);
    return new Error([headline, ...lines].join('\n'));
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
