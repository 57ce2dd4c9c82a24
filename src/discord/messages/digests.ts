import { createHash } from 'node:crypto';
import type { Screen } from '../../screens/screen.js';

export function digest(value: unknown): string {
  return createHash('sha1').update(JSON.stringify(value)).digest('base64');
}

export function digestOfPictures({ pictures = [] }: Screen): string {
  return digest(pictures.map(({ key }) => key));
}
