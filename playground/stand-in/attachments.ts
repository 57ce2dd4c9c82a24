import { ApiError, invalidField } from './errors.js';
import type { MessageBody } from './message-schema.js';
import type { Attachment } from './model.js';

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;

export interface Upload {
  /** The n of `files[n]`, by which `attachments` names it. */
  readonly slot: string;
  /** The id it takes if it is kept. */
  readonly id: string;
  readonly filename: string;
  readonly contentType: string;
  readonly bytes: Buffer;
}

/** With a list, exactly what it names remains. Without one, uploads are appended. */
export function attachmentsAfter(
  present: readonly Attachment[],
  list: MessageBody['attachments'],
  uploads: readonly Upload[],
): Attachment[] {
  if (uploads.some(({ bytes }) => bytes.length > FILE_SIZE_LIMIT)) {
    throw new ApiError(400, 50045, 'File uploaded exceeds the maximum size', 'invalidBody');
  }
  const attachments =
    list === undefined
      ? [...present, ...uploads.map(attachmentOf)]
      : (list ?? []).map(({ id, filename, description }, index) => {
          const upload = uploads.find(({ slot }) => slot === id);
          const kept = upload ? attachmentOf(upload) : present.find((old) => old.id === id);
          if (!kept) throw invalidField(`attachments.${index}`, 'Attachment data not found');
          return {
            ...kept,
            filename: filename ?? kept.filename,
            description: description ?? kept.description,
          };
        });
  if (attachments.length > 10) throw invalidField('attachments', 'Must be 10 or fewer in length');
  return attachments;
}

function attachmentOf({ id, filename, contentType, bytes }: Upload): Attachment {
  return { id, filename, contentType, description: null, size: bytes.length };
}
