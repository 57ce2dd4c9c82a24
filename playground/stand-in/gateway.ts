import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Change } from './model.js';
import { channelPayload, guildPayload, userPayload } from './payloads.js';
import type { World } from './world.js';

const HEARTBEAT_INTERVAL = 41_250;
const LOGIN_GAP_MS = 5000;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers |
  GatewayIntentBits.GuildPresences |
  GatewayIntentBits.MessageContent;

const CHANNEL_EVENTS = {
  channelAdded: 'CREATE',
  channelChanged: 'UPDATE',
  channelDeleted: 'DELETE',
};

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
]);

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  socket: WebSocket | null;
  sequence: number;
  /** Dispatches that no heartbeat has confirmed yet, kept for a resume. */
  unconfirmed: { readonly sequence: number; readonly json: string }[];
}

function serves({ shard, shardCount }: Session, guildId: string | null): boolean {
  return shard === (guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0);
}

function readFrame(json: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export class Gateway {
  readonly url: string;
  /** At Discord's usual 1, every shard after the first would wait five seconds. */
  maxConcurrency = 16;
  loginsLeft = 1000;
  readonly #sessions = new Set<Session>();
  /** By the shard's number modulo `maxConcurrency`. Unlike Discord, it lets one shard restart at once. */
  readonly #logins = new Map<number, { readonly shard: number; readonly at: number }>();

  constructor(
    private readonly world: World,
    private readonly token: string,
  ) {
    this.url = `${world.origin.replace('http', 'ws')}/gateway`;
    world.onChange((change) => this.#relay(change));
  }

  /** Whether every shard of the bot is listening. */
  get connected(): boolean {
    const live = [...this.#sessions].filter(({ socket }) => socket);
    return new Set(live.map(({ shard }) => shard)).size === live[0]?.shardCount;
  }

  accept(socket: WebSocket): void {
    socket.on('message', (data) => this.#receive(socket, String(data)));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      if (code === 1000 || code === 1001) this.#sessions.delete(session);
      this.#attach(session, null);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL } }));
  }

  dispatch(guildId: string | null, event: string, data: object, intent = 0): void {
    for (const session of this.#sessions) {
      if (serves(session, guildId) && (session.intents & intent) === intent) {
        this.#send(session, event, data);
      }
    }
  }

  /** Resolves with whether the bot has now read every event so far. A socket answers in order. */
  async delivered(): Promise<boolean> {
    const sockets = [...this.#sessions].flatMap(({ socket }) => socket ?? []);
    const ping = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const id = randomUUID();
        const hear = (echo: unknown): void => {
          if (Buffer.isBuffer(echo) && `${echo}` !== id) return;
          socket.off('pong', hear).off('close', hear);
          resolve();
        };
        socket.on('pong', hear).on('close', hear).ping(id);
      });
    await Promise.all(sockets.map(ping));
    return this.connected;
  }

  /** Closes every connection in a way that the bot may resume. */
  drop(): void {
    for (const session of this.#sessions) {
      session.socket?.close(Close.UnknownError, 'Unknown error');
      this.#attach(session, null);
    }
  }

  #receive(socket: WebSocket, json: string): void {
    const received = readFrame(json);
    const session = this.#sessionOn(socket);
    if (!received) {
      this.#reject(socket, Close.DecodeError, 'Unreadable or unsupported payload');
    } else if (received.op === Op.Heartbeat) {
      const seen = received.d ?? 0;
      if (session) session.unconfirmed = session.unconfirmed.filter((d) => d.sequence > seen);
      socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    } else if (received.op === Op.PresenceUpdate) {
      if (!session) this.#reject(socket, Close.NotAuthenticated, 'Not authenticated');
    } else if (session) {
      this.#reject(socket, Close.AlreadyAuthenticated, 'Already authenticated');
    } else if (received.d.token !== this.token) {
      socket.close(Close.AuthenticationFailed, 'Authentication failed');
    } else if (received.op === Op.Identify) {
      this.#identify(socket, received.d);
    } else {
      this.#resume(socket, received.d);
    }
  }

  #identify(socket: WebSocket, { intents, shard: pair }: z.infer<typeof identify>): void {
    const [shard, shardCount] = pair;
    if (shard < 0 || shard >= shardCount) {
      this.#reject(socket, Close.InvalidShard, 'Invalid shard');
      return;
    }
    if (intents & PRIVILEGED_INTENTS) {
      this.#reject(socket, Close.DisallowedIntents, 'Disallowed intents');
      return;
    }
    const last = this.#logins.get(shard % this.maxConcurrency);
    if (last && last.shard !== shard && performance.now() - last.at < LOGIN_GAP_MS) {
      this.world.record({ kind: 'loginsTooClose', detail: `Shards ${last.shard} and ${shard}` });
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    this.#logins.set(shard % this.maxConcurrency, { shard, at: performance.now() });
    // A killed process never comes back to resume, so stop keeping events for it.
    for (const old of this.#sessions) {
      if (!old.socket && old.shard === shard) this.#sessions.delete(old);
    }
    const id = randomUUID();
    const session: Session = {
      id,
      shard,
      shardCount,
      intents,
      socket,
      sequence: 0,
      unconfirmed: [],
    };
    this.#sessions.add(session);

    const { world } = this;
    const guilds = Object.values(world.state.guilds).filter(
      (guild) => world.hasBot(guild.id) && serves(session, guild.id),
    );
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url,
      shard: pair,
    });
    if (intents & GatewayIntentBits.Guilds) {
      for (const guild of guilds) this.#send(session, 'GUILD_CREATE', guildPayload(world, guild));
    }
    world.announce({ kind: 'connectionChanged' });
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    if (seq > session.sequence) {
      this.#reject(socket, Close.InvalidSeq, 'Invalid seq');
      return;
    }
    session.socket?.terminate();
    for (const { sequence, json } of session.unconfirmed) if (sequence > seq) socket.send(json);
    this.#attach(session, socket);
    this.#send(session, 'RESUMED', {});
  }

  #relay(change: Change): void {
    const { Guilds } = GatewayIntentBits;
    if (change.kind === 'guildAdded' && this.world.hasBot(change.guild.id)) {
      this.dispatch(
        change.guild.id,
        'GUILD_CREATE',
        guildPayload(this.world, change.guild),
        Guilds,
      );
    } else if (change.kind === 'guildLeft') {
      this.dispatch(change.guild.id, 'GUILD_DELETE', { id: change.guild.id }, Guilds);
    } else if (
      'channel' in change &&
      change.channel.guildId &&
      this.world.botKnows(change.channel)
    ) {
      const { channel } = change;
      const subject = channel.kind === 'thread' ? 'THREAD' : 'CHANNEL';
      const event = `${subject}_${CHANNEL_EVENTS[change.kind]}`;
      this.dispatch(channel.guildId, event, channelPayload(this.world, channel), Guilds);
    }
  }

  #send(session: Session, event: string, data: object): void {
    const sequence = ++session.sequence;
    const json = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
    session.unconfirmed.push({ sequence, json });
    session.socket?.send(json);
  }

  #attach(session: Session, socket: WebSocket | null): void {
    session.socket = socket;
    this.world.announce({ kind: 'connectionChanged' });
  }

  #reject(socket: WebSocket, code: Close, reason: string): void {
    this.world.record({ kind: 'gateway', detail: `${code} ${reason}` });
    socket.close(code, reason);
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }
}
