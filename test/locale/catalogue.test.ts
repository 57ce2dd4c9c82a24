import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacks, readLanguage, typesOf } from '../../scripts/locales/messages.js';
import { MAPS } from '../../src/games/america/maps/maps.js';
import { Catalogue, ENGLISH, LOCALES_FOLDER } from '../../src/locale/catalogue.js';
import { readTyped, spellingsOf } from '../../src/screens/text/typed.js';
import { tempFolder } from '../support/bot.js';

const english = readLanguage(ENGLISH);
const { locales } = new Catalogue(() => undefined);

function withGerman(text: string): string {
  const folder = tempFolder();
  cpSync(join(LOCALES_FOLDER, ENGLISH), join(folder, ENGLISH), { recursive: true });
  mkdirSync(join(folder, 'de'));
  writeFileSync(join(folder, 'de/common.ftl'), text);
  return folder;
}

test('there are seven languages, and the types are those of English as it stands', () => {
  expect(locales).toEqual(
    expect.arrayContaining([ENGLISH, 'de', 'es-ES', 'fr', 'ja', 'pt-BR', 'ru']),
  );
  const types = readFileSync(new URL('../../src/locale/messages.ts', import.meta.url), 'utf8');
  expect(types, 'Run: npm run locales -- types').toBe(typesOf(english));
});

test.each(locales)(
  "%s has English's messages and arguments, and each can be formatted",
  (locale) => {
    expect(lacks(readLanguage(locale), english)).toEqual([]);
    const problems = [];
    const t = new Catalogue((problem) => problems.push(problem)).translate(locale);
    for (const [id, { takes }] of english.messages) {
      for (const value of [0, 1, 2, 5, 21])
        t(id, Object.fromEntries([...takes.keys()].map((name) => [name, value])));
    }
    expect(problems).toEqual([]);
  },
);

test.each([
  ['es-419', 'es-ES'],
  ['en-GB', ENGLISH],
  ['ko', ENGLISH],
  ['../de', ENGLISH],
])('%s is answered from %s', (locale, folder) => {
  expect(new Catalogue(() => undefined).translate(locale).locale).toBe(folder);
});

test('a missing or broken message is listed, falls back to English, and is reported once', () => {
  const folder = withGerman(
    'how-to-play = Regeln { $nothing }\nnameless-player = { kaputt\nzu-viel = x\n',
  );
  const problems = [];
  const t = new Catalogue(({ id }) => problems.push(id), folder).translate('de');
  const ids = ['how-to-play', 'nameless-player', 'learn-by-playing'];
  expect([...ids, ...ids].map((id) => t(id)).slice(3)).toEqual([
    'How to play',
    'Player',
    'Learn by playing',
  ]);
  expect(problems).toEqual(ids);
  expect(lacks(readLanguage('de', folder), english)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^common.ftl:2: /),
      'common.ftl: how-to-play takes nothing, but has $nothing',
      'common.ftl: learn-by-playing is missing',
      'common.ftl: zu-viel is not a message of English',
    ]),
  );
});

test('a file saved on Windows, with a byte-order mark, reads as any other', () => {
  const folder = withGerman('\ufeffhow-to-play = Regeln\r\nnameless-player =\r\n    Gast\r\n');
  const t = new Catalogue(() => undefined, folder).translate('de');
  expect([t('how-to-play'), t('nameless-player')]).toEqual(['Regeln', 'Gast']);
});

test.each(locales)('in %s, every name and alias of an area means that area alone', (locale) => {
  const t = new Catalogue(() => undefined).translate(locale);
  const astray = MAPS.flatMap((map) => {
    const spell = ({ id }) => {
      const { own, other } = spellingsOf(t, `america-area-${map.id}-${id}`);
      return { own, other: [id, ...other] };
    };
    return map.areas.flatMap((area) =>
      [area.id, ...spell(area).own].filter(
        (name) => readTyped(name, map.areas, spell).value !== area,
      ),
    );
  });
  expect(astray).toEqual([]);
});

test.each([
  [ENGLISH, '1st 2nd 3rd 4th 11th 21st 22nd'],
  ['fr', '1re 2e 3e 4e 11e 21e 22e'],
])('places in %s take their ordinal endings', (locale, expected) => {
  const t = new Catalogue(() => undefined).translate(locale);
  expect([1, 2, 3, 4, 11, 21, 22].map(t.ordinal).join(' ')).toBe(expected);
});
