import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Clock } from './clock.js';
import { Gateway } from './gateway.js';
import { isLocal } from './local.js';
import { Players } from './players.js';
import { API_PREFIX, Rest } from './rest.js';
import { accountRoutes } from './routes/account.js';
import { callbackRoute } from './routes/callbacks.js';
import { channelRoutes } from './routes/channels.js';
import { commandRoutes } from './routes/commands.js';
import { webhookRoutes } from './routes/webhooks.js';
import { World } from './world.js';

export interface StandInOptions {
  /** By default, any free port. */
  readonly port?: number;
  /** How many shards it recommends. */
  readonly shards?: number;
  /** By default, real time. */
  readonly clock?: Clock;
  /** By default, a new one. */
  readonly token?: string;
}

export interface StandIn {
  /** For `DISCORD_API_URL`. */
  readonly apiUrl: string;
  /** For `DISCORD_TOKEN`. */
  readonly token: string;
  readonly world: World;
  readonly players: Players;
  readonly gateway: Gateway;
  readonly rest: Rest;
  close(): Promise<void>;
}

export async function startStandIn({
  port = 0,
  shards = 1,
  clock = new Clock(),
  token: given,
}: StandInOptions = {}): Promise<StandIn> {
  const server = createServer();
  // Closing an idle connection can cross with the bot's next request on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const world = new World(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, clock);
  const token = given ?? makeBotToken(world.bot.id);
  const gateway = new Gateway(world, token);
  const rest = new Rest(world, token, [
    ...accountRoutes(gateway, shards),
    ...commandRoutes,
    callbackRoute,
    ...webhookRoutes,
    ...channelRoutes,
  ]);

  const sockets = new WebSocketServer({
    server,
    path: '/gateway',
    maxPayload: 4096,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on('connection', (socket) => gateway.accept(socket));
  server.on('request', (request, response) => {
    const url = URL.parse(request.url ?? '', world.origin);
    if (!isLocal(request)) response.writeHead(403).end();
    else if (url?.pathname.startsWith(`${API_PREFIX}/`)) void rest.serve(url, request, response);
    else serveFile(world, url?.pathname ?? '', response);
  });

  async function close(): Promise<void> {
    world.clock.stop();
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  const players = new Players(world, gateway);
  return { apiUrl: `${world.origin}/api`, token, world, players, gateway, rest, close };
}

function makeBotToken(botId: string): string {
  const parts = [Buffer.from(botId), randomBytes(4), randomBytes(28)];
  return parts.map((part) => part.toString('base64url')).join('.');
}

function serveFile(world: World, path: string, response: ServerResponse): void {
  const bytes = world.files.get(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
  const format = /\.(png|gif)$/.exec(path)?.[1];
  const type = format ? `image/${format}` : 'application/octet-stream';
  if (bytes) response.writeHead(200, { 'content-type': type }).end(bytes);
  else response.writeHead(404).end();
}
