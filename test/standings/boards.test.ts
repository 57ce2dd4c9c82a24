import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ordinal, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.js';
import { DAY } from '../../src/engine/time.js';
import { merits } from '../../src/games/golf/rules/match/scoring.js';
import { english } from '../../src/locale/catalogue.js';
import { countEarlierGames } from '../../src/standings/counting.js';
import { tempFolder } from '../support/bot.js';
import { AMERICA, as, GOLF, openSeason, PLACE, USA } from './season.js';

const near = (value: number) => expect.closeTo(value, 8);

test("the ratings of a scripted season are the means of the library's duels", () => {
  const { game, totals, store, stats, clock } = openSeason();
  const players = ['ann', 'bob', 'cy', 'di', 'ed', 'flo'];
  const skills = Object.fromEntries(players.map((name) => [name, rating()]));
  const shown = (name) => 1000 + 40 * ordinal(skills[name]);
  const history = [1000];
  for (const n of range(30)) {
    const table = range(2 + (n % 4)).map((seat) => players[(n + seat) % 6]);
    const scores = table.map((_, seat) => (n * (seat + 3) + seat * seat) % 5);
    const id = game(Object.fromEntries(table.map((name, seat) => [name, scores[seat]])), {
      at: clock.now,
    });
    const before = table.map(shown);
    const means = table.map((name, seat) => {
      const duels = [...table.keys()]
        .filter((rival) => rival !== seat)
        .map(
          (rival) =>
            rate([[skills[name]], [skills[table[rival]]]], {
              rank: [scores[seat], scores[rival]],
              model: bradleyTerryFull,
            })[0][0],
        );
      const mean = (part) => sum(duels.map((duel) => duel[part])) / duels.length;
      return { mu: mean('mu'), sigma: mean('sigma') };
    });
    for (const [seat, name] of table.entries()) skills[name] = means[seat];
    expect([...store.results.ratingChanges(id).values()]).toMatchObject(
      table.map((name, seat) => ({ before: near(before[seat]), after: near(shown(name)) })),
    );
    if (table.includes('ann')) history.push(shown('ann'));
  }
  for (const name of players)
    expect(totals(name)).toMatchObject({
      mu: near(skills[name].mu),
      sigma: near(skills[name].sigma),
      rating: near(shown(name)),
    });
  expect(stats('ann').ratings).toEqual(history.map(near));
});

test('a rating is provisional under five games, and listed after the settled ones', () => {
  const { game, board, totals } = openSeason();
  for (const _ of range(4)) game({ ann: 1, bob: 2 });
  expect(totals('bob').provisional).toBe(1);
  game({ cy: 1, bob: 2 });
  expect(board('rating').map(({ name, provisional }) => [name, provisional])).toEqual([
    ['bob', 0],
    ['ann', 1],
    ['cy', 1],
  ]);
});

test('each board has its own order, and each map its own boards', () => {
  const { game, names } = openSeason();
  game({ ann: 10, bob: 11, cy: 12 });
  game({ bob: 5 });
  game({ bob: 40 });
  game({ di: 1, ann: 2 }, { map: 'moon' });
  expect(names('wins')).toEqual(['ann', 'cy', 'bob']);
  expect(names('best')).toEqual(['bob', 'ann', 'cy']);
  expect(names('mean')).toEqual(['ann', 'cy', 'bob']);
  expect(names('rating', { map: 'moon' })).toEqual(['di', 'ann']);
});

test('months and weeks turn at midnight UTC, weeks on Monday, and ratings start afresh', () => {
  const { game, names, totals } = openSeason();
  const times = ['10-31T23:59:59', '11-01T00:00', '11-08T23:59:59', '11-09T00:00'];
  for (const [n, time] of times.entries())
    game({ [`p${n}`]: n, rival: 9 }, { at: Date.parse(`2026-${time}Z`) });
  expect(names('best')).toEqual(['p0', 'p1', 'p2', 'p3', 'rival']);
  expect(names('best', { period: 'month' })).toEqual(['p1', 'p2', 'p3', 'rival']);
  expect(names('rating', { period: 'week' })).toEqual(['p3', 'rival']);
  expect(totals('p3', { period: 'week' }).rating).toBe(totals('p0').rating);
});

test.each(['wins', 'best', 'mean'])('equals share a rank across the pages of %s', (board) => {
  const { game, page } = openSeason();
  for (const n of range(23)) game({ [`p${n}`]: Math.floor(n / 3) });
  const listed = range(5).flatMap((n) => page(board, { page: n }).standings);
  expect(listed.map(({ rank }) => rank)).toEqual(range(23).map((n) => n - (n % 3) + 1));
  expect(new Set(listed.map(({ userId }) => userId)).size).toBe(23);
  expect(page(board, { callerId: 'p20' }).own.rank).toBe(19);
  expect(page(board, { page: 99 })).toMatchObject({ page: 4, pages: 5, players: 23 });
});

test('results recorded before there were standings count, once', () => {
  const path = join(tempFolder(), 'db');
  copyFileSync(new URL('../fixtures/version-1.db', import.meta.url), path);
  const { store, board, stats } = openSeason(path);
  for (const _ of range(2)) countEarlierGames(store, [AMERICA.engine, GOLF.engine]);

  const [[tied]] = rate([[rating()], [rating()]], { rank: [1, 1] });
  const [[winner], [loser]] = rate([[rating()], [rating()]]);
  expect(board('wins')).toMatchObject([
    { name: 'Ann', games: 2, wins: 1, best: 19, ...tied },
    { name: 'Bob', games: 1, wins: 1, best: 19, ...tied },
  ]);
  expect(board('rating', { kind: 'golf', map: null })).toMatchObject([
    { name: 'Ann', ...winner },
    { name: 'Bob', ...loser },
  ]);
  const { feats } = stats('ann', { kind: 'golf', maps: [null] });
  expect(feats).toEqual(merits(store.games.byId('91aa93b4195bc1de').state)[0].feats);
});

function openDailies() {
  const season = openSeason();
  const open = (name: string, guildId: string | null = 'server') =>
    season.sessions.dailies.open('america', USA, { ...PLACE, guildId }, as(name)).value.id;
  const finish = (name: string, guildId?: string | null) => {
    const { state } = season.play(open(name, guildId));
    return AMERICA.engine.outcome(state).finishes[0].score;
  };
  return { ...season, open, finish };
}

test('a daily stands once on each board where it is opened, before or after it is finished', () => {
  const { open, finish, board, play, sessions } = openDailies();
  const score = finish('ann');
  open('bob');
  sessions.leave(play(open('cy'), ({ logLength }) => logLength > 0).id, 'cy');
  for (const guildId of ['server', 'other', 'other']) open('ann', guildId);

  const ann = { name: 'ann', games: 1, finished: 1, mean: score };
  for (const period of ['day', 'week', 'month', 'all']) {
    expect(board('daily', { period })).toMatchObject([ann, { name: 'cy', finished: 0, mean: 49 }]);
    expect(board('daily', { period, circle: { guildId: 'other' } })).toMatchObject([ann]);
    expect(board('daily', { period, circle: { userId: 'ann' } })).toMatchObject([ann]);
  }
  expect(board('daily', { circle: { guildId: 'third' } })).toEqual([]);
  expect(board('wins')).toEqual([]);
});

test('longer daily boards rank by days finished, and a streak lasts until a day is missed', () => {
  const { finish, board, names, clock, stats } = openDailies();
  const scores = range(2).map(() => {
    clock.now += DAY;
    return finish('bob');
  });
  finish('ann');
  clock.now += DAY;
  expect(names('daily', { period: 'day' })).toEqual([]);
  expect(board('daily', { period: 'week' })).toMatchObject([
    { name: 'bob', finished: 2, mean: (scores[0] + scores[1]) / 2 },
    { name: 'ann', finished: 1 },
  ]);
  expect(stats('bob').streak).toEqual({ current: 2, longest: 2 });
  clock.now += DAY;
  expect(stats('bob').streak).toEqual({ current: 0, longest: 2 });
  finish('bob');
  expect(stats('bob').streak).toEqual({ current: 1, longest: 2 });
});

test("forget-me erases a person's standings, and leaves others' ratings whole", () => {
  const { game, finish, sessions, store, stats, names } = openDailies();
  const id = game({ ann: 1, bob: 2 });
  finish('ann');
  const before = store.people.standingsOf('bob');
  const { ratings } = stats('bob');
  expect(store.people.dataOf('ann')).toMatchObject([
    { ratingBefore: 1000, ratingAfter: stats('ann').ratings[1] },
    { dailyBoards: [{ serverId: 'server', name: 'ann' }] },
  ]);
  expect(store.people.standingsOf('ann')).toHaveLength(3 + 2 * 4);

  sessions.maintenance.forget('ann');
  expect(store.people.standingsOf('ann')).toEqual([]);
  expect([...store.results.ratingChanges(id).keys()]).toEqual([1]);
  expect([names('rating'), names('daily')]).toEqual([['bob'], []]);
  expect([store.people.standingsOf('bob'), stats('bob').ratings]).toEqual([before, ratings]);
});

test('erasing your data in mid-game does not cost the others their rated game', () => {
  const { begin, play, sessions, board } = openSeason();
  const id = begin('america', USA, 'ann', 'bob');
  play(id, ({ state }) => state.roll === 12);
  sessions.maintenance.forget('ann');
  play(id);
  expect(board('rating')).toMatchObject([
    { name: 'bob', wins: 1, ...rate([[rating()], [rating()]])[0][0] },
  ]);
});

test("a server's erasure takes its standings and no others", () => {
  const { game, finish, store } = openDailies();
  for (const guildId of ['server', 'other']) game({ ann: 1, bob: 2 }, { guildId });
  finish('ann');
  store.guilds.erase('server');
  const servers = store.people.standingsOf('ann').map(({ serverId }) => serverId);
  expect(new Set(servers)).toEqual(new Set(['other', null]));
});

test('a hole-in-one is one shot with no cube, and the favorite club is the most used', () => {
  const balls = [{}, { shots: 2 }, { cubes: 1 }, { arrived: null }, {}];
  const scorecard = balls.map((ball) => ({
    lines: [{ ball: { arrived: 1, shots: 1, cubes: 0, ...ball } }],
  }));
  const players = [{ shotsByClub: { putter: 2, '6-iron': 4 }, left: false }];
  const [{ feats }] = merits({ holes: 5, scorecard, players });
  expect(
    GOLF.presentation
      .standings(english)
      .describeFeats(feats)
      .map(({ value }) => value),
  ).toEqual(['2', '6 Iron']);
});
