import type { Logger } from 'pino';
import { MINUTE } from '../engine/time.js';

const REPEAT_MS = 10 * MINUTE;

export type Subject = 'discord' | 'gateway' | 'server' | 'database';

/** Whatever keeps the bot from taking moves. Each is logged with its fix, and again while it lasts. */
export class Alarms {
  private readonly raised = new Map<Subject, { readonly advice: string; readonly at: number }>();

  constructor(private readonly log: Logger) {}

  get subjects(): Subject[] {
    return [...this.raised.keys()];
  }

  raise(subject: Subject, advice: string): void {
    const last = this.raised.get(subject);
    const at = performance.now();
    if (last?.advice === advice && at - last.at < REPEAT_MS) return;
    this.raised.set(subject, { advice, at });
    this.log.error({ subject }, `Dicebag cannot take moves. ${advice}`);
  }

  clear(subject: Subject): void {
    if (this.raised.delete(subject)) this.log.info({ subject }, 'That fault is over');
  }
}
