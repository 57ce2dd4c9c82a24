import type { Upload } from './attachments.js';
import { ApiError } from './errors.js';
import type { World } from './world.js';

const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;

export interface RequestBody {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export async function decodeBody(world: World, bytes: Buffer, type = ''): Promise<RequestBody> {
  if (bytes.length > REQUEST_SIZE_LIMIT) {
    throw new ApiError(413, 40005, 'Request entity too large', 'invalidBody');
  }
  try {
    if (type.startsWith('multipart/form-data')) return await decodeForm(world, bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, uploads: [] };
  } catch {
    throw new ApiError(400, 50109, 'The request body contains invalid JSON.', 'invalidBody');
  }
}

async function decodeForm(world: World, bytes: Buffer, type: string): Promise<RequestBody> {
  const response = new Response(new Uint8Array(bytes), { headers: { 'content-type': type } });
  const form = await response.formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    const slot = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (slot === undefined || typeof file === 'string') continue;
    uploads.push({
      slot,
      id: world.nextId(),
      filename: file.name,
      contentType: file.type,
      bytes: Buffer.from(await file.arrayBuffer()),
    });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}
