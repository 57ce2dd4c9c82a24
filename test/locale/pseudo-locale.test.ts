import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openVenue } from '../../bench/play/venue.js';
import { Tour } from '../../scripts/locales/tour.js';
import { startBot } from '../../src/app/bot.js';
import { createLog } from '../../src/app/log.js';
import { MarkContext } from '../../src/drawing/record/mark-context.js';
import { MAPS } from '../../src/games/america/maps/maps.js';
import { ENGLISH, LOCALES_FOLDER, sourcesOf } from '../../src/locale/catalogue.js';
import { tempFolder } from '../support/bot.js';

// Greek, so that what Intl adds to lists and dates has no Latin letters either.
const PSEUDO = 'el';
const [LATIN, GREEK] = ['abcdefghijklmnopqrstuvwxyz', 'αβψδεφγηιξκλμνοπϊρστθωςχυζ'];
const AREA_IDS = MAPS.flatMap(({ areas }) => areas.map(({ id }) => id)).join('|');
/** Commands, mentions and times; the names of Dicebag and of languages; and the labels of areas, slots and hexes. */
const SAME_IN_EVERY_LANGUAGE = new RegExp(
  `\`[^\`]*\`|<(@|t:|/)[^>]*>|^/\\w+ start$|Dicebag|^.* · [a-z]{2}(-\\w+)?$|\\b(${AREA_IDS}|[A-Z]\\d*)\\b`,
  'gm',
);

class ToGreek extends Visitor {
  visitTextElement(element) {
    element.value = element.value.replace(/[a-z]/gi, (letter) => {
      const greek = GREEK[LATIN.indexOf(letter.toLowerCase())];
      return letter === letter.toLowerCase() ? greek : greek.toUpperCase().normalize('NFC');
    });
  }
}

/** A language is added as one folder. */
function withPseudoLocale(): string {
  const folder = tempFolder();
  cpSync(join(LOCALES_FOLDER, ENGLISH), join(folder, ENGLISH), { recursive: true });
  mkdirSync(join(folder, PSEUDO));
  for (const [name, text] of sourcesOf(ENGLISH)) {
    const resource = parse(text, {});
    new ToGreek().visit(resource);
    writeFileSync(join(folder, PSEUDO, name), serialize(resource, {}));
  }
  return folder;
}

function textsOf({ content, embeds, components, attachments }): string[] {
  const controls = components.flatMap((row) => row.components);
  return [
    content,
    ...embeds.map(({ description }) => description),
    ...attachments.map(({ description, filename }) =>
      description === filename ? '' : description,
    ),
    ...controls.flatMap(({ label, placeholder, options = [] }) => [
      label,
      placeholder,
      ...options.map((one) => one.label),
    ]),
  ];
}

function definedTexts(part): string[] {
  const own = part.description
    ? (part.description_localizations?.[PSEUDO] ?? part.description)
    : (part.name_localizations?.[PSEUDO] ?? part.name);
  return [own, ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(definedTexts)];
}

test('whole games and every command, in a pseudo-locale, show no text from outside the catalogue', async () => {
  const drawn = vi.spyOn(MarkContext.prototype, 'fillText');
  const logged: string[] = [];
  const log = createLog('warn', {
    write: (line) => line.includes('node-canvas') || logged.push(line),
  });
  const localesFolder = withPseudoLocale();
  const venue = await openVenue((settings, now) => startBot(settings, log, { now, localesFolder }));
  onTestFinished(() => venue.close());
  const { world } = venue.standIn;
  const shown = new Set<string>();
  const violations = [];
  world.onChange(({ kind, message, interaction, violation }) => {
    // Zones and cities have their English names in every language.
    const choices = interaction?.summary.includes('timezone') ? [] : (interaction?.choices ?? []);
    const texts = message ? textsOf(message) : choices.map(({ name }) => name);
    for (const text of texts) if (text) shown.add(text);
    if (kind === 'violation') violations.push(violation);
  });

  const tour = new Tour(venue, PSEUDO, ['Άννα', 'Βασίλης', 'Χρυσή']);
  await tour.run();

  const inPictures = new Set(drawn.mock.calls.map(([text]) => text));
  const texts = [...shown, ...inPictures, ...world.state.commands.flatMap(definedTexts)];
  const bypassed = texts.flatMap((text) =>
    text.split('\n').filter((line) => /[a-z]/i.test(line.replace(SAME_IN_EVERY_LANGUAGE, ''))),
  );
  expect([...new Set(bypassed)]).toEqual([]);
  expect(tour.usages().filter(({ name }) => !tour.visited.has(name))).toEqual([]);
  expect([shown.size > 1000, inPictures.size > 200]).toEqual([true, true]);
  expect(texts.filter((text) => /[\u2066-\u2069]/.test(text))).toEqual([]);
  expect([logged, violations]).toEqual([[], []]);
});
