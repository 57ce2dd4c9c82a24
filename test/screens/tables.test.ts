import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { dailyScreen } from '../../src/screens/daily.js';
import { inWords } from '../../src/screens/problems/in-words.js';
import { withMissing } from '../../src/screens/problems/permissions.js';
import { reminderFor } from '../../src/screens/table/reminder.js';
import { panelScreen, tableScreen } from '../../src/screens/table/table.js';
import { AMERICA, as, GOLF, openSeason, PLACE, USA } from '../standings/season.js';

const HOUSE = { ...USA, powers: 'color-change' };
const CROWD = range(50).map((n) => `p${n}`);
const renamed = (session, change = {}) => ({
  ...session,
  seats: session.seats.map((seat) => ({ ...seat, name: '*'.repeat(24), ...change })),
});

test('the fullest lobby and its warning fit a message with no embed', () => {
  const { sessions } = openSeason();
  const setup = { kind: 'america', options: { ...HOUSE, confirm: true }, pace: 'live' };
  const { id } = sessions.hosting.open(setup, PLACE, as('p0')).value;
  for (const name of CROWD.slice(1)) sessions.join(id, as(name));
  expect(tableScreen(AMERICA, sessions.byId(id)).text).toContain('p48 and p49');
  const missing = ['ViewChannel', 'SendMessagesInThreads', 'EmbedLinks', 'AttachFiles'];
  const { text } = withMissing(missing, tableScreen(AMERICA, renamed(sessions.byId(id))));
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(/Players \(50\).* and \d+ more/);
});

test('the longest result fits an embed, even in words', () => {
  const { begin, sessions } = openSeason();
  const id = begin('america', USA, ...CROWD);
  for (const name of CROWD) sessions.leave(id, name);
  const over = renamed(sessions.byId(id), { departure: 'timedOut', assisted: true });
  const { text } = inWords(tableScreen(AMERICA, over), 'barred');
  expect(text.length).toBeLessThanOrEqual(4096);
  expect(text).toMatch(/…and \d+ more/);
});

test('a house rule is said not to count, before and after', () => {
  const { sessions, play } = openSeason();
  const lobby = sessions.hosting.open(
    { kind: 'america', options: HOUSE, pace: 'live' },
    PLACE,
    as('ann'),
  );
  expect(tableScreen(AMERICA, lobby.value).text).toContain('does not count');
  sessions.begin(lobby.value.id, as('ann'));
  expect(tableScreen(AMERICA, play(lobby.value.id)).text).toContain('does not count');
});

test('someone who left is not told that they came first', () => {
  const { begin, sessions } = openSeason();
  const id = begin('america', USA, 'ann', 'bob');
  for (const name of ['ann', 'bob']) sessions.leave(id, name);
  expect(panelScreen(AMERICA, sessions.byId(id), 0).text).toContain('counts as last place');
});

test('beating only computers is said to be no win', () => {
  const { begin, play } = openSeason();
  const over = play(begin('america', USA, 'ann', 'bob'));
  const seats = over.seats.with(1, { ...over.seats[1], userId: null, computerLevel: 'easy' });
  expect(tableScreen(AMERICA, over).text).not.toContain('Only a win');
  expect(tableScreen(AMERICA, { ...over, seats }).text).toContain('Only a win');
});

test('an abandoned round of golf shows the score that the boards take', () => {
  const { begin, play, sessions, totals } = openSeason();
  const id = begin('golf', { holes: null, course: 'random' }, 'ann');
  play(id, ({ state }) => state.round > 1);
  expect(panelScreen(GOLF, sessions.byId(id), 0).text).toContain('to play');
  const { text } = tableScreen(GOLF, sessions.leave(id, 'ann').value);
  expect(text).toContain(
    `mean score as ${totals('ann', { kind: 'golf', map: null }).hintedSum} over par`,
  );
});

test('the reminder before a third miss says that the seat is at stake', () => {
  const { begin, sessions } = openSeason();
  const game = sessions.byId(begin('america', USA, 'ann', 'bob'));
  const textAfter = (misses) =>
    reminderFor(AMERICA.engine, {
      ...game,
      clock: { ...game.clock, warned: true },
      seats: game.seats.with(1, { ...game.seats[1], misses }),
    }).screen.text;
  expect(textAfter(1)).not.toContain('seat');
  expect(textAfter(2)).toContain('costs bob the seat');
});

test("a daily finished past midnight offers the new day's", () => {
  const { sessions, clock, play } = openSeason();
  const { id, day } = sessions.dailies.open('america', USA, PLACE, as('ann')).value;
  clock.now = (day + 1) * DAY + MINUTE;
  const { text, rows } = dailyScreen(AMERICA, play(id), undefined);
  expect(text).toContain('The next one is open');
  expect(rows[0].map(({ label }) => label)).toContain("Play today's");
});

test('a rematch of an old game does not make it the one to review', () => {
  const { begin, play, sessions, clock, store } = openSeason();
  const old = play(begin('america', USA, 'ann')).id;
  clock.now += MINUTE;
  const latest = play(begin('america', USA, 'ann')).id;
  clock.now += MINUTE;
  expect(sessions.hosting.rematch(old, PLACE, as('bob')).ok).toBe(true);
  expect(store.games.lastFinishedBy('ann', 'america').id).toBe(latest);
});
