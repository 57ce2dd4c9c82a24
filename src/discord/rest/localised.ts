import { Locale } from 'discord.js';
import type { Logger } from 'pino';
import { itemAt } from '../../engine/lists.js';
import type { Catalogue } from '../../locale/catalogue.js';
import type { Command } from '../command.js';
import type { Definition } from './register.js';

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Part[];
  readonly choices?: readonly Part[];
}

type Versions = readonly (readonly [Locale, Part])[];

/** Those of Discord's locales that have a language. */
export function localesServed(catalogue: Catalogue): Locale[] {
  return Object.values(Locale).filter((locale) => catalogue.folderFor(locale) !== undefined);
}

/** The English definition, with its descriptions and the names of its choices in every other language. */
export function localised(command: Command, catalogue: Catalogue, log: Logger): Definition {
  const versions = localesServed(catalogue).flatMap((locale): Versions => {
    const t = catalogue.translate(locale);
    if (t === catalogue.english) return [];
    try {
      return [[locale, command.definition(t)]];
    } catch (err) {
      log.warn({ err, locale }, "A command's words break Discord's limits, so English stands in");
      return [];
    }
  });
  return merged(command.definition(catalogue.english), versions) as Definition;
}

function merged(part: Part, versions: Versions): Part {
  const text = part.description === undefined ? 'name' : 'description';
  const differing = versions.filter(([, version]) => version[text] !== part[text]);
  const within = (key: 'options' | 'choices'): Part[] | undefined =>
    part[key]?.map((child, index) =>
      merged(
        child,
        versions.map(([locale, version]) => [locale, itemAt(version[key] ?? [], index)]),
      ),
    );
  return {
    ...part,
    [`${text}_localizations`]: Object.fromEntries(
      differing.map(([locale, version]) => [locale, version[text]]),
    ),
    options: within('options'),
    choices: within('choices'),
  };
}
