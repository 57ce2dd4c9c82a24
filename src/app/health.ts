import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Alarms } from './alarms.js';
import type { Connection } from './connection.js';
import { messageOf, SetupError } from './errors.js';

/** On every interface, since a container's probe comes from outside it. It tells only single words. */
export async function serveHealth(
  port: number,
  connection: Connection,
  alarms: Alarms,
): Promise<Server> {
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    const gateway = connection.state;
    const [fault] = gateway === 'connected' ? alarms.subjects : [];
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    response.writeHead(gateway === 'connected' && !fault ? 200 : 503, headers);
    response.end(`${JSON.stringify({ gateway, fault })}\n`);
  });
  try {
    await once(server.listen(port), 'listening');
  } catch (error) {
    throw new SetupError(`Cannot serve /healthz: ${messageOf(error)}. Set PORT to a free port.`);
  }
  return server;
}
