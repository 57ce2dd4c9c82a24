import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../src/discord/rest/download.js';
import { chunks, range } from '../../src/engine/lists.js';
import { replay } from '../../src/engine/log.js';
import { DAY } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { beginAmerica, labels, tapOn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { resultIn, underWay } from '../support/table.js';

/** Twelve areas in three rows. */
const gridWith = (...first: string[]) => {
  const names = [
    ...first,
    ...'Inn Mill Farm Park Pier Dock Fort Wood Moor Lake Hill Cove'.split(' '),
  ].slice(0, 12);
  return {
    name: 'town.csv',
    bytes: Buffer.from(
      chunks(names, 4)
        .map((row) => row.join())
        .join('\n'),
    ),
  };
};

async function server() {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [mo, ann] = [channel.addPlayer('Mo', { moderator: true }), channel.addPlayer('Ann')];
  const add = async (name: string, file = gridWith()) =>
    mo.click(await mo.command('map add', { file, name }), 'Save');
  return { bot, discord: bot.discord, channel, mo, ann, add };
}

test('a map is shown with the mean of the expert, saved when asked, and played like any other', async () => {
  const { bot, channel, mo, ann } = await server();
  expect((await ann.command('map add', { file: gridWith(), name: 'Town' })).text).toContain(
    'Manage Server',
  );
  const preview = await mo.command('map add', { file: gridWith(), name: 'Town' });
  expect(preview.text).toMatch(/12 areas, 2 rounds\nThe expert averaged \*\*\d+\.\d\*\* crosses/);
  expect(preview.files).toHaveLength(1);
  expect((await ann.command('america start', { map: 'Town' })).text).toContain('I know no `map`');
  await mo.click(preview, 'Save');

  expect((await ann.autocomplete('america start', 'map', 'tow')).map(({ name }) => name)).toEqual([
    'Town',
  ]);
  await ann.command('america start', { map: 'town' });
  await ann.command('america computer', { level: 'expert' });
  const panel = await ann.command('america begin');
  expect(panel.text).toContain('Round 1 of 2');
  expect((await ann.command('america hint')).text).toContain('assisted');
  while (bot.session(channel)) (await type(ann)) ?? (await bot.discord.idle());
  await bot.discord.idle();

  expect(resultIn(channel).text).toContain('🏁 Town');
  expect((await ann.command('america review')).files).toHaveLength(1);
  expect((await ann.command('leaderboard', { map: 'Town' })).text).toMatch(/🏆 Town.*Ann/s);
  expect((await ann.command('leaderboard', { map: 'usa' })).text).not.toContain('**Ann**');
  expect((await ann.command('stats')).files[0].description).toContain('Town');
  expect((await mo.command('tournament create', { game: 'america', map: 'Town' })).text).toContain(
    'Town tournament',
  );
});

test('replacing or removing a map harms no game, result or replay', async () => {
  const { bot, channel, mo, ann, add } = await server();
  await add('Town');
  await beginAmerica(bot, channel, [ann], { map: 'Town' });
  const { id } = bot.session(channel);
  await type(ann);
  await add('town', gridWith('Zoo', 'Yard'));
  await mo.click(await mo.command('map remove', { map: 'town' }), 'Remove it');
  await bot.restart();

  expect((await tapOn(ann, await ann.command('america sheet'))).text).toContain('Game over');
  expect((await ann.command('map list')).text).not.toMatch(/town/i);
  expect((await ann.command('leaderboard', { map: 'Town (old)' })).text).toContain('**Ann**');
  bot.read(({ games }) => {
    const game = games.byId(id);
    expect(replay(americaEngine, { ...game, seats: 1 }, games.log(id))).toEqual(game.state);
  });
});

test("one server never sees another's map", async () => {
  const { discord, mo, add } = await server();
  const saved = await add('Town');
  const [{ value: id }] = await mo.autocomplete('map remove', 'map');
  const far = discord.addChannel({ guild: discord.addGuild() }).addPlayer(mo, { moderator: true });
  const list = await far.command('map list');

  const answers = [
    list,
    await far.clickRaw(list, `1:map:remove:${id}`),
    await far.clickRaw(list, saved.buttons[0].custom_id),
  ];
  for (const command of ['america start', 'map show', 'map export', 'leaderboard'])
    answers.push(await far.command(command, { map: id }));
  expect(answers.filter(({ text, files }) => text.includes('Town') || files.length > 0)).toEqual(
    [],
  );
  expect((await mo.command('map list')).text).toContain('Town');
});

test('the names of a map and its areas stay text', async () => {
  const { bot, channel, ann, add } = await server();
  await add('@everyone **x**', gridWith(...range(12).map((n) => `<@1> __a${n}__ [x](y.io)`)));
  await beginAmerica(bot, channel, [ann, 'Bob'], { map: '@everyone **x**' });
  for (const [command, options] of [
    ['america hint'],
    ['america place', { state: 'a' }],
    ['america rules'],
    ['games'],
    ['leaderboard', { map: '@everyone **x**' }],
    ['map list'],
  ])
    await ann.command(command, options);
  await type(ann);
  await bot.discord.idle();

  const texts = ann
    .sees()
    .map(({ text }) => text)
    .join('\n');
  expect(texts).toMatch(/\\_\\_a\d/);
  expect(texts).not.toMatch(/@everyone|<@1>|__a|\*\*x|\[x\]/);
});

test('a wrong file, one past a limit and a taken name are refused, and nothing is saved', async () => {
  const { bot, channel, mo } = await server();
  const refusalOf = async (file, name = 'Town') =>
    (await mo.command('map add', { file, name })).text;
  expect(await refusalOf({ name: 'big.csv', bytes: Buffer.alloc(2 ** 20 + 1, 'a') })).toContain(
    '1 MB',
  );
  expect(await refusalOf({ name: 'few.csv', bytes: Buffer.from('Inn,Mill\nFarm,Park') })).toMatch(
    /12.*Nothing was saved/s,
  );
  expect(await refusalOf(gridWith(), 'usa')).toContain('is taken');
  expect(bot.read(({ people }) => people.fileOn(mo.id).mapsAndCourses)).toEqual([]);

  bot.read(({ creations }) => {
    for (const n of range(25))
      creations.save(
        {
          id: `${n}`,
          guildId: channel.guildId,
          kind: 'america',
          name: `Map ${n}`,
          status: 'kept',
          userId: null,
        },
        null,
        0,
      );
  });
  expect(await refusalOf(gridWith())).toContain('25 maps');
});

test('what export gives can be added', async () => {
  const { mo } = await server();
  const [{ filename: name, bytes }] = (await mo.command('map export')).files;

  expect(labels(await mo.command('map add', { file: { name, bytes }, name: 'Mine' }))).toEqual([
    'Save',
    'Discard',
  ]);
});

test("an attachment is fetched only from Discord's hosts or the API's, and no further than its limit", async () => {
  const asked: string[] = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/moved') response.writeHead(302, { location: '/file' });
    response.end('twelve bytes');
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  const origin = `http://127.0.0.1:${host.address().port}`;

  await expect(download(new REST(), `${origin}/other`, 12)).rejects.toThrow('not one of');
  const rest = new REST({ api: `${origin}/api` });
  await expect(download(rest, `${origin}/moved`, 12)).rejects.toThrow('302');
  await expect(download(rest, `${origin}/file`, 11)).rejects.toThrow('larger');
  expect(`${await download(rest, `${origin}/file`, 12)}`).toBe('twelve bytes');
  expect(asked).toEqual(['/moved', '/file', '/file']);
});

test("my-data, forget-me and a server's erasure cover maps", async () => {
  const { bot, discord, mo, ann, add } = await server();
  await add('Zanzibar');
  expect(`${(await mo.command('dicebag my-data')).files[0].bytes}`).toContain('Zanzibar');
  await mo.click(await mo.command('dicebag forget-me'), 'Erase my data');
  expect(readFileSync(bot.databasePath).includes(mo.id)).toBe(false);
  expect((await ann.command('map list')).text).toContain('Zanzibar');

  discord.removeBot();
  await discord.advance(31 * DAY);
  await bot.restart();
  expect(readFileSync(bot.databasePath).includes('Zanzibar')).toBe(false);
});

test('Germany has seven rounds', async () => {
  const { bot, channel, ann } = await underWay({ map: 'germany' }, ['Ann']);
  expect((await ann.command('america rules')).text).toContain('After 7 rounds');
  expect(bot.session(channel).state.rolls).toHaveLength(21);
  expect((await tapOn(ann, await ann.command('america sheet'))).text).toContain('Game over');
});
