import type { Command, Option } from '../../protocol.js';

/** An option as it is written in the line, from `start` up to `end`. */
export interface Field {
  readonly option: Option;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Line {
  readonly command: Command;
  readonly fields: readonly Field[];
  /** Words that belong to no option. */
  readonly stray: string;
}

/** The words of a line, without its slash. */
export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/^\s*\//, '')
    .split(/\s+/)
    .filter(Boolean);

/**
 * Reads `/name sub option:some words other:"a: b"`. Words before the first `option:` go to the
 * required options in turn, or else to the first.
 */
export function parseLine(text: string, commands: readonly Command[]): Line | undefined {
  const words = wordsOf(text);
  const command = commands.find(({ name }) =>
    name.split(' ').every((word, index) => word === words[index]),
  );
  if (!command) return undefined;

  const name = new RegExp(`^\\s*/?(?:\\s*\\S+){${command.name.split(' ').length}}`);
  const from = name.exec(text)?.[0].length ?? 0;
  const labels = [...text.matchAll(/"[^"]*"|(?<=\s)([^\s:"]+):/g)].flatMap((match) => {
    const option = command.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? { option, start: match.index, after: match.index + match[0].length } : [];
  });
  const named = labels.map(({ option, start, after }, index): Field => {
    const end = labels[index + 1]?.start ?? text.length;
    return { option, start, end, text: unquote(text.slice(after, end)) };
  });

  const to = labels[0]?.start ?? text.length;
  const free = command.options.filter((option) => !named.some((field) => field.option === option));
  const required = free.filter((option) => option.required);
  const takers = required.length > 0 ? required : free.filter((o) => o === command.options[0]);
  const unnamed = unnamedFields(text, from, to, takers);
  const stray = takers.length === 0 ? text.slice(from, to).trim() : '';
  return { command, fields: [...unnamed, ...named], stray };
}

/** A word each, and the rest for the last. */
function unnamedFields(text: string, from: number, to: number, takers: readonly Option[]): Field[] {
  const starts = [...text.slice(from, to).matchAll(/"[^"]*"|\S+/g)]
    .slice(0, takers.length)
    .map(({ index }) => from + index);
  return takers.flatMap((option, index) => {
    const [start, end = to] = starts.slice(index);
    return start === undefined ? [] : { option, start, end, text: unquote(text.slice(start, end)) };
  });
}

function unquote(text: string): string {
  return text.trim().replace(/^"(.*)"$/, '$1');
}
