import {
  type BaseNode,
  Message,
  parse,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from '@fluent/syntax';
import { sourcesOf } from '../../src/locale/catalogue.js';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

export interface Entry {
  readonly file: string;
  /** Each argument, and whether it chooses a plural form and so must be a number. */
  readonly takes: ReadonlyMap<string, boolean>;
}

export interface Language {
  readonly messages: ReadonlyMap<string, Entry>;
  /** What could not be parsed, or is there twice. */
  readonly faults: readonly string[];
}

export function readLanguage(locale: string, folder?: string): Language {
  const messages = new Map<string, Entry>();
  const faults: string[] = [];
  for (const [file, text] of sourcesOf(locale, folder)) {
    for (const entry of parse(text, {}).body) {
      if (entry.type === 'Junk') {
        const line = text.slice(0, entry.span?.start).split('\n').length;
        faults.push(`${file}:${line}: ${entry.annotations[0]?.message}`);
      }
      if (!(entry instanceof Message)) continue;
      if (messages.has(entry.id.name)) faults.push(`${file}: ${entry.id.name} is there twice`);
      messages.set(entry.id.name, { file, takes: argumentsOf(entry) });
    }
  }
  return { messages, faults };
}

function argumentsOf(message: BaseNode): Map<string, boolean> {
  const takes = new Map<string, boolean>();
  class Arguments extends Visitor {
    override visitVariableReference({ id }: VariableReference): void {
      takes.set(id.name, takes.get(id.name) ?? false);
    }

    override visitSelectExpression(node: SelectExpression): void {
      const { selector, variants } = node;
      const counts = variants.every(
        ({ key }) => key.type === 'NumberLiteral' || PLURALS.includes(key.name),
      );
      const [counted] =
        selector.type === 'FunctionReference' ? selector.arguments.positional : [selector];
      if (counts && variants.length > 1 && counted?.type === 'VariableReference')
        takes.set(counted.id.name, true);
      this.genericVisit(node);
    }
  }
  new Arguments().visit(message);
  return takes;
}

/** The text of `src/locale/messages.ts`. */
export function typesOf({ messages }: Language): string {
  const members = [...messages].map(([id, { takes }]) => {
    const fields = [...takes].map(([name, counts]) => `${name}: ${counts ? 'number' : 'Value'}`);
    return `  '${id}': ${fields.length > 0 ? `{ ${fields.sort().join('; ')} }` : 'undefined'};\n`;
  });
  return `// Written from locales/en-US by \`npm run locales -- types\`. Do not edit it.

type Value = string | number;

/** What each message must be told. */
export interface Messages {
${members.join('')}}
`;
}

/** All that keeps a language from standing in for English, a line each. */
export function lacks(language: Language, english: Language): string[] {
  const names = (entry: Entry): string =>
    [...entry.takes.keys()]
      .sort()
      .map((name) => `$${name}`)
      .join(' ');
  const amiss = [...english.messages].flatMap(([id, wanted]) => {
    const found = language.messages.get(id);
    if (found === undefined) return `${wanted.file}: ${id} is missing`;
    if (names(found) === names(wanted)) return [];
    return `${found.file}: ${id} takes ${names(wanted) || 'nothing'}, but has ${names(found) || 'nothing'}`;
  });
  const strange = [...language.messages].flatMap(([id, { file }]) =>
    english.messages.has(id) ? [] : `${file}: ${id} is not a message of English`,
  );
  return [...language.faults, ...amiss, ...strange];
}
