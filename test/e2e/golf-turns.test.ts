import { expect, test } from 'vitest';
import { labels } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf, viewIn } from '../support/golf.js';

async function teeOff(seats = 2, options = {}) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginGolf(bot, channel, seats, { course: 'random', ...options });
  const table = () => channel.messages()[0];
  const shots = (seat: number) => bot.session(channel).state.players[seat].shotsByClub;
  /** The first button is always the next thing to do. */
  async function finishShot(seat: number) {
    do await players[seat].click(table(), () => true);
    while (viewIn(bot, channel).active === seat);
    await bot.discord.idle();
  }
  return { ...bot, bot, channel, players, table, shots, finishShot };
}

test('a turn opens aimed, and its first button plays the shot that it shows', async () => {
  const { players, table, shots, session, channel } = await teeOff();
  expect(table().text).toMatch(/\*\*6 Iron, east:\*\* green \d+%/);
  expect(labels(table())[0]).toBe('Let it fly');
  await players[0].click(table(), 'Let it fly');
  expect(shots(0)).toEqual({ '6-iron': 1 });
  expect(session(channel).seats[0].assisted).toBe(false);
});

test('another club or aim is one more tap, and leaves the other as it was', async () => {
  const { players, table } = await teeOff();
  expect((await players[0].click(table(), /^Wedge/)).text).toContain('Wedge, east:');
  expect((await players[0].click(table(), 'NE')).text).toContain('Wedge, north-east:');
});

test('/golf roll needs no /golf shot, and each roll has a picture of its own', async () => {
  const { players, table, shots } = await teeOff();
  const before = table().files[0].bytes;
  const rolled = await players[0].command('golf roll');
  expect(shots(0)).toEqual({ '6-iron': 1 });
  expect(rolled.files[0].bytes.equals(before)).toBe(false);
});

test.each([false, true])(
  'a planned shot is played after a pause (restart: %s)',
  async (restarts) => {
    const { discord, players, table, shots, finishShot, restart } = await teeOff();
    const [, bob] = players;
    const draft = await bob.click(await bob.click(table(), 'Plan ahead'), /^Wedge/);
    expect(draft).toMatchObject({ ephemeral: true, text: expect.stringContaining('Wedge, east:') });
    expect(labels(await bob.click(draft, 'Play it on my turn'))[0]).toBe('Cancel the plan');
    expect(table().text).not.toContain('Wedge');

    await finishShot(0);
    expect(table().text).toMatch(/Ann\*\* · .*Bob\*\* plays a planned shot/s);
    if (restarts) await restart();
    await discord.advance(2000);
    expect(shots(1)).toEqual({});
    await discord.advance(600);
    await discord.until(() => shots(1).wedge === 1);
  },
);

test('a shot that is chosen but not confirmed only aims the turn', async () => {
  const { discord, players, table, shots, finishShot } = await teeOff();
  await players[1].click(await players[1].click(table(), 'Plan ahead'), /^Wedge/);
  await finishShot(0);
  await discord.advance(10_000);
  expect([shots(1), table().text]).toEqual([{}, expect.stringContaining('Wedge, east:')]);
});

test('a plan is dropped with a word when the race changes', async () => {
  const { discord, players, table, shots, finishShot } = await teeOff(3);
  const [, bob, cy] = players;
  const panel = await bob.click(await bob.click(table(), 'Plan ahead'), 'Play it on my turn');
  await cy.command('golf leave');
  await discord.idle();
  expect(discord.latest(panel).text).toContain('Your planned shot was dropped: a player left');
  await finishShot(0);
  await discord.advance(10_000);
  expect(shots(1)).toEqual({});
  expect(table().text).toContain('The shot that Bob had planned was dropped');
});

test('a stop shows its player the cards that help, in private, with Accept beside them', async () => {
  const { bot, discord, channel, players, table } = await teeOff(1, { holes: 18 });
  const [ann] = players;
  while (viewIn(bot, channel).phase.kind !== 'outcome') await ann.click(table(), () => true);
  await discord.idle();
  const panel = ann.sees().at(-1);
  const [, card] = /🃏 \*\*(.+?)\*\*: \w/.exec(panel.text);
  expect(panel.ephemeral).toBe(true);
  expect(labels(panel).slice(0, 2)).toEqual(['Accept', card]);
  expect(table().text).not.toContain('🃏');
  expect(labels(await ann.click(panel, 'Accept'))).toEqual(
    expect.arrayContaining(['Let it fly', 'Roll', 'NE', 'Wood ~7']),
  );
});

test('the picture of a game left on its first hole is described as it is', async () => {
  const { discord, players, table } = await teeOff();
  await players[0].click(table(), 'Let it fly');
  await players[1].command('golf leave');
  await discord.idle();
  expect(table().files[0].description).toMatch(/^The scorecard is still empty\. Hole 1\. Ann: /);
});

test('a double tap on Let it fly plays one shot', async () => {
  const { discord, players, table, session, channel } = await teeOff(1);
  await players[0].click(table(), 'Let it fly');
  await discord.advance(150);
  await players[0].click(table(), () => true);
  expect(session(channel).logLength).toBe(1);
});
