interface Alarm {
  readonly dueAt: number;
  readonly ring: () => void;
  timer?: NodeJS.Timeout;
}

/** Real time, plus whatever has been skipped. Given a time to stand at, it moves only by skipping. */
export class Clock {
  #skipped = 0;
  readonly #alarms = new Set<Alarm>();

  constructor(private readonly standingAt?: number) {}

  get isStanding(): boolean {
    return this.standingAt !== undefined;
  }

  now(): number {
    return (this.standingAt ?? Date.now()) + this.#skipped;
  }

  advance(milliseconds: number): void {
    this.#skipped += milliseconds;
    for (const alarm of [...this.#alarms]) this.#check(alarm);
  }

  after(milliseconds: number, ring: () => void): void {
    const alarm = { dueAt: this.now() + milliseconds, ring };
    this.#alarms.add(alarm);
    this.#check(alarm);
  }

  stop(): void {
    for (const alarm of this.#alarms) clearTimeout(alarm.timer);
    this.#alarms.clear();
  }

  #check(alarm: Alarm): void {
    clearTimeout(alarm.timer);
    const left = alarm.dueAt - this.now();
    if (left > 0) {
      if (this.standingAt === undefined) alarm.timer = setTimeout(() => this.#check(alarm), left);
      return;
    }
    this.#alarms.delete(alarm);
    alarm.ring();
  }
}
