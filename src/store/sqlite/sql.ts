import type { Statement } from 'better-sqlite3';
import type { Database } from './database.js';

type Parameters = Readonly<Record<string, string | number | null>>;

/** Runs statements with named parameters, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Statement<[Parameters]>>();
  private triggers = 0;
  private version: Statement<[], number> | undefined;

  constructor(
    private readonly database: Database,
    private readonly onWrite: () => void = () => {},
  ) {}

  run(source: string, parameters: Parameters = {}): void {
    this.onWrite();
    this.runUnsynced(source, parameters);
  }

  /** For a write that nobody need wait for. It reaches the disk with the next that matters. */
  runUnsynced(source: string, parameters: Parameters): void {
    this.prepare(source).run(parameters);
  }

  get<Row>(source: string, parameters: Parameters = {}): Row | undefined {
    return this.prepare(source).get(parameters) as Row | undefined;
  }

  all<Row>(source: string, parameters: Parameters = {}): Row[] {
    return this.prepare(source).all(parameters) as Row[];
  }

  /** Changes whenever another connection commits. */
  dataVersion(): number | undefined {
    this.version ??= this.database.prepare<[], number>('PRAGMA data_version').pluck();
    return this.version.get();
  }

  /** For each of a trigger's events, on this connection, tells `listener` the expression's value. */
  watch(events: Readonly<Record<string, string>>, listener: (value: string) => unknown): void {
    for (const [event, expression] of Object.entries(events)) {
      const name = `watch_${++this.triggers}`;
      this.database.function(name, (value: string) => void listener(value));
      this.database.exec(
        `CREATE TEMP TRIGGER ${name} AFTER ${event} BEGIN SELECT ${name}(${expression}); END`,
      );
    }
  }

  private prepare(source: string): Statement<[Parameters]> {
    const known = this.statements.get(source);
    if (known) return known;
    const statement = this.database.prepare<[Parameters]>(source);
    this.statements.set(source, statement);
    return statement;
  }
}
