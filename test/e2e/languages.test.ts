import { expect, test } from 'vitest';
import { rollName } from '../../src/games/america/screens/words.js';
import { Catalogue } from '../../src/locale/catalogue.js';
import { labels, tableIn, tap } from '../support/america.js';
import { openBot } from '../support/bot.js';

const catalogue = new Catalogue(() => undefined);
/** The language of a message that has the How to play button. */
const languageOf = (message) =>
  catalogue.locales.find((locale) =>
    labels(message).includes(catalogue.translate(locale)('how-to-play')),
  );
const hasRollIn = (locale, { text }) => text.includes(rollName(catalogue.translate(locale), 1));

async function twoPlayers(hosts: string, guests: string) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const ann = channel.addPlayer('Ann', { locale: hosts, moderator: true });
  const bob = channel.addPlayer('Bob', { locale: guests });
  return { bot, channel, ann, bob };
}

test("a table keeps its host's language whoever taps and through a restart, and each panel has its reader's", async () => {
  const { bot, channel, ann, bob } = await twoPlayers('de', 'ja');
  const lobby = await ann.command('america start');
  expect(languageOf(await bob.click(lobby, () => true))).toBe('de');
  await ann.command('america begin');
  ann.setLocale('fr');
  await bot.restart();
  const table = await bob.command('america table');
  expect(languageOf(table)).toBe('de');
  const panel = await bob.click(table, () => true);
  expect([hasRollIn('ja', panel), hasRollIn('fr', await ann.click(table, () => true))]).toEqual([
    true,
    true,
  ]);

  await tap(bob, await tap(bob, panel));
  await ann.command('america leave');
  await bot.discord.idle();
  expect(bot.discord.latest(panel).text).toContain(rollName(catalogue.translate('ja'), 2));
  expect(languageOf(tableIn(channel))).toBe('de');
});

test.each([
  ['es-419', 'es-ES'],
  ['pt-BR', 'pt-BR'],
  ['ko', 'en-US'],
])('a host whose Discord is in %s opens a table in %s', async (locale, language) => {
  const { ann } = await twoPlayers(locale, 'de');
  expect(languageOf(await ann.command('golf start'))).toBe(language);
});

test("the server's setting comes before the host's, and a person's own before their Discord's", async () => {
  const { ann, bob } = await twoPlayers('de', 'ja');
  await ann.command('dicebag settings', { language: 'ru' });
  expect(languageOf(await bob.command('america start'))).toBe('ru');
  expect((await bob.command('dicebag me', { language: 'fr' })).text).toContain(
    catalogue.translate('fr')('me-heading'),
  );
  expect(hasRollIn('fr', await bob.command('america begin'))).toBe(true);

  await bob.command('dicebag me', { language: 'auto' });
  await ann.command('dicebag settings', { language: 'auto' });
  expect(hasRollIn('ja', await bob.command('america sheet'))).toBe(true);
  expect(languageOf(await ann.command('america table'))).toBe('ja');
});

test("a computer is stored without a name, and has one in each reader's language", async () => {
  const { bot, channel, ann, bob } = await twoPlayers('ru', 'en-US');
  await ann.command('america start');
  const lobby = await ann.command('america computer', { level: 'expert' });
  expect(lobby.text).toContain(
    catalogue.translate('ru')('computer-name', { level: 'expert', number: 1 }),
  );
  expect(bot.session(channel).seats[1]).toMatchObject({ name: '', username: '' });
  await ann.command('america begin');
  await bot.discord.idle();
  expect((await bob.select(tableIn(channel), '1')).text).toContain("Expert Bot's sheet");
});

test.each([
  ['de', 'Kalifornien', 'CA'],
  ['de', 'California', 'CA'],
  ['ru', 'Техас', 'TX'],
  ['ja', 'テキサス', 'TX'],
  ['ja', 'ＴＸ', 'TX'],
])('in %s, %s is written in %s', async (locale, state, id) => {
  const { bot, channel, ann } = await twoPlayers(locale, locale);
  await ann.command('america start');
  bot.seed(channel, 'game night');
  await ann.command('america begin');
  await ann.command('america place', { state, die: 'blue', 'color-change': true });
  expect(bot.session(channel).state.players[0].resolutions).toMatchObject([
    { copies: [{ area: id }] },
  ]);
});

test.each([
  ['fr', 'fer 9', 'NO', '9-iron', 'north-west'],
  ['de', '9 iron', 'NO', '9-iron', 'north-east'],
  ['de', 'wood', 'O', 'wood', 'east'],
  ['es-ES', 'wood', 'SO', 'wood', 'south-west'],
  ['de', 'wood', 'SO', 'wood', 'south-east'],
  ['ru', 'wood', 'NE', 'wood', 'north-east'],
])(
  'in %s, %s to the %s is the %s to the %s',
  async (locale, typedClub, typedWay, club, direction) => {
    const { bot, channel, ann } = await twoPlayers(locale, locale);
    await ann.command('golf start', { course: 'random' });
    await ann.command('golf begin');
    await ann.command('golf shot', { club: typedClub, direction: typedWay });
    expect(bot.session(channel).state.stage).toMatchObject({ club, direction });
  },
);

test('a name that looks like a message stays text, and mentions and times stay whole', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const ann = channel.addPlayer('ann', { nickname: '{ $x }', locale: 'de' });
  const bob = channel.addPlayer('bob', { nickname: 'שלום' });
  await ann.command('america start');
  await bob.command('america join');
  await ann.command('america begin');
  await bot.discord.advance(15_000);
  const [table, ping] = channel.messages();
  expect(table.text).toContain('{ $x }');
  expect(ping.pinged.users).toEqual([ann.id, bob.id]);
  for (const { text } of [table, ping]) expect(text).toMatch(/<t:\d+:R>/);
});

test('commands are described in every language, and registered again only when that changes', async () => {
  const { discord, restart } = await openBot();
  const golf = () => discord.standIn.world.state.commands.find(({ name }) => name === 'golf');
  const locales = ['de', 'es-419', 'es-ES', 'fr', 'ja', 'pt-BR', 'ru'];
  const start = () => golf().options.find(({ name }) => name === 'start');
  expect(Object.keys(start().description_localizations).sort()).toEqual(locales);
  const pace = start().options.find(({ name }) => name === 'pace');
  expect(Object.keys(pace.choices[0].name_localizations).sort()).toEqual(locales);

  let writes = 0;
  discord.standIn.rest.intercept(({ method }) => {
    if (method === 'PUT') writes++;
  });
  await restart();
  expect(writes).toBe(0);
  const german = start().description_localizations.de;
  await restart(() => Object.assign(start().description_localizations, { de: 'Veraltet' }));
  expect([writes, start().description_localizations.de]).toEqual([1, german]);
});
