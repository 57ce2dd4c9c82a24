import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import type { Room } from '../chat/room.js';
import { FILE_SIZE_LIMIT } from '../stand-in/attachments.js';
import { isLocal } from '../stand-in/local.js';
import { fileAt } from './files.js';
import { listen } from './listen.js';
import { welcome } from './visitor.js';

// A command's files come with it, in base64.
const REQUEST_LIMIT = 64 * 1024 + Math.ceil(FILE_SIZE_LIMIT / 3) * 4;

const SAFETY_HEADERS = {
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export interface PageServer {
  readonly url: string;
  close(): Promise<void>;
}

export async function servePage(room: Room, log: Logger, port?: number): Promise<PageServer> {
  const server = createServer((request, response) => {
    respond(room, request, response).catch((err: unknown) => {
      log.error({ err }, 'A file of the page was not served');
      refuse(response, 500, 'The playground failed. Its terminal says why.');
    });
  });
  const url = `http://127.0.0.1:${await listen(server, port)}/`;

  const sockets = new WebSocketServer({
    server,
    path: '/chat',
    maxPayload: REQUEST_LIMIT,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on('connection', (socket) => welcome(socket, room, log));

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  return { url, close };
}

async function respond(room: Room, request: IncomingMessage, response: ServerResponse) {
  if (!isLocal(request)) {
    return refuse(response, 403, 'The playground answers only its own page, at 127.0.0.1.');
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return refuse(response, 405, 'The playground only serves files here.');
  }
  const file = await fileAt(room.world, request.url?.split('?')[0] ?? '');
  if (!file) return refuse(response, 404, 'There is no such page.');
  const caching = file.lasting ? 'private, max-age=86400' : 'no-store';
  response.writeHead(200, {
    ...SAFETY_HEADERS,
    'content-type': file.type,
    'cache-control': caching,
  });
  response.end(file.bytes);
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { ...SAFETY_HEADERS, 'content-type': 'text/plain' }).end(why);
}
