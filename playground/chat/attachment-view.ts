import type { Download, Picture } from '../protocol.js';
import type { Attachment } from '../stand-in/model.js';
import type { World } from '../stand-in/world.js';

// No SVG: it can hold scripts, so it is only ever a download.
const PICTURE_NAME = /\.(png|jpe?g|gif|webp)$/i;
const PNG_SIZE_END = 24;

export const isPicture = ({ filename }: Attachment): boolean => PICTURE_NAME.test(filename);

const urlOf = ({ id, filename }: Attachment) => `/files/${id}/${encodeURIComponent(filename)}`;

export function pictureView(world: World, attachment: Attachment): Picture {
  return {
    url: urlOf(attachment),
    alt: attachment.description ?? attachment.filename,
    size: pngSize(world.files.get(attachment.id)),
  };
}

export function downloadView(attachment: Attachment): Download {
  return { url: urlOf(attachment), name: attachment.filename, bytes: attachment.size };
}

/** Told in advance, the page keeps a picture's place and nothing jumps under the player's thumb. */
function pngSize(bytes: Buffer | undefined): Picture['size'] {
  if (!bytes || bytes.length < PNG_SIZE_END || bytes.toString('latin1', 1, 4) !== 'PNG') {
    return undefined;
  }
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}
