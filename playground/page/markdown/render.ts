import type { View } from '../../protocol.js';
import { parseDiscordLink } from '../address.js';
import { element } from '../dom.js';
import { anyLink, placeMention } from '../links.js';
import { timeElement } from '../time.js';
import { type Block, parseBlocks } from './blocks.js';
import { type Inline, parseInline } from './inline.js';

const HEADINGS = ['h3', 'h4', 'h5'] as const;

export function markdown(text: string, view: View): HTMLElement {
  return element('div', { class: 'markdown' }, ...blocks(parseBlocks(text), view));
}

export function inlineMarkdown(text: string, view: View): (Node | string)[] {
  return inlines(parseInline(text), view);
}

const blocks = (all: readonly Block[], view: View) => all.map((one) => block(one, view));
const inlines = (all: readonly Inline[], view: View) => all.map((one) => inline(one, view));

function block(part: Block, view: View): HTMLElement {
  switch (part.kind) {
    case 'paragraph':
    case 'subtext':
      return element('p', { class: part.kind }, ...inlines(part.inner, view));
    case 'heading':
      return element(HEADINGS[part.level - 1] ?? 'h5', {}, ...inlines(part.inner, view));
    case 'codeBlock':
      return element('pre', {}, part.text);
    case 'quote':
      return element('blockquote', {}, ...blocks(part.blocks, view));
    case 'list': {
      const items = part.items.map((item) => element('li', {}, ...blocks(item, view)));
      return element(part.start === undefined ? 'ul' : 'ol', { start: part.start }, ...items);
    }
  }
}

function inline(part: Inline, view: View): Node | string {
  if (typeof part === 'string') return part;
  switch (part.kind) {
    case 'code':
      return element('code', {}, part.text);
    case 'link': {
      const target = part.inner[0] === part.url && parseDiscordLink(part.url);
      if (target) return placeMention(view, target);
      return anyLink(view, part.url, {}, ...inlines(part.inner, view));
    }
    case 'mention':
      if (part.sign === '#') return placeMention(view, { placeId: part.target });
      if (part.sign === '/')
        return element(
          'button',
          { class: 'mention', type: 'button', 'data-command': part.target },
          `/${part.target}`,
        );
      return element('span', { class: 'mention' }, mentioned(part.sign, part.target, view));
    case 'time':
      return timeElement(part.time, part.style);
    case 'spoiler':
      return spoiler(inlines(part.inner, view));
    default:
      return element(part.kind, {}, ...inlines(part.inner, view));
  }
}

function mentioned(sign: string, target: string, { players, bot }: View): string {
  if (sign === '@&') return '@role';
  if (!/^\d+$/.test(target)) return sign + target;
  return sign + ([...players, bot].find(({ id }) => id === target)?.name ?? 'unknown');
}

// Not a <button>, which cannot wrap with the line around it.
function spoiler(inner: readonly (Node | string)[]): HTMLElement {
  const cover = element(
    'span',
    { class: 'spoiler', role: 'button', tabindex: 0, 'aria-label': 'Show spoiler' },
    element('span', {}, ...inner),
  );
  function reveal(): void {
    for (const name of ['role', 'tabindex', 'aria-label']) cover.removeAttribute(name);
  }
  cover.addEventListener('click', reveal);
  cover.addEventListener('keydown', ({ key }) => (key === 'Enter' || key === ' ') && reveal());
  return cover;
}
