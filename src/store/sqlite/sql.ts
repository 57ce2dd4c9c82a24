import type { Statement } from 'better-sqlite3';
import { cached } from '../../engine/cache.js';
import type { Database } from './database.js';

type Parameters = Readonly<Record<string, string | number | null>>;

/** Runs statements with named parameters, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Statement<[Parameters]>>();

  constructor(private readonly database: Database) {}

  run(source: string, parameters: Parameters = {}): void {
    this.prepare(source).run(parameters);
  }

  get<Row>(source: string, parameters: Parameters = {}): Row | undefined {
    return this.prepare(source).get(parameters) as Row | undefined;
  }

  all<Row>(source: string, parameters: Parameters = {}): Row[] {
    return this.prepare(source).all(parameters) as Row[];
  }

  private prepare(source: string): Statement<[Parameters]> {
    return cached(this.statements, source, () => this.database.prepare<[Parameters]>(source));
  }
}
