// These players read only their own messages: nothing here looks at the database or at a view.
import { expect, test } from 'vitest';
import { cheapest } from '../../src/engine/lists.js';
import { isAreaButton, isRegionButton, labels, tap } from '../support/america.js';
import { openBot } from '../support/bot.js';

async function beginInWords(bot, kind: string, options = {}) {
  const channel = bot.discord.addChannel();
  const player = channel.addPlayer('Ann');
  await player.command('dicebag me', { pictures: false });
  await player.command(`${kind} start`, options);
  bot.seed(channel, 'in words');
  return { player, panel: await player.command(`${kind} begin`) };
}

const scoreIn = ({ text }) => Number(/Game over.*\*\*(\d+) cross/.exec(text)[1]);

/** What writing `value` beside these neighbors takes away from the empty ones. */
function harm(value: number, neighbors: string): number {
  const ranges = [...neighbors.matchAll(/[A-Z]{2}(?:[,.]| \\?\(takes (\d)(?: to (\d))?)/g)];
  return ranges.reduce((total, [, from, to]) => {
    const [least, most] = from ? [+from, +(to ?? from)] : [1, 6];
    const left = Math.min(most, value + 1) - Math.max(least, value - 1) + 1;
    return total + (left <= 0 ? 20 : most - least + 1 - left);
  }, 0);
}

test('America is played well from the words alone', async () => {
  const bot = await openBot();
  let { player, panel } = await beginInWords(bot, 'america');
  while (!panel.text.includes('Game over')) {
    expect(panel.files).toEqual([]);
    if (panel.buttons.some(isRegionButton)) panel = await player.click(panel, isRegionButton);
    const value = Number(/Where does the \*\*\w+ (\d)/.exec(panel.text)?.[1]);
    const choices = [...panel.text.matchAll(/\(([A-Z]{2})\\?\) takes (.*), and touches (.*)/g)];
    const places = panel.buttons.filter(({ custom_id }) => /:(write|cross):/.test(custom_id));
    expect(choices).toHaveLength(places.length);
    if (choices.length === 0) {
      panel = await player.click(panel, isAreaButton);
      continue;
    }
    const [, id] = cheapest(choices, ([, , takes, neighbors]) =>
      value ? harm(value, neighbors) : Number(takes !== 'none'),
    );
    panel = await player.click(panel, ({ label }) => new RegExp(`\\b${id}\\b`).test(label));
  }

  const blind = await beginInWords(bot, 'america');
  while (!blind.panel.text.includes('Game over'))
    blind.panel = await tap(blind.player, blind.panel);
  expect(scoreIn(panel)).toBeLessThan(scoreIn(blind.panel) - 3);
});

test('golf is played from the words alone, round every dogleg', async () => {
  const bot = await openBot();
  let { player, panel } = await beginInWords(bot, 'golf', { course: 'random', holes: 6 });
  let [shots, doglegs] = [0, 0];
  while (!panel.text.includes('Game over')) {
    expect(panel.files).toEqual([]);
    if (labels(panel).includes('NE')) {
      const [, hexes, way, turn] = /way to the green is (\d+) ([NSEW]+)(,?)/.exec(panel.text);
      const out = new RegExp(`> ${way}: .*Goes out at (\\d+)`).exec(panel.text)[1];
      expect(+out).toBeGreaterThan(+hexes);
      const clubs = labels(panel).filter(
        (label) => /~/.test(label) && !(label.startsWith('Putter') && /Ann: sand/.test(panel.text)),
      );
      const club = cheapest(clubs, (label) => Math.abs(+label.split('~')[1] - Math.min(4, +hexes)));
      panel = await player.click(await player.click(panel, way), club);
      shots++;
      if (turn) doglegs++;
    }
    panel = await player.click(panel, /^(Let it fly|Straight on|Accept)$/);
  }
  expect(doglegs).toBeGreaterThan(0);
  // A hole that is never finished takes fifteen.
  expect(shots / 6).toBeLessThan(8);
});

test("the setting is one person's own, in their file, and erased with them", async () => {
  const { discord } = await openBot();
  const channel = discord.addChannel();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => channel.addPlayer(name));
  await ann.command('dicebag me', { pictures: false });
  expect((await ann.command('dicebag me', { pings: false })).text).toContain('`pictures`: off');
  expect(await ann.command('golf rules')).toMatchObject({
    files: [],
    text: expect.stringContaining('Wedge: 1, 2'),
  });
  expect((await bob.command('golf rules')).files).toHaveLength(1);
  const [file] = (await ann.command('dicebag my-data')).files;
  expect(JSON.parse(file.bytes.toString()).settings).toEqual([
    { name: 'pictures', value: 'false' },
    { name: 'pings', value: 'false' },
  ]);
  await ann.click(await ann.command('dicebag forget-me'), () => true);
  expect((await ann.command('golf rules')).files).toHaveLength(1);
});

test('a hole is built from the words alone', async () => {
  const { player, panel } = await beginInWords(await openBot(), 'golf');
  const [, tile] = /> ([\w ]+) has \d+ \w+/.exec(panel.text);
  const tried = await player.click(panel, tile);
  const [, slot, place] = /Slots: .*; ([A-Z]) (\d+ [NSEW]+)\./.exec(tried.text);
  const moved = await player.click(tried, slot);
  expect((await player.click(moved, 'Rotate')).text).not.toBe(moved.text);
  expect((await player.click(player.sees().at(-1), 'Lay it')).text).toContain(
    `Laid: ${tile}, ${place}.`,
  );
});
