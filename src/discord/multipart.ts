import { randomBytes } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Upload } from './payload.js';

const BOUNDARY = randomBytes(16).toString('hex');

/**
 * A request's body as one buffer. discord.js would stream files through FormData and Blobs, which
 * costs more than drawing them. Their names are ours, and need no escaping.
 */
export function encode(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const part = (disposition: string, type: string, data: Buffer): Buffer[] => [
    Buffer.from(
      `--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  return {
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
      ...files.flatMap(({ name, contentType, data }, index) =>
        part(`name="files[${index}]"; filename="${name}"`, contentType, data),
      ),
      Buffer.from(`--${BOUNDARY}--\r\n`),
    ]),
  };
}
