import { randomBytes } from 'node:crypto';
import type { RequestData } from 'discord.js';
import { borrowBuffer, giveBack } from '../../drawing/buffers.js';
import { sum } from '../../engine/lists.js';
import type { Upload } from './payload.js';

const BOUNDARY = randomBytes(16).toString('hex');

/**
 * Sends a request's body as one buffer. discord.js would stream files through FormData and Blobs,
 * which costs more than drawing them.
 */
export async function sendEncoded(
  body: object,
  files: readonly Upload[],
  send: (request: RequestData) => Promise<unknown>,
): Promise<unknown> {
  if (files.length === 0) return send({ body });
  const form = formOf(body, files);
  const answer = await send({
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
    body: form,
  });
  // Only now is it sure that Discord has read it all.
  giveBack(form);
  return answer;
}

/** The files' names are ours, and need no escaping. */
function formOf(body: object, files: readonly Upload[]): Buffer {
  const head = (disposition: string, type: string): string =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const parts = [
    head('name="payload_json"', 'application/json') + JSON.stringify(body),
    ...files.flatMap(({ name, contentType, data }, index) => [
      `\r\n${head(`name="files[${index}]"; filename="${name}"`, contentType)}`,
      data,
    ]),
    `\r\n--${BOUNDARY}--\r\n`,
  ];
  const form = borrowBuffer(sum(parts.map((part) => Buffer.byteLength(part))));
  let end = 0;
  for (const part of parts)
    end += typeof part === 'string' ? form.write(part, end) : part.copy(form, end);
  return form;
}
