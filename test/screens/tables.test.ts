import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { english } from '../../src/locale/catalogue.js';
import { dailyScreen } from '../../src/screens/daily.js';
import { inWords } from '../../src/screens/problems/in-words.js';
import { withMissing } from '../../src/screens/problems/permissions.js';
import { explainRefusal } from '../../src/screens/problems/refusals.js';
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
  expect(tableScreen(english, AMERICA, sessions.byId(id)).text).toContain('p48 and p49');
  const missing = ['ViewChannel', 'SendMessagesInThreads', 'EmbedLinks', 'AttachFiles'];
  const { text } = withMissing(
    english,
    missing,
    tableScreen(english, AMERICA, renamed(sessions.byId(id))),
  );
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(/Players \(50\).* and \d+ more/);
});

test('the longest result fits an embed, even in words', () => {
  const { begin, sessions } = openSeason();
  const id = begin('america', USA, ...CROWD);
  for (const name of CROWD) sessions.leave(id, name);
  const over = renamed(sessions.byId(id), { departure: 'timedOut', assisted: true });
  const { text } = inWords(english, tableScreen(english, AMERICA, over), 'barred');
  expect(text.length).toBeLessThanOrEqual(4096);
  expect(text).toMatch(/…and \d+ more/);
});

test('the fullest lobby and the longest result fit in a wordier language too', () => {
  const padded = (...message) => english(...message).replace(/[a-z]{4,}/g, '$&ung');
  const wordy = Object.assign(padded, english);
  const { sessions } = openSeason();
  const setup = { kind: 'america', options: { ...HOUSE, confirm: true }, pace: 'live' };
  const { id } = sessions.hosting.open(setup, PLACE, as('p0')).value;
  for (const name of CROWD.slice(1)) sessions.join(id, as(name));
  const missing = [
    'threadMember',
    'ViewChannel',
    'SendMessagesInThreads',
    'EmbedLinks',
    'AttachFiles',
  ];
  const lobby = withMissing(
    wordy,
    missing,
    tableScreen(wordy, AMERICA, renamed(sessions.byId(id))),
  );
  expect(lobby.text.length).toBeLessThanOrEqual(2000);

  sessions.begin(id, as('p0'));
  for (const name of CROWD) sessions.leave(id, name);
  const over = renamed(sessions.byId(id), { departure: 'timedOut', assisted: true });
  const result = inWords(wordy, tableScreen(wordy, AMERICA, over), 'barred');
  expect(result.text.length).toBeLessThanOrEqual(4096);
});

test('a computer is stored with no name, and is given one wherever it is shown', () => {
  const { sessions } = openSeason();
  const setup = { kind: 'america', options: USA, pace: 'live' };
  const { id } = sessions.hosting.open(setup, PLACE, as('ann')).value;
  for (const level of ['easy', 'easy']) sessions.seatComputer(id, as('ann'), level);
  const lobby = sessions.byId(id);
  expect(lobby.seats[2]).toMatchObject({ name: '', username: '' });
  expect(tableScreen(english, AMERICA, lobby).text).toContain('Easy Bot and Easy Bot 2');
  const refusal = { reason: 'notYourButton', owner: 2, seats: lobby.seats };
  expect(explainRefusal(english, refusal, 'america')).toContain('is for Easy Bot 2');
});

test('a house rule is said not to count, before and after', () => {
  const { sessions, play } = openSeason();
  const lobby = sessions.hosting.open(
    { kind: 'america', options: HOUSE, pace: 'live' },
    PLACE,
    as('ann'),
  );
  expect(tableScreen(english, AMERICA, lobby.value).text).toContain('does not count');
  sessions.begin(lobby.value.id, as('ann'));
  expect(tableScreen(english, AMERICA, play(lobby.value.id)).text).toContain('does not count');
});

test('someone who left is not told that they came first', () => {
  const { begin, sessions } = openSeason();
  const id = begin('america', USA, 'ann', 'bob');
  for (const name of ['ann', 'bob']) sessions.leave(id, name);
  expect(panelScreen(english, AMERICA, sessions.byId(id), 0).text).toContain(
    'counts as last place',
  );
});

test('beating only computers is said to be no win', () => {
  const { begin, play } = openSeason();
  const over = play(begin('america', USA, 'ann', 'bob'));
  const seats = over.seats.with(1, { ...over.seats[1], userId: null, computerLevel: 'easy' });
  expect(tableScreen(english, AMERICA, over).text).not.toContain('Only a win');
  expect(tableScreen(english, AMERICA, { ...over, seats }).text).toContain('Only a win');
});

test('an abandoned round of golf shows the score that the boards take', () => {
  const { begin, play, sessions, totals } = openSeason();
  const id = begin('golf', { holes: null, course: 'random' }, 'ann');
  play(id, ({ state }) => state.round > 1);
  expect(panelScreen(english, GOLF, sessions.byId(id), 0).text).toContain('to play');
  const { text } = tableScreen(english, GOLF, sessions.leave(id, 'ann').value);
  expect(text).toContain(
    `mean score as ${totals('ann', { kind: 'golf', map: null }).hintedSum} over par`,
  );
});

test('the reminder before a third miss says that the seat is at stake', () => {
  const { begin, sessions } = openSeason();
  const game = sessions.byId(begin('america', USA, 'ann', 'bob'));
  const textAfter = (misses) =>
    reminderFor(english, AMERICA.engine, {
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
  const { text, rows } = dailyScreen(english, AMERICA, play(id), undefined);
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
