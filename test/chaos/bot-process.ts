import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Store } from '../../src/store/store.js';
import { spawnBot } from '../support/bot.js';
import type { TestDiscord } from '../support/discord.js';

export interface Life {
  readonly stdout: string;
  readonly stderr: string;
  /** It exited before it was told to. */
  readonly crashed: boolean;
}

/** The built bot through all its lives, and a way into its database while it is up. */
export class BotProcess {
  readonly path: string;
  readonly lives: Life[] = [];
  store!: Store;
  database!: Sqlite.Database;
  #child!: ReturnType<typeof spawnBot>;
  #exited = false;

  constructor(
    private readonly discord: TestDiscord,
    private readonly folder: string,
  ) {
    this.path = join(folder, 'data/dicebag.db');
  }

  async start(): Promise<void> {
    const { token, apiUrl } = this.discord;
    const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, LOG_LEVEL: 'debug' };
    this.#child = spawnBot(this.folder, env);
    this.#exited = false;
    void this.#child.exited.then(() => (this.#exited = true));
    while (!this.#child.output.stdout.includes('oauth2/authorize')) {
      this.checkAlive();
      await sleep(20);
    }
    this.store = new Store(this.path);
    this.database = new Sqlite(this.path, { timeout: 60_000 });
  }

  checkAlive(): void {
    if (!this.#exited) return;
    const { stdout, stderr } = this.#child.output;
    throw new Error(`The bot crashed:\n${stdout.slice(-2000)}\n${stderr}`);
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    // First, so that the next bot finds the files as a crash leaves them, and has to recover them.
    this.store.close();
    this.database.close();
    const code = await this.#child.kill(signal);
    this.lives.push({ ...this.#child.output, crashed: code !== (signal === 'SIGKILL' ? null : 0) });
  }
}
