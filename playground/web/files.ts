import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import type { World } from '../stand-in/world.js';

const require = createRequire(import.meta.url);

const PAGE = new URL('../page/', import.meta.url);
const PAGE_FILE = /^\/((?:[a-z-]+\/)?[a-z-]+\.(?:html|css|js|svg))$/;
const FONT = /^\/fonts\/(400Regular|400Regular_Italic|700Bold)\.ttf$/;
const ATTACHMENT = /^\/files\/(\d+)\//;

const PAGE_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const PICTURE_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

export interface ServedFile {
  readonly bytes: Buffer;
  readonly type: string;
  /** Whether its address will never name other bytes. */
  readonly lasting: boolean;
}

export async function fileAt(world: World, path: string): Promise<ServedFile | undefined> {
  const attached = world.files.get(ATTACHMENT.exec(path)?.[1] ?? '');
  if (attached) {
    const type = PICTURE_TYPES[extname(path).toLowerCase()] ?? 'application/octet-stream';
    return { bytes: attached, type, lasting: true };
  }

  const cut = FONT.exec(path)?.[1];
  if (cut) {
    const font = `@expo-google-fonts/atkinson-hyperlegible-next/${cut}/AtkinsonHyperlegibleNext_${cut}.ttf`;
    return { bytes: await readFile(require.resolve(font)), type: 'font/ttf', lasting: true };
  }

  const name = path === '/' ? 'index.html' : PAGE_FILE.exec(path)?.[1];
  const type = PAGE_TYPES[extname(name ?? '')];
  const bytes = name && (await readFile(new URL(name, PAGE)).catch(() => undefined));
  return bytes && type ? { bytes, type, lasting: false } : undefined;
}
