import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, SetupError } from '../../src/app/errors.js';

export const DEFAULT_PORT = 4646;

// The next few before any free one: a restart then finds the same port, and open pages find it too.
const FALLBACKS = [...Array.from({ length: 9 }, (_, index) => DEFAULT_PORT + index + 1), 0];

/** Listens on loopback and returns the port. Only the default gives way to another. */
export async function listen(server: Server, wanted: number | undefined): Promise<number> {
  let failure: unknown;
  for (const port of wanted === undefined ? [DEFAULT_PORT, ...FALLBACKS] : [wanted]) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      failure = error;
    }
  }
  const busy = codeOf(failure) === 'EADDRINUSE';
  throw new SetupError(
    `Port ${wanted ?? DEFAULT_PORT} ${busy ? 'is in use' : `cannot be opened (${failure})`}. Set PORT to another, or unset it to get a free one.`,
  );
}
