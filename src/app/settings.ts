import type { Shards } from '../store/shards.js';

/** What every verb reads, with or without Discord. */
export interface LocalSettings {
  readonly databasePath: string;
  readonly logLevel: string;
  readonly port?: number;
  readonly privacyUrl?: string;
}

export interface Settings extends LocalSettings {
  readonly token: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly shards?: Shards;
  /** The proxy for an address, or nothing. Absent if none is set. */
  readonly proxyFor?: (url: string) => string;
}
