// For translators: `npm run locales -- check de`, `draw de` and `types`. docs/translating.md has the rest.
import { writeFileSync } from 'node:fs';
import { Locale } from 'discord.js';
import { Catalogue, ENGLISH } from '../../src/locale/catalogue.js';
import { drawGallery } from './gallery.js';
import { lacks, readLanguage, typesOf } from './messages.js';

const [verb, locale, folder = `data/gallery/${locale}`] = process.argv.slice(2);
const { locales } = new Catalogue(() => undefined);
const english = readLanguage(ENGLISH);

if (locale !== undefined && !locales.includes(locale)) {
  console.error(
    `There is no locales/${locale}. Make that folder, or choose from ${locales.join(', ')}.`,
  );
  process.exitCode = 2;
} else if (verb === 'check') {
  for (const each of locale ? [locale] : locales) {
    const isKnown = Object.values<string>(Locale).includes(each);
    const found = [
      ...(isKnown ? [] : ["Its name is not one of Discord's locales"]),
      ...lacks(readLanguage(each), english),
    ];
    console.log(
      [
        `${each}: ${found.length === 0 ? 'complete' : `${found.length} to put right`}`,
        ...found,
      ].join('\n  '),
    );
    if (found.length > 0) process.exitCode = 1;
  }
} else if (verb === 'draw' && locale !== undefined) {
  console.log(await drawGallery(locale, folder));
} else if (verb === 'types') {
  writeFileSync('src/locale/messages.ts', typesOf(english));
} else {
  console.error('Usage: npm run locales -- check [LOCALE] | draw LOCALE [FOLDER] | types');
  process.exitCode = 2;
}
