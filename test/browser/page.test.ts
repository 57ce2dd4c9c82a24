import { readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { LOUNGE_ID, MODS_ID, openRoom, PLAYERS } from '../../playground/chat/room.js';
import { ANSWER_WINDOW } from '../../playground/stand-in/interactions.js';
import { messageBody } from '../../playground/stand-in/message-schema.js';
import { editMessage, sendMessage, sendPlaceholder } from '../../playground/stand-in/messages.js';
import type { Command } from '../../playground/stand-in/model.js';
import { startStandIn } from '../../playground/stand-in/server.js';
import { createLog } from '../../src/app/log.js';
import { PLACE_COMMANDS } from '../playground/toy-bot.js';
import { browserTest, openChat } from '../support/browser.js';

// The built server, since the browser needs the page's code compiled.
const BUILT_SERVER = new URL('../../dist/playground/web/server.js', import.meta.url).href;
const PICTURE = readFileSync(new URL('../../docs/pictures/sheet.png', import.meta.url));
const [ANN, BEN] = PLAYERS;

const TOSS = {
  id: '1',
  version: '1',
  name: 'toss',
  description: 'Toss some coins',
  description_localizations: { de: 'Münzen werfen', 'es-ES': 'Lanza monedas' },
  options: [
    { name: 'count', description: 'How many', type: 4, required: true, min_value: 1 },
    { name: 'at', description: 'At whom', type: 6, required: true },
    { name: 'hard', description: 'With force', type: 5 },
    {
      name: 'side',
      description: 'Your call',
      description_localizations: { de: 'Deine Wahl' },
      type: 3,
      choices: [{ name: 'Heads', name_localizations: { de: 'Kopf' }, value: 'h' }],
    },
  ],
};

/** The page on a stand-in with no bot: the test writes the messages, and nothing is answered. */
async function openPage(screen: 'desktop' | 'phone' | 'small', commands: object[] = [TOSS]) {
  const { servePage }: typeof import('../../playground/web/server.js') = await import(BUILT_SERVER);
  const standIn = await startStandIn();
  const room = openRoom(standIn);
  const { world, channel } = room;
  world.state.commands = commands.map(
    (command) => ({ id: '1', version: '1', ...command }) as Command,
  );
  const server = await servePage(room, createLog('silent'), 0);
  onTestFinished(async () => {
    await server.close();
    await standIn.close();
  });
  const dispatch = vi.spyOn(standIn.gateway, 'dispatch');
  function post(body: object, files: Record<string, Buffer> = {}, placeId = channel.id) {
    const uploads = Object.entries(files).map(([filename, bytes], slot) => {
      return { slot: `${slot}`, id: world.nextId(), filename, contentType: '', bytes };
    });
    return sendMessage(world, placeId, { body: messageBody.parse(body), uploads });
  }
  const chat = await openChat(server.url, screen);
  return {
    chat,
    page: chat.page,
    world,
    channel,
    post,
    dispatch,
    sent: () => dispatch.mock.lastCall?.[2],
  };
}

browserTest('markdown, mentions and times are drawn, and markup stays text', async () => {
  const { chat, page, post } = await openPage('desktop');
  const markup = '<img src=x onerror=alert(1)> [a](javascript:alert(1))';
  const soon = Math.floor(Date.now() / 1000) + 300;
  post({
    content: [
      '# Title',
      `**bold** *slanted* \`a*b\` \\*plain\\* ||secret|| <@${ANN.id}> <t:${soon}:R> <t:0:D>`,
      '> quoted\n- one\n  - inner\n- two\n\n3. third\n```js\nlet a;\n```\n-# small',
      markup,
    ].join('\n'),
    embeds: [
      {
        color: 0x268c42,
        author: { name: 'Author' },
        title: 'An embed',
        description: markup,
        fields: ['Won', 'Lost'].map((name) => ({ name, value: '**3**', inline: true })),
        image: { url: 'https://example.invalid/a.png' },
        footer: { text: 'Footer' },
      },
    ],
  });

  const message = chat.lastPublic;
  const texts = (selector: string) => message.locator(selector).allTextContents();
  await message.getByRole('heading', { name: 'Title' }).waitFor();
  await chat.screenshot('desktop-markdown');
  expect(await texts('strong')).toEqual(['bold', '3', '3']);
  expect(await texts('em, code, blockquote, li li, ol[start="3"], pre, .subtext')).toEqual([
    'slanted',
    'a*b',
    'quoted\n',
    'inner',
    'third',
    'let a;',
    'small',
  ]);
  expect(await texts('.mention, .markdown time')).toEqual([
    '@Ann',
    'in 5 minutes',
    'January 1, 1970',
  ]);
  expect(await message.getByText(markup).count()).toBe(2);
  expect(await message.locator('img').count()).toBe(0);
  expect(await texts('a')).toEqual(['https://example.invalid/a.png']);

  expect(await page.getByText('secret').isVisible()).toBe(false);
  await page.getByRole('button', { name: 'Show spoiler' }).press('Enter');
  expect(await page.getByText('secret').isVisible()).toBe(true);
});

browserTest('pictures make a gallery that enlarges, and other files download', async () => {
  const { chat, page, post } = await openPage('phone');
  const attachments = ['First', 'Second', 'Third', null].map((description, id) => ({
    id,
    description,
  }));
  post(
    { attachments, embeds: [{ title: 'Inside', thumbnail: { url: 'attachment://c.png' } }] },
    { 'a.png': PICTURE, 'b.png': PICTURE, 'c.png': PICTURE, 'data.json': Buffer.from('{}') },
  );

  await chat.click('First');
  await chat.click('Next');
  expect(await page.locator('dialog figcaption').innerText()).toBe('Second');
  await chat.screenshot('phone-enlarged');
  await page.keyboard.press('Escape');
  await chat.screenshot('phone-gallery');
  expect(await page.getByRole('img', { name: 'Third' }).count()).toBe(1);

  const download = page.waitForEvent('download');
  await chat.tap(page.getByRole('link', { name: 'data.json' }));
  expect((await download).suggestedFilename()).toBe('data.json');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('{}');
});

browserTest('a reply thinks, then fills in; a menu that gets no answer says so', async () => {
  const { chat, page, world, channel, sent } = await openPage('phone');
  const placeholder = sendPlaceholder(world, channel.id, { body: {}, uploads: [] });
  await page.getByText('Dicebag is thinking…').waitFor();

  const options = ['a', 'b', 'c'].map((value) => ({ value, label: `Item ${value}` }));
  const menu = {
    type: 3,
    custom_id: 'm',
    placeholder: 'Two',
    min_values: 2,
    max_values: 2,
    options,
  };
  const body = messageBody.parse({ components: [{ type: 1, components: [menu] }] });
  editMessage(world, placeholder, { body, uploads: [] });

  await chat.select(chat.menusOf(chat.lastPublic), 'Item a');
  expect(await page.getByRole('button', { name: 'Done' }).isDisabled()).toBe(true);
  await page.getByLabel('Item c').check();
  await chat.screenshot('phone-menu');
  await chat.click('Done');

  expect(sent()).toMatchObject({ data: { custom_id: 'm', values: ['a', 'c'] } });
  expect(await chat.lastPublic.getByRole('alert').innerText()).toContain('interaction failed');
});

browserTest('a command is put together by tapping, and kept if the bot is silent', async () => {
  const { chat, page, sent } = await openPage('phone');
  await chat.click('Show the commands');
  await chat.pick('/toss');
  await chat.line.pressSequentially('0');
  await chat.click('Send');
  expect(await page.locator('#problem').innerText()).toBe(
    'count takes a whole number, at least 1.',
  );

  await chat.line.press('Backspace');
  await chat.line.pressSequentially('3');
  await chat.click('+ at');
  await chat.screenshot('phone-picker');
  await chat.pick('Ann');
  await chat.click('+ hard');
  await chat.pick('True');
  await chat.click('+ side');
  await chat.pick('Heads');
  await chat.click('Send');

  const options = [3, ANN.id, true, 'h'].map((value) => ({ value }));
  expect(sent()).toMatchObject({ data: { name: 'toss', options } });
  expect(await page.locator('#problem').innerText()).toContain('interaction failed');
  expect(await chat.line.inputValue()).toBe('/toss count:3 at:@Ann hard:true side:h');
});

browserTest('each player has a language, which commands are shown and sent in', async () => {
  const { chat, page, sent } = await openPage('desktop');
  const language = page.getByLabel('Their language');
  await language.selectOption({ label: 'Deutsch' });
  await page.getByRole('button', { name: '/toss Münzen werfen' }).waitFor();
  await chat.screenshot('desktop-language');

  await chat.line.fill('/toss 1 Ann si');
  await chat.pick('side: Deine Wahl');
  await chat.pick('Kopf');
  await chat.click('Send');
  const options = [1, ANN.id, 'h'].map((value) => ({ value }));
  expect(sent()).toMatchObject({ locale: 'de', data: { name: 'toss', options } });

  await chat.playAs('Ben');
  expect(await language.inputValue()).toBe('en-US');
  await language.selectOption('es-419');
  await page.getByRole('button', { name: '/toss Lanza monedas' }).waitFor();
  await language.selectOption('ko');
  await page.getByRole('button', { name: '/toss Toss some coins' }).waitFor();
  await chat.playAs('Ann');
  expect(await language.inputValue()).toBe('de');
});

browserTest("the language switch has all of Discord's, and fits a small phone", async () => {
  const { chat, page } = await openPage('small');
  const language = page.getByLabel('Their language');
  const names = await language.locator('option').allTextContents();
  expect(names.slice(0, 7).join(' ')).toBe(
    'English Deutsch Español Français Português 日本語 Русский',
  );
  expect(new Set(names).size).toBe(32);

  await language.selectOption('pt-BR');
  await chat.screenshot('small-language');
  for (const control of [language, ...(await page.locator('#seats a').all())]) {
    const { x, width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(x + width).toBeLessThanOrEqual(360);
  }
});

browserTest('the keyboard keeps its place when a message is edited', async () => {
  const { page, world, post } = await openPage('desktop');
  const buttons = ['Left', 'Right'].map((label) => ({
    type: 2,
    style: 1,
    label,
    custom_id: label,
  }));
  const message = post({ content: 'Before', components: [{ type: 1, components: buttons }] });
  await page.getByRole('button', { name: 'Right' }).focus();

  editMessage(world, message, { body: { content: 'After' }, uploads: [] });
  await page.getByText('After').waitFor();
  expect(await page.locator(':focus').innerText()).toBe('Right');

  await page.keyboard.press('/');
  await page.getByRole('option', { name: '/toss' }).waitFor();
});

browserTest('a double click is one press', async () => {
  const { page, world, post, dispatch } = await openPage('desktop');
  const button = { type: 2, style: 1, label: 'Roll', custom_id: 'roll' };
  post({ components: [{ type: 1, components: [button] }] });
  const roll = page.getByRole('button', { name: 'Roll' });
  await roll.hover();

  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect.poll(() => dispatch.mock.calls.length).toBeGreaterThan(0);
    world.clock.advance(ANSWER_WINDOW);
    await page.getByText('interaction failed').waitFor();
  }

  expect(dispatch).toHaveBeenCalledOnce();
});

browserTest(
  'links, threads and pings lead to other places, but never to a hidden one',
  async () => {
    const { chat, page, world, channel, post } = await openPage('small', PLACE_COMMANDS);
    const urlOf = (...ids: string[]) =>
      `https://discord.com/channels/${channel.guildId}/${ids.join('/')}`;
    const aside = post({ content: `Your turn, <@${ANN.id}>` }, {}, LOUNGE_ID);
    const jump = { type: 2, style: 5, label: 'Jump', url: urlOf(LOUNGE_ID, aside.id) };
    const { id } = post({
      content: `<#${LOUNGE_ID}> <#${MODS_ID}> ${urlOf(MODS_ID)} [Back room](${urlOf(MODS_ID)})`,
      components: [{ type: 1, components: [jump] }],
    });
    world.addChannel({ kind: 'thread', parentId: channel.id, name: 'Table 1' }, id);
    post({ content: 'In the thread' }, {}, id);

    const thread = page.getByRole('link', { name: 'Table 1 1 message' });
    await thread.waitFor();
    await page.getByRole('button', { name: 'Places, 1 unread ping' }).waitFor();
    await chat.screenshot('small-places');
    expect(await page.content()).not.toMatch(new RegExp(`mods|${MODS_ID}`));

    await chat.tap(page.getByRole('link', { name: 'Jump' }));
    await page.locator('article:focus', { hasText: 'Your turn' }).waitFor();
    await page.getByRole('button', { name: 'Places', exact: true }).waitFor();
    await page.goBack();
    await chat.tap(thread);
    await page.reload();
    await page.getByText('In the thread').waitFor();

    await chat.playAs('Mo');
    await chat.goTo('mods');
    await chat.playAs('Ben');
    await page.getByRole('heading', { name: 'Welcome to #game-night' }).waitFor();
    await expect.poll(() => page.url()).toContain(`#ben/${channel.id}`);
  },
);

browserTest('a command takes a channel and a file, or is run on a player', async () => {
  const { chat, page, world, sent } = await openPage('desktop', PLACE_COMMANDS);
  // Nothing answers, and the test need not wait three seconds to be told so.
  world.onChange((change) => {
    if (change.kind === 'interactionChanged' && change.interaction.status === 'waiting')
      setImmediate(() => world.clock.advance(ANSWER_WINDOW));
  });
  await chat.line.fill('/send to:');
  expect(await page.locator('#offers b').allTextContents()).toEqual(['game-night', 'lounge']);
  await chat.pick('lounge');
  await chat.click('+ file');
  await chat.chooseFile('my notes.txt', Buffer.from('words'), 'text/plain');
  await expect.poll(() => chat.line.inputValue()).toBe('/send to:#lounge file:my_notes.txt ');
  await chat.line.press('Enter');

  await expect
    .poll(sent)
    .toMatchObject({ data: { options: [{ value: LOUNGE_ID }, { type: 11 }] } });
  expect([...world.files.values()].map(String)).toEqual(['words']);

  await chat.goTo('Ann, Ben, Cleo');
  await chat.userCommand('Wave at', 'Ben');
  await expect.poll(sent).toMatchObject({ context: 2, data: { type: 2, target_id: BEN.id } });
});
