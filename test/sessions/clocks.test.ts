import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { DAY, HOUR, MINUTE } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { GAMES_PER_HOST, GAMES_PER_SERVER } from '../../src/sessions/hosting.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { Timekeeper } from '../../src/sessions/time/timekeeper.js';
import { Store } from '../../src/store/store.js';
import { tempFolder } from '../support/bot.js';

const ENGINES = { america: americaEngine, golf: golfEngine };
const OPTIONS = {
  america: { map: 'usa', powers: 'all', confirm: true },
  golf: { holes: 6, course: 'designed' },
};
const as = (name: string) => ({ userId: name, name, username: name });

function world() {
  const path = join(tempFolder(), 'db');
  const store = new Store(path);
  onTestFinished(() => store.close());
  const time = { now: 1e12, wall: 1e12, reachable: true };
  const errors = [];
  const sessions = new Sessions(store, Object.values(ENGINES), () => time.now);
  const newKeeper = () =>
    new Timekeeper(store, sessions, {
      now: () => time.now,
      wallTime: () => time.wall,
      reachable: () => time.reachable,
      onExtended() {},
      onError: (error) => errors.push(error),
    });
  let keeper = newKeeper();
  keeper.tick();
  let channels = 0;

  function table(kind, names, { pace = 'live', begin = true } = {}) {
    const engine = ENGINES[kind];
    const place = { guildId: 'server', channelId: `${channels++}` };
    const setup = { kind, options: OPTIONS[kind], pace };
    const { id } = sessions.hosting.open(setup, place, as(names[0])).value;
    for (const name of names.slice(1)) sessions.join(id, as(name));
    if (begin) sessions.begin(id, as(names[0]));
    const now = () => sessions.byId(id);
    /** Finishes whatever the game awaits of this player. */
    function play(name) {
      const seat = names.indexOf(name);
      const { task } = engine.awaited(now().state);
      const awaited = () => {
        const wait = engine.awaited(now().state);
        return now().status === 'playing' && wait.task === task && wait.seats.includes(seat);
      };
      while (awaited())
        expect(sessions.play(id, name, engine.plainMove(engine.view(now().state, seat))).ok).toBe(
          true,
        );
    }
    return { id, now, play, setup, place, left: () => now().clock.deadline - time.now };
  }

  return {
    path,
    store,
    sessions,
    table,
    errors,
    time,
    /** Time passes with the bot up. */
    pass(ms) {
      time.now += ms;
      keeper.tick();
    },
    outage(ms, { restart }) {
      time.reachable = false;
      keeper.tick();
      Object.assign(time, { now: time.now + ms, wall: time.wall + ms, reachable: true });
      if (restart) keeper = newKeeper();
      keeper.tick();
    },
  };
}

test('a live game gives 2 minutes a move and 5 to build, a slow one a day; untimed and solo have no clock', () => {
  const { table } = world();
  expect(table('america', ['a', 'b']).left()).toBe(2 * MINUTE);
  const golf = table('golf', ['a', 'b']);
  expect(golf.left()).toBe(5 * MINUTE);
  golf.play('a');
  expect(golf.left()).toBe(2 * MINUTE);
  expect(table('golf', ['a', 'b'], { pace: 'slow' }).left()).toBe(DAY);
  expect(table('america', ['a', 'b'], { pace: 'untimed' }).now().clock).toBeNull();
  expect(table('america', ['a']).now().clock).toBeNull();
});

test('a move within a roll does not restart the clock', () => {
  const { table, pass } = world();
  const game = table('america', ['a', 'b']);
  pass(MINUTE);
  game.play('a');
  expect(game.left()).toBe(MINUTE);
  game.play('b');
  expect(game.left()).toBe(2 * MINUTE);
});

describe.each(['america', 'golf'])('in %s', (kind) => {
  test('an absent player is played for without powers or cards, and loses the seat at the third miss', () => {
    const { table, pass, store, errors } = world();
    const game = table(kind, ['a', 'b', 'c']);
    const seen = [];
    while (game.now().seats[1].departure === null) {
      const { seats } = ENGINES[kind].awaited(game.now().state);
      for (const seat of seats) if (seat !== 1) game.play('abc'[seat]);
      if (!seats.includes(1)) continue;
      pass(game.left());
      seen.push(game.now().seats[1].misses);
    }
    expect(seen).toEqual([1, 2, 3]);
    expect(game.now()).toMatchObject({
      status: 'playing',
      seats: [{}, { departure: 'timedOut' }, {}],
    });
    const log = store.games.log(game.id);
    const madeForThem = log.filter(({ seat, kind }) => seat === 1 && kind === 'move');
    expect(madeForThem.length).toBeGreaterThan(1);
    expect(JSON.stringify(madeForThem)).not.toMatch(
      /"card"|"guard":true|"colorChange":true|\},\{"area"/,
    );
    expect(replay(ENGINES[kind], { ...game.now(), seats: 3 }, log)).toEqual(game.now().state);
    expect(errors).toEqual([]);
  });

  test('once everyone has missed in succession the game pauses, and any player resumes it', () => {
    const { table, pass, sessions } = world();
    const game = table(kind, ['a', 'b']);
    while (!game.now().paused) pass(game.left());
    const paused = game.now();
    expect(paused.seats.map(({ departure }) => departure)).toEqual([null, null]);
    pass(DAY);
    expect(game.now()).toEqual(paused);
    expect(sessions.resume(game.id, 'stranger').ok).toBe(false);
    sessions.resume(game.id, 'b');
    expect(game.left()).toBe(2 * MINUTE);
  });
});

test('a move of their own forgives a miss', () => {
  const { table, pass } = world();
  const game = table('america', ['a', 'b']);
  game.play('a');
  pass(2 * MINUTE);
  expect(game.now().seats[1].misses).toBe(1);
  game.play('b');
  expect(game.now().seats[1].misses).toBe(0);
});

test.each([true, false])('an outage costs nobody a turn (with a restart: %s)', (restart) => {
  const { table, pass, outage } = world();
  const game = table('america', ['a', 'b']);
  const lobby = table('america', ['a'], { begin: false });
  game.play('a');
  pass(MINUTE);
  outage(3 * HOUR, { restart });
  expect(game.left()).toBe(MINUTE);
  expect(game.now().seats[1].misses).toBe(0);
  expect(lobby.now().status).toBe('lobby');
});

test('lobbies expire after 30 minutes, or a day if slow, and idle games after 14 days', () => {
  const { table, pass } = world();
  const tables = [
    table('golf', ['a'], { begin: false }),
    table('golf', ['a'], { begin: false, pace: 'slow' }),
    table('golf', ['a', 'b'], { pace: 'untimed' }),
  ];
  let elapsed = 0;
  for (const [index, life] of [30 * MINUTE, DAY, 14 * DAY].entries()) {
    pass(life - elapsed - 1);
    expect(tables[index].now().status).not.toBe('ended');
    pass(1);
    expect(tables[index].now().status).toBe('ended');
    elapsed = life;
  }
});

test('a game idle for an hour may be replaced, unless it is slow or has woken up', () => {
  const { table, pass, sessions } = world();
  const [idle, slow, woken] = ['untimed', 'slow', 'untimed'].map((pace) =>
    table('america', ['a', 'b'], { pace }),
  );
  const replace = ({ id, setup, place }) => sessions.hosting.replace(id, setup, place, as('z')).ok;
  pass(HOUR - 1);
  expect(replace(idle)).toBe(false);
  pass(1);
  woken.play('a');
  expect([idle, slow, woken].map(replace)).toEqual([true, false, false]);
  expect(idle.now().status).toBe('ended');
});

test("a game that cannot be read does not stop the others' clocks", () => {
  const { table, pass, path, errors } = world();
  const [broken, sound] = [table('america', ['a', 'b']), table('america', ['a', 'b'])];
  sound.play('a');
  const database = new Sqlite(path);
  database.prepare(`UPDATE games SET state = '{' WHERE id = ?`).run(broken.id);
  database.close();
  pass(2 * MINUTE);
  pass(1);
  expect(sound.now().state.roll).toBe(1);
  expect(errors).toHaveLength(1);
  expect(broken.now().state.roll).toBe(0);
});

test('past the limits for a host and for a server, a game is refused', () => {
  const { sessions, store } = world();
  const setup = { kind: 'golf', options: OPTIONS.golf, pace: 'live' };
  const open = (n, host) =>
    sessions.hosting.open(setup, { guildId: 'server', channelId: `${n}` }, as(host));
  store.transaction(() => {
    for (let n = 0; n < GAMES_PER_HOST; n++) expect(open(n, 'a').ok).toBe(true);
    expect(open('next', 'a').refusal.reason).toBe('hostingTooMany');
    for (let n = GAMES_PER_HOST; n < GAMES_PER_SERVER; n++) expect(open(n, `${n}`).ok).toBe(true);
    expect(open('next', 'b').refusal.reason).toBe('serverFull');
  });
});

test("a server's data goes 30 days after the bot is removed, unless it is invited back", () => {
  const { table, pass, store, time } = world();
  const game = table('golf', ['a', 'b']);
  const wait = (ms) => {
    time.wall += 6000;
    pass(ms);
  };
  store.guilds.markPresent('server');
  store.guilds.markRemoved('server', time.now);
  store.guilds.markPresent('server');
  wait(31 * DAY);
  store.guilds.markRemoved('server', time.now);
  wait(30 * DAY - 1);
  expect(game.now()).toBeDefined();
  wait(1);
  expect(game.now()).toBeUndefined();
  expect(store.people.dataOf('a')).toEqual([]);
});
