import { expect } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { LIT_LABEL_SIZE, SHEET_WIDTH } from '../../src/games/america/pictures/layout.js';
import { script } from '../standings/season.js';
import { storeAt, tempFolder } from '../support/bot.js';
import { browserTest, openChat } from '../support/browser.js';
import { spawnPlayground } from '../support/playground.js';

browserTest(
  'at 360 pixels wide, answers fit the screen, and buttons and labels are large enough',
  async () => {
    const folder = tempFolder();
    const playground = await spawnPlayground(folder);
    const chat = await openChat(playground.url, 'small');
    const last = chat.messages.last();
    async function expectInSight(name: string, part = last.locator('.words')) {
      await last
        .locator('img')
        .evaluateAll((images) => Promise.all(images.map((one) => one.decode())));
      await chat.screenshot(`small-${name}`);
      const screen = await chat.page.locator('#scroller').boundingBox();
      const [top, whole] = [(await part.boundingBox()).y, await last.boundingBox()];
      expect(whole.y + whole.height - top, name).toBeLessThanOrEqual(screen.height);
      for (const button of await last.locator('.button, .menu').all())
        expect((await button.boundingBox()).height, name).toBeGreaterThanOrEqual(44);
    }

    await chat.type('/golf start course:random');
    const { guildId } = playground.session();
    storeAt(`${folder}/data/dicebag.playground.db`).read((store) => {
      for (const n of range(12))
        script(
          store,
          { [`p${n}`]: { score: n, name: `Player ${n}` } },
          { guildId, at: Date.now() },
        );
    });
    for (const name of ['Ben', 'Cleo']) {
      await chat.playAs(name);
      await chat.click('Join');
    }
    await chat.playAs('Ann');
    await chat.click('Begin');
    await chat.type('/golf end');
    await expectInSight('vote', last.getByText(/proposes/));

    for (const command of [
      'help',
      'america rules',
      'golf rules',
      'leaderboard',
      'learn game:america',
    ]) {
      await chat.type(`/${command}`);
      await expectInSight(command.replace(/\W/g, '-'));
    }
    await chat.type('/america daily');
    await expectInSight('daily', last.locator('img'));
    const { width } = await last.locator('img').boundingBox();
    expect((LIT_LABEL_SIZE * width) / SHEET_WIDTH).toBeGreaterThanOrEqual(11);
  },
);
