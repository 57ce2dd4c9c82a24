export type Emphasis = 'strong' | 'em' | 'u' | 's' | 'spoiler';

export type Inline =
  | string
  | { readonly kind: Emphasis; readonly inner: readonly Inline[] }
  | { readonly kind: 'code'; readonly text: string }
  | { readonly kind: 'link'; readonly url: string; readonly inner: readonly Inline[] }
  | { readonly kind: 'mention'; readonly sign: string; readonly target: string }
  | { readonly kind: 'time'; readonly time: number; readonly style: string };

type Rule = readonly [pattern: RegExp, read: (first: string, second: string) => Inline];

const emphasis = (kind: Emphasis) => (text: string) => ({ kind, inner: parseInline(text) });
const bareLink = (url: string): Inline => ({ kind: 'link', url, inner: [url] });

// The first that matches wins.
const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (_, text) => ({ kind: 'code', text })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, emphasis('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, emphasis('u')],
  [/\*(?=[^\s*]|\*\*)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/sy, emphasis('em')],
  [/\b_((?:__|\\.|[^_\\])+?)_\b/sy, emphasis('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, emphasis('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, emphasis('spoiler')],
  [
    /\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y,
    (text, url) => ({ kind: 'link', url, inner: parseInline(text) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, bareLink],
  [/(https?:\/\/[^\s<]*[^\s<.,:;!?"')\]])/y, bareLink],
  [/<(@&|@|#)!?(\d+)>/y, (sign, target) => ({ kind: 'mention', sign, target })],
  [/<\/([^:<>\n]+):\d+>/y, (target) => ({ kind: 'mention', sign: '/', target })],
  [/@(everyone|here)\b/y, (target) => ({ kind: 'mention', sign: '@', target })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style) => ({ kind: 'time', time: Number(seconds) * 1000, style: style || 'f' }),
  ],
  [/<a?(:\w+:)\d+>/y, (name) => name],
];

export function parseInline(text: string): Inline[] {
  const parts: Inline[] = [];
  for (let at = 0; at < text.length; ) {
    const [part, length] = partAt(text, at);
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else parts.push(part);
    at += length;
  }
  return parts;
}

function partAt(text: string, at: number): [part: Inline, length: number] {
  for (const [pattern, read] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [read(match[1] ?? '', match[2] ?? ''), match[0].length];
  }
  return [text.charAt(at), 1];
}
