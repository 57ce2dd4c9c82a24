import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { controlsOf, openVenue } from '../../bench/play/venue.js';
import type { Message } from '../../playground/stand-in/model.js';
import { startBot } from '../../src/app/bot.js';
import { createLog } from '../../src/app/log.js';
import { Tour } from './tour.js';

const NAMES = ['Maximiliane Großkreuz', 'Александра', 'さくら 김민준'];
const STYLE = `body { display: flex; flex-wrap: wrap; gap: 24px; align-items: start; font: 15px sans-serif }
  article, img { width: 360px } p { white-space: pre-wrap; overflow-wrap: anywhere } button { margin: 2px }`;

/** Writes a page with each kind of message that a tour meets, and returns its path. */
export async function drawGallery(language: string, folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  const venue = await openVenue((settings, now) => startBot(settings, createLog('warn'), { now }));
  const { world } = venue.standIn;
  const articles = new Map<string, string>();
  world.onChange((change) => {
    if (!('message' in change) || articles.has(kindOf(change.message))) return;
    const { message } = change;
    const images = message.attachments.flatMap(({ id, filename, description }) => {
      const bytes = world.files.get(id);
      if (!bytes || !filename.endsWith('.png')) return [];
      const name = `${`${articles.size}`.padStart(3, '0')}-${filename}`;
      writeFileSync(join(folder, name), bytes);
      return `<img src="${name}" alt=""><p><small>${asHtml(description ?? '')}</small></p>`;
    });
    const buttons = controlsOf(message).map(
      ({ label }) => `<button>${asHtml(label || '▾')}</button>`,
    );
    const words = `<p>${asHtml(wordsOf(message))}</p>`;
    articles.set(
      kindOf(message),
      `<article>${words}${images.join('')}${buttons.join('')}</article>`,
    );
  });
  try {
    await new Tour(venue, language, NAMES).run();
  } finally {
    await venue.close();
  }
  const page = join(folder, 'index.html');
  const head = `<!doctype html><html lang="${language}"><meta charset="utf-8"><style>${STYLE}</style>`;
  writeFileSync(page, [head, ...articles.values()].join('\n'));
  return page;
}

function wordsOf({ content, embeds }: Message): string {
  return content || (embeds[0]?.description ?? '');
}

/** Messages that differ only in their numbers and in what is bold are of a kind. */
function kindOf(message: Message): string {
  const told = wordsOf(message)
    .split('\n')
    .filter((line) => !line.startsWith('>'))
    .slice(-3);
  return `${message.attachments[0]?.filename} ${told.join().replace(/\*\*.*\*\*|[\d\p{Extended_Pictographic}]|→.*/gu, '')}`;
}

function asHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
