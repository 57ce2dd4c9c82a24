import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { cached } from '../engine/cache.js';
import { type Report, type Translate, translator } from './translate.js';

export const ENGLISH = 'en-US';
export const LOCALES_FOLDER = fileURLToPath(new URL('../../locales/', import.meta.url));

/** By a file's text, so that catalogues of the same folder share their messages. */
const parsed = new Map<string, FluentResource>();

/** Every language in a folder, each in a subfolder that has the name of one of Discord's locales. */
export class Catalogue {
  readonly english: Translate;
  /** English first. */
  readonly locales: readonly string[];
  private readonly loaded = new Map<string, Translate>();
  private readonly reported = new Set<string>();

  /** Each fault in a message is reported once. */
  constructor(
    private readonly onProblem: Report,
    private readonly folder = LOCALES_FOLDER,
  ) {
    const found = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
      entry.isDirectory(),
    );
    this.locales = [...new Set([ENGLISH, ...found.map(({ name }) => name).sort()])];
    this.english = this.load(ENGLISH);
    this.loaded.set(ENGLISH, this.english);
  }

  /** The folder for a locale: its own, or else one of the same language, as es-ES is for es-419. */
  folderFor(locale: string | null): string | undefined {
    const [language] = locale?.split('-') ?? [];
    const alike = this.locales.filter((name) => name.split('-')[0] === language);
    return alike.find((name) => name === locale) ?? alike[0];
  }

  translate(locale: string | null): Translate {
    const name = this.folderFor(locale) ?? ENGLISH;
    return cached(this.loaded, name, () => this.load(name, this.english));
  }

  private load(locale: string, english?: Translate): Translate {
    // Isolation marks would land inside mentions and links. Names bring their own where needed.
    const bundle = new FluentBundle(locale, { useIsolating: false });
    for (const text of sourcesOf(locale, this.folder).values())
      bundle.addResource(cached(parsed, text, () => new FluentResource(text)));
    const report: Report = (problem) => {
      const key = `${problem.locale} ${problem.id}`;
      if (!this.reported.has(key)) this.onProblem(problem);
      this.reported.add(key);
    };
    return translator(bundle, report, english);
  }
}

/** A language's files, by name. */
export function sourcesOf(locale: string, folder = LOCALES_FOLDER): Map<string, string> {
  const names = readdirSync(join(folder, locale)).filter((name) => name.endsWith('.ftl'));
  const read = (name: string): string =>
    new TextDecoder().decode(readFileSync(join(folder, locale, name)));
  return new Map(names.sort().map((name) => [name, read(name)]));
}

/** For the command line, and for what must be known before any language is, such as commands' names. */
export const english = new Catalogue(({ id, reason }) => {
  throw new Error(`The English message ${id} is at fault: ${reason}`);
}).english;
