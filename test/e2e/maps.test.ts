import { expect, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { beginAmerica, hasDieToPlay, labels, tableIn, tap, type } from '../support/america.js';
import { openBot } from '../support/bot.js';

/** Opens a game for two, and keeps the words of everything that they are shown. */
async function open(options: object) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginAmerica(bot, channel, ['Ann', 'Bob'], options);
  const { id } = bot.session(channel);
  const [die] = (await players[0].autocomplete('america place', 'die')).filter(
    ({ value }) => value !== 'wild',
  );

  /** Ann types and Bob taps until the game is over. */
  async function finish(areas: number) {
    const [ann, bob] = players;
    const shown: string[] = [];
    while (bot.session(channel)) {
      let panel = await bob.command('america sheet');
      shown.push(panel.text, tableIn(channel).text);
      while (hasDieToPlay(panel)) {
        panel = await tap(bob, panel);
        shown.push(panel.text, ...labels(panel));
      }
      if (bot.session(channel)) shown.push((await type(ann))?.text ?? '');
    }
    const result = await bot.discord.until(
      () => tableIn(channel).text.includes('🏁') && tableIn(channel),
    );
    const { session, log } = bot.read(({ games }) => ({
      session: games.byId(id),
      log: games.log(id),
    }));
    expect(replay(americaEngine, { ...session, seats: 2 }, log)).toEqual(session.state);
    for (const [seat, { name }] of players.entries()) {
      const marks = Object.values<{ kind: string }>(session.state.players[seat].settled.marks);
      const crosses = marks.filter(({ kind }) => kind === 'cross').length;
      expect(marks).toHaveLength(areas);
      expect(result.text).toContain(`${name} · ${crosses} crosses`);
    }
    expect(result.files).toHaveLength(1);
    return { result, shown: shown.join('\n') };
  }
  return { channel, ann: players[0], die: die.value, finish };
}

test('two players finish Rolling Japan, with color changes only', async () => {
  const { channel, ann, die, finish } = await open({ map: 'japan' });

  const rules = await ann.command('america rules');
  expect(rules.text).toContain('Rolling Japan');
  expect((await ann.click(tableIn(channel), 'How to play')).text).toBe(rules.text);

  expect(await ann.autocomplete('america place', 'state', 'ﾄｳｷｮｳ', { die })).toMatchObject([
    { value: 'TKY' },
  ]);
  const placed = await ann.command('america place', { state: '東京都', die, 'color-change': true });
  expect(placed.text).toContain('→ Tokyo');

  const { result, shown } = await finish(47);
  expect(result.text).toContain('Rolling Japan');
  expect(shown).toContain('prefecture');
  expect(shown + rules.text).not.toMatch(/\bstates?\b|guard|dupe/i);
});

test('two players finish Rolling World, with guards and dupes by the house rule', async () => {
  const { ann, die, finish } = await open({ map: 'world', powers: 'all' });

  const rules = await ann.command('america rules');
  expect(rules.text).toContain('**guard**');

  const placed = await ann.command('america place', {
    state: 'Germany',
    dupe: 'kenya',
    die,
    guard: true,
    'color-change': true,
  });
  expect(placed.text).toContain('→ Central Europe and East Africa');
  expect(labels(placed)).toEqual(
    expect.arrayContaining(['Color change (2)', 'Guard (2)', 'Dupe (2)']),
  );

  const { result, shown } = await finish(48);
  expect(result.text).toContain('Rolling World');
  expect(shown).toContain('countries');
  expect(shown + rules.text).not.toMatch(/\bstates?\b/);
});
