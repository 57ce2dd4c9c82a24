import { expect, test } from 'vitest';
import { standIn } from '../bin/operator.js';
import { beginAmerica, rollOf, tableIn, tap } from '../support/america.js';
import { spawnLiveBot, tempFolder } from '../support/bot.js';

test('killed in mid-roll, the bot comes back with the same dice, every move, and working buttons', async () => {
  const discord = await standIn();
  const folder = tempFolder();
  const first = await spawnLiveBot(discord, folder);
  const channel = discord.addChannel();
  const [ann, bob, cy] = await beginAmerica(first, channel, ['Ann', 'Bob', 'Cy'], {
    pace: 'untimed',
  });
  const table = await discord.until(() => rollOf(tableIn(channel)) && tableIn(channel));
  const dice = table.text.split('\n')[1];
  const bobsPanel = await tap(bob, await bob.click(table, 'Play'));
  const annsPanel = await tap(ann, await tap(ann, await ann.click(table, 'Play')));
  await first.kill('SIGKILL');

  const second = await spawnLiveBot(discord, folder);
  expect(second.output.stdout).not.toContain('Commands registered');
  expect(first.output.stdout).toContain('Commands registered');
  await discord.until(() => tableIn(channel).text.includes('Still to play: Bob and Cy'));
  expect(tableIn(channel).text).toContain(dice);
  expect(second.session(channel).logLength).toBe(3);
  const refreshed = await ann.click(annsPanel, 'Refresh');
  expect(refreshed.text).toBe(annsPanel.text);
  expect(refreshed.files[0].bytes).toEqual(annsPanel.files[0].bytes);

  await tap(bob, bobsPanel);
  await tap(cy, await tap(cy, await cy.click(table, 'Play')));
  await discord.until(() => rollOf(discord.latest(table)) === 'Round 1 of 8, roll 2');
  expect(channel.messages()).toHaveLength(1);
});
