import { expect } from 'vitest';
import { golfEngine } from '../../src/games/golf/engine.js';
import { tempFolder } from '../support/bot.js';
import { browserTest, openChat } from '../support/browser.js';
import { spawnPlayground } from '../support/playground.js';

const NAMES = ['Ann', 'Ben'];
const BUTTONS = {
  tiles: 'Surprise me',
  aim: 'Let it fly',
  flight: 'Let it fly',
  curve: 'Straight on',
  outcome: 'Accept',
};

browserTest('two golfers on a phone build a hole and finish a game by tapping', async () => {
  const playground = await spawnPlayground(tempFolder());
  const chat = await openChat(playground.url, 'phone');
  await chat.type('/golf start holes:2');
  playground.seed('tee time');
  await chat.playAs('Ben');
  await chat.click('Join');
  await chat.playAs('Ann');
  await chat.click('Begin');

  for (const tile of [1, 2, 3]) {
    await chat.tap(chat.lastPublic.locator('.row').nth(1).locator('.button').first());
    await chat.click('Rotate');
    await chat.screenshot(`phone-golf-tile-${tile}`);
    await chat.click('Lay it');
  }
  await chat.click('Place the green');
  await chat.screenshot('phone-golf-green');
  await chat.select(chat.menusOf(chat.lastPublic).last());

  for (let session = playground.session(); session; session = playground.session()) {
    const view = golfEngine.view(session.state, null);
    await chat.playAs(NAMES[view.active]);
    await chat.screenshot(`phone-golf-${view.holeNumber}-${view.round}-${view.phase.kind}`);
    await chat.click(BUTTONS[view.phase.kind], chat.lastPublic);
  }

  expect(await chat.lastPublic.innerText()).toMatch(/(wins|share the win) with/);
  expect(await chat.lastPublic.locator('img').count()).toBe(1);
  await chat.screenshot('phone-golf-result');
});
