import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { americaEngine } from '../../src/games/america/engine.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { leaderboard } from '../../src/standings/leaderboard.js';
import { Store } from '../../src/store/store.js';
import { legalMoves } from '../games/america/rules/legal-moves.js';
import { tempFolder } from '../support/bot.js';

const PLACE = { guildId: 'server', channelId: 'channel' };
const OPTIONS = { map: 'usa', powers: 'all', confirm: false };
const as = (name: string, moderator = false) => ({ userId: name, name, username: name, moderator });

function lobby(host: string, ...guests: string[]) {
  const path = join(tempFolder(), 'db');
  const store = new Store(path);
  onTestFinished(() => store.close());
  const sessions = new Sessions(store, [americaEngine]);
  const { id } = sessions.hosting.open(
    { kind: 'america', options: OPTIONS, pace: 'live' },
    PLACE,
    as(host),
  ).value;
  for (const guest of guests) sessions.join(id, as(guest));
  const now = () => sessions.byId(id);
  const move = (name: string) => {
    const seat = now().seats.findIndex(({ userId }) => userId === name);
    return sessions.play(id, name, legalMoves(americaEngine.view(now().state, seat))[0]);
  };
  const board = () =>
    leaderboard(
      store,
      {
        circle: PLACE,
        kind: 'america',
        map: 'usa',
        board: 'wins',
        period: 'all',
        page: 0,
        callerId: host,
      },
      Date.now(),
    ).standings;
  return { path, store, sessions, id, now, move, board };
}

function game(host: string, ...guests: string[]) {
  const table = lobby(host, ...guests);
  table.sessions.begin(table.id, as(host));
  return table;
}

const reason = (ruling) => (ruling.ok ? 'accepted' : ruling.refusal.reason);

test('a lobby is begun, ended and kicked from by its host or a moderator', () => {
  const { sessions, id, now } = lobby('ann', 'bob', 'cy');
  expect(reason(sessions.begin(id, as('bob')))).toBe('hostOnly');
  expect(reason(sessions.end(id, as('bob')))).toBe('hostOnly');
  expect(reason(sessions.kick(id, as('bob'), 'cy'))).toBe('hostOnly');
  expect(reason(sessions.join(id, as('bob')))).toBe('alreadySeated');
  sessions.kick(id, as('ann'), 'bob');
  sessions.begin(id, as('mo', true));
  expect(now()).toMatchObject({ status: 'playing', seats: [{ name: 'ann' }, { name: 'cy' }] });
});

test('a lobby that waited through an upgrade is stored with the rules that it begins under', () => {
  const { path, store, id } = lobby('ann');
  new Sessions(store, [{ ...americaEngine, rulesVersion: 2 }]).begin(id, as('ann'));
  const reopened = new Store(path);
  onTestFinished(() => reopened.close());
  expect(reopened.games.byId(id)).toMatchObject({ status: 'playing', rulesVersion: 2 });
});

test('the host role passes on in a lobby, and the last to leave frees the channel', () => {
  const { sessions, id, now } = lobby('ann', 'bob');
  sessions.leave(id, 'ann');
  expect(now().seats[now().host].name).toBe('bob');
  sessions.leave(id, 'bob');
  expect(sessions.openIn(PLACE.channelId)).toBeUndefined();
});

test('no player can end a game alone, not even a moderator who plays or has left', () => {
  const { sessions, id, now } = game('ann', 'bob', 'cy');
  sessions.end(id, as('ann', true));
  expect(reason(sessions.end(id, as('ann', true)))).toBe('alreadyVoted');
  sessions.leave(id, 'ann');
  expect(reason(sessions.end(id, as('ann', true)))).toBe('notSeated');
  sessions.end(id, as('bob'));
  expect(now().status).toBe('playing');
  sessions.end(id, as('mo', true));
  expect(now().status).toBe('ended');
});

test('of two players, neither can remove the other', () => {
  const { sessions, id } = game('ann', 'bob');
  expect(reason(sessions.kick(id, as('ann'), 'bob'))).toBe('tooFewToKick');
});

test('a proposal lapses with the next roll, and its old button does not revive it', () => {
  const { sessions, id, now, move } = game('ann', 'bob');
  sessions.end(id, as('ann'));
  for (const name of ['ann', 'ann', 'bob', 'bob']) move(name);
  expect(reason(sessions.vote(id, as('bob'), null))).toBe('noMotion');
  expect(now().motions).toEqual([]);
});

test('whoever leaves ranks last, and the one who plays on wins', () => {
  const { sessions, id, now, move, board } = game('ann', 'bob');
  while (now().state.roll < 6) move(['ann', 'bob'][americaEngine.awaited(now().state).seats[0]]);
  sessions.leave(id, 'ann');
  while (now().status === 'playing') move('bob');
  expect(board()).toMatchObject([
    { name: 'bob', rank: 1, wins: 1, games: 1 },
    { name: 'ann', rank: 2, wins: 0, games: 1, best: null, hintedScores: 1 },
  ]);
});

test('a solo game ended before its first move leaves no result', () => {
  const { sessions, id, now, board } = game('ann');
  sessions.end(id, as('ann'));
  expect(now().status).toBe('ended');
  expect(board()).toEqual([]);
});

test('a move whose result cannot be stored is not made at all', () => {
  const { path, store, sessions, id, now, move } = game('ann');
  move('ann');
  const before = now();
  const database = new Sqlite(path);
  database.exec(
    `CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'full'); END`,
  );
  database.close();
  sessions.onChange(() => expect.unreachable());

  expect(() => sessions.leave(id, 'ann')).toThrow('full');
  expect(now()).toEqual(before);
  expect(store.games.log(id)).toHaveLength(1);
});

test('the last to stay does not throw away the win by ending the game', () => {
  const { sessions, id, now } = game('ann', 'bob');
  sessions.leave(id, 'ann');
  expect(reason(sessions.end(id, as('bob')))).toBe('lastToStay');
  expect(now().status).toBe('playing');
  expect(sessions.leave(id, 'bob').value.status).toBe('finished');
});
