import { type Inline, parseInline } from './inline.js';

export type Block =
  | { readonly kind: 'paragraph' | 'subtext'; readonly inner: readonly Inline[] }
  | { readonly kind: 'heading'; readonly level: number; readonly inner: readonly Inline[] }
  | { readonly kind: 'codeBlock'; readonly text: string }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  | {
      readonly kind: 'list';
      /** The first number; a list of bullets has none. */
      readonly start?: number;
      readonly items: readonly (readonly Block[])[];
    };

type Rule = readonly [pattern: RegExp, read: (first: string, second: string) => Block];

const quote = (text: string): Block => ({ kind: 'quote', blocks: parseBlocks(text) });

// All but a code block must begin a line.
const RULES: readonly Rule[] = [
  [/(?<!\\)```(?:[\w+#-]*\n)?(.+?)\n?```\n?/sy, (text) => ({ kind: 'codeBlock', text })],
  [/^>>> (.*)/msy, quote],
  [/^((?:> .*\n?)+)/my, (lines) => quote(lines.replace(/^> /gm, ''))],
  [
    /^(#{1,3}) +(\S.*)\n?/my,
    (marks, text) => ({ kind: 'heading', level: marks.length, inner: parseInline(text) }),
  ],
  [/^-# +(\S.*)\n?/my, (text) => ({ kind: 'subtext', inner: parseInline(text) })],
  [/^( *[-*] +\S.*\n?(?:(?:[-*] | ) *\S.*\n?)*)/my, list],
  [/^( *(\d{1,9})\. +\S.*\n?(?:(?:\d{1,9}\. | ) *\S.*\n?)*)/my, list],
];

export function parseBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let paragraph = '';
  function endParagraph(): void {
    if (paragraph !== '') blocks.push({ kind: 'paragraph', inner: parseInline(paragraph) });
    paragraph = '';
  }
  for (let at = 0; at < text.length; ) {
    const found = blockAt(text, at);
    if (found) {
      endParagraph();
      blocks.push(found.block);
    } else {
      paragraph += text.charAt(at);
    }
    at += found?.length ?? 1;
  }
  endParagraph();
  return blocks;
}

function blockAt(text: string, at: number): { block: Block; length: number } | undefined {
  for (const [pattern, read] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { block: read(match[1] ?? '', match[2] ?? ''), length: match[0].length };
  }
  return undefined;
}

function list(lines: string, start: string): Block {
  const indent = lines.search(/\S/);
  const marker = new RegExp(`^ {0,${indent}}(?:[-*]|\\d+\\.) +`, 'm');
  const items = lines.split(marker).slice(1);
  return {
    kind: 'list',
    start: start ? Number(start) : undefined,
    items: items.map((item) => parseBlocks(item.trimEnd())),
  };
}
