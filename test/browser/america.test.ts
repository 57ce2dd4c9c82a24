import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tempFolder } from '../support/bot.js';
import { browserTest, openChat } from '../support/browser.js';
import type { ChatPage } from '../support/chat-page.js';
import { spawnPlayground } from '../support/playground.js';

const ROLLS = 24;
const SHARED_ROLLS = 8;

const placesOf = (chat: ChatPage) =>
  chat.buttonsOf(chat.lastPrivate).filter({ hasText: /\b[A-Z]{2}\)?$|^Skip/ });

/** Plays the panel's die in the first place offered. False if there is none to play. */
async function playDie(chat: ChatPage): Promise<boolean> {
  if ((await chat.lastPrivate.innerText()).includes('Pick a region'))
    await chat.tap(chat.buttonsOf(chat.lastPrivate).first());
  const place = placesOf(chat).first();
  if ((await place.count()) === 0) return false;
  await chat.tap(place);
  return true;
}

const rollOf = async (chat: ChatPage) =>
  /Round \d of 8, roll \d/.exec(await chat.lastPrivate.innerText())?.[0];

async function playRoll(chat: ChatPage): Promise<void> {
  const roll = await rollOf(chat);
  while ((await rollOf(chat)) === roll && (await playDie(chat)));
}

browserTest('a newcomer on a phone finishes a game by tapping alone', async ({ annotate }) => {
  const folder = tempFolder();
  const playground = await spawnPlayground(folder);
  const chat = await openChat(playground.url, 'phone');
  await chat.screenshot('phone-welcome');

  await chat.click(/^\/america start/);
  playground.seed('game night');
  await chat.screenshot('phone-lobby');
  await chat.click('Begin');
  await chat.screenshot('phone-panel');

  const before = chat.taps;
  let hiddenPanels = 0;
  for (let die = 0; await playDie(chat); die++) {
    const panel = await chat.lastPrivate.locator('.words').boundingBox();
    const channel = await chat.page.locator('#scroller').boundingBox();
    if (!panel || !channel || panel.y < channel.y) hiddenPanels++;
    if (die % 12 === 0) await chat.screenshot(`phone-die-${die}`);
  }

  await chat.lastPublic.getByText(/Ann finishes with/).waitFor();
  await chat.screenshot('phone-result');
  const taps = chat.taps - before;
  await annotate(`${taps} taps for ${ROLLS} rolls`);
  expect(taps / ROLLS).toBeLessThan(2.5);
  expect(hiddenPanels).toBe(0);
  expect(existsSync(join(folder, 'data/dicebag.db'))).toBe(false);
  expect(playground.output.stdout).not.toMatch(/"level":(50|"error")|would refuse/);
});

browserTest('two players type and click through a game, a reload and a restart', async () => {
  const folder = tempFolder();
  const playground = await spawnPlayground(folder);
  const chat = await openChat(playground.url, 'desktop');
  await chat.screenshot('desktop-welcome');

  await chat.type('/america start powers:all confirm:no');
  playground.seed('game night');
  await chat.playAs('Ben');
  await chat.click('Join');
  await chat.lastPublic.getByText('Ann (host) and Ben').waitFor();
  await chat.playAs('Ann');
  await chat.type('/america begin');

  await chat.line.pressSequentially('/am pl');
  await chat.line.press('Enter');
  expect(await chat.line.inputValue()).toBe('/america place state:');
  await chat.page.locator('#offers').getByRole('option').first().waitFor();
  await chat.screenshot('desktop-autocomplete');
  await chat.line.press('Tab');
  await chat.click('+ die');
  await chat.pick(/./);
  await chat.click('Send');
  expect(await chat.lastPrivate.innerText()).toContain('→');
  await playRoll(chat);

  await chat.playAs('Ben');
  expect(await chat.lastPrivate.count()).toBe(0);
  await chat.click('Play');
  await chat.page.reload();
  await chat.ready();
  expect(await chat.lastPrivate.innerText()).toContain('Only you can see this, Ben');

  await playground.kill('SIGKILL');
  await chat.page.getByText('The playground has stopped').waitFor();
  await spawnPlayground(folder, { PORT: new URL(playground.url).port });
  await chat.ready();
  await chat.page.reload();
  await chat.ready();
  await chat.lastPrivate.locator('img').evaluate((image: HTMLImageElement) => image.decode());
  await playRoll(chat);
  await chat.lastPublic.getByText('Round 1 of 8, roll 2').waitFor();

  await chat.playAs('Ann');
  await chat.click('Refresh');
  for (let roll = 2; roll <= SHARED_ROLLS; roll++) {
    for (const name of ['Ann', 'Ben']) {
      await chat.playAs(name);
      const title = `Round ${Math.ceil(roll / 3)} of 8, roll ${((roll - 1) % 3) + 1}`;
      await chat.lastPrivate
        .getByText(new RegExp(`${title}|Game over`))
        .first()
        .waitFor();
      if (roll === SHARED_ROLLS && name === 'Ann') await chat.screenshot('desktop-game');
      await playRoll(chat);
    }
  }

  await chat.playAs('Mo');
  await chat.type('/america kick @ben');
  await chat.playAs('Ann');
  await chat.type('/america sheet');
  while (await playDie(chat));

  await chat.messages.getByText('Ann wins').waitFor();
  await chat.screenshot('desktop-result');
});
