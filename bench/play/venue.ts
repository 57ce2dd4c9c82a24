import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Clock } from '../../playground/stand-in/clock.js';
import type { Message } from '../../playground/stand-in/model.js';
import { type StandIn, startStandIn } from '../../playground/stand-in/server.js';
import type { Bot } from '../../src/app/bot.js';
import { itemAt, range } from '../../src/engine/lists.js';

const START = Date.UTC(2027, 0, 13, 12);

/** Starts a bot of any release, on the stand-in's clock. */
export type Launch = (
  settings: { token: string; apiUrl: string; databasePath: string; logLevel: 'error' },
  now: () => number,
) => Promise<Pick<Bot, 'isIdle' | 'stop'>>;

/** A bot on a stand-in whose clock moves only when told to. */
export interface Venue {
  readonly standIn: StandIn;
  readonly database: Sqlite.Database;
  /** Lets the bot finish its work, then moves the clock and lets it do what has fallen due. */
  wait(milliseconds: number): Promise<void>;
  close(): Promise<void>;
}

export async function openVenue(launch: Launch): Promise<Venue> {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-play-'));
  const databasePath = join(folder, 'dicebag.db');
  const standIn = await startStandIn({ clock: new Clock(START) });
  const { world, gateway, token, apiUrl } = standIn;
  world.addGuild('Game night');
  const bot = await launch({ token, apiUrl, databasePath, logLevel: 'error' }, () =>
    world.clock.now(),
  );
  const database = new Sqlite(databasePath);
  const rest = async (): Promise<void> => {
    while (!((await gateway.delivered()) && bot.isIdle())) await sleep(2);
  };
  while (world.state.commands.length === 0) await sleep(10);
  return {
    standIn,
    database,
    async wait(milliseconds) {
      await rest();
      world.clock.advance(milliseconds);
      await rest();
    },
    async close() {
      database.close();
      await bot.stop();
      await standIn.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export interface Control {
  readonly message: Message;
  readonly customId: string;
  readonly label: string;
  readonly values?: string[];
}

/** People in one channel, who know only what their screens show. */
export class Group {
  readonly userIds: readonly string[];
  readonly channelId: string;

  constructor(
    readonly venue: Venue,
    size: number,
    nameAt = (seat: number): string => `Player ${seat + 1}`,
  ) {
    const { world } = venue.standIn;
    const guildId = itemAt(Object.keys(world.state.guilds), 0);
    this.channelId = world.addChannel({ kind: 'text', guildId }).id;
    this.userIds = range(size).map((seat) => {
      const { id } = world.addUser({
        username: `player${seat}`,
        globalName: nameAt(seat),
        bot: false,
      });
      world.admit(id, this.channelId, { moderator: seat === 0 });
      return id;
    });
  }

  async begin(kind: string, options: Record<string, string | number>, seed: string): Promise<void> {
    await this.type(0, `${kind} start`, { pace: 'untimed', ...options });
    this.venue.database
      .prepare("UPDATE games SET seed = ? WHERE channel_id = ? AND status = 'lobby'")
      .run(seed, this.channelId);
    for (const seat of range(this.userIds.length).slice(1)) await this.type(seat, `${kind} join`);
    await this.type(0, `${kind} begin`);
  }

  table(): Message | undefined {
    const { world } = this.venue.standIn;
    return world.messagesIn(this.channelId).findLast(({ ownerId }) => ownerId === null);
  }

  panel(seat: number): Message | undefined {
    const { world } = this.venue.standIn;
    return world
      .messagesIn(this.channelId)
      .findLast(({ ownerId }) => ownerId === this.userIds[seat]);
  }

  async type(seat: number, name: string, options = {}): Promise<void> {
    this.venue.standIn.players.type(itemAt(this.userIds, seat), this.channelId, { name, options });
    await this.venue.wait(0);
  }

  async tap(seat: number, control: Control): Promise<void> {
    this.venue.standIn.players.press(itemAt(this.userIds, seat), control);
    await this.venue.wait(0);
  }
}

/** A menu stands for its first item. */
export function controlsOf(message: Message | undefined): Control[] {
  return (message?.components ?? [])
    .flatMap((row) => row.components)
    .flatMap((control) => {
      if (!message || control.disabled || !control.custom_id) return [];
      const press = { message, customId: control.custom_id };
      return 'options' in control
        ? { ...press, label: '', values: [itemAt(control.options, 0).value] }
        : { ...press, label: control.label ?? '' };
    });
}

export function labelled(message: Message | undefined, ...labels: string[]): Control | undefined {
  const controls = controlsOf(message);
  return labels.flatMap((label) => controls.find((control) => control.label === label) ?? [])[0];
}
