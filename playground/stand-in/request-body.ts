import type { Upload } from './attachments.js';
import { ApiError } from './errors.js';
import type { World } from './world.js';

const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;

export interface RequestBody {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export function decodeBody(world: World, bytes: Buffer, type = ''): RequestBody {
  if (bytes.length > REQUEST_SIZE_LIMIT) {
    throw new ApiError(413, 40005, 'Request entity too large', 'invalidBody');
  }
  try {
    if (type.startsWith('multipart/form-data')) return decodeForm(world, bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, uploads: [] };
  } catch {
    throw new ApiError(400, 50109, 'The request body contains invalid JSON.', 'invalidBody');
  }
}

// Response.formData() would do, but takes so long that the load benchmark would measure it.
function decodeForm(world: World, bytes: Buffer, type: string): RequestBody {
  const delimiter = `--${/boundary="?([^";]+)/.exec(type)?.[1]}`;
  const uploads: Upload[] = [];
  let body: unknown = {};
  let at = bytes.indexOf(delimiter) + delimiter.length;
  while (bytes.toString('latin1', at, at + 2) !== '--') {
    const start = bytes.indexOf('\r\n\r\n', at);
    const end = bytes.indexOf(`\r\n${delimiter}`, start);
    if (start === -1 || end === -1) throw new SyntaxError('A part is not closed');
    const headers = bytes.toString('utf8', at, start);
    const content = bytes.subarray(start + 4, end);
    const slot = /; name="files\[(\d+)\]"/.exec(headers)?.[1];
    const filename = /; filename="([^"]*)"/.exec(headers)?.[1];
    const contentType = /^content-type: (.*)$/im.exec(headers)?.[1] ?? '';
    if (headers.includes('; name="payload_json"')) body = JSON.parse(String(content));
    else if (slot !== undefined && filename !== undefined)
      uploads.push({ slot, id: world.nextId(), filename, contentType, bytes: content });
    at = end + 2 + delimiter.length;
  }
  return { body, uploads };
}
