import Sqlite from 'better-sqlite3';
import type { World } from '../playground/stand-in/world.js';
import { choose, seededDice } from '../src/engine/dice.js';
import { itemAt, range } from '../src/engine/lists.js';
import { DAY, dayOf } from '../src/engine/time.js';
import { Store } from '../src/store/store.js';
import type { Report } from './benchmark.js';
import { LANGUAGES, NAMES, type Plan } from './load/parties.js';
import { withLoadRig } from './load/rig.js';
import { report, warmUp } from './load.js';

const SERVERS = 2000;
const RATE = 30;
// Long enough for thousands of taps, without which a 99th percentile is mostly chance.
const STRETCH_SECONDS = 130;
const GAMES: readonly Plan[] = [
  { kind: 'america', players: 1, games: 120 },
  { kind: 'america', players: 3, games: 120 },
  { kind: 'golf', players: 3, games: 60 },
];

/** Taps before, while and after two thousand servers get their daily post, each with two podiums. */
export function benchDailyPosts(): Promise<Report> {
  let path = '';
  const postedAt: number[] = [];
  const prepare = (world: World, databasePath: string): void => {
    path = databasePath;
    addServers(world, path);
    world.onChange((change) => {
      if (change.kind === 'messageSent' && change.message.attachments[0]?.filename === 'podium.png')
        postedAt.push(performance.now());
    });
  };
  return withLoadRig(
    GAMES,
    async (run) => {
      const rate = Number(process.env.LOAD_RATE ?? RATE);
      await warmUp(run, rate, 900);
      const runs = [await run(rate, STRETCH_SECONDS)];
      const database = new Sqlite(path);
      database.exec('UPDATE daily_channels SET due_at = 0');
      database.close();
      const start = performance.now();
      do runs.push(await run(rate, STRETCH_SECONDS));
      while (postedAt.length < SERVERS && runs.length < 10);
      runs.push(await run(rate, STRETCH_SECONDS));
      const { text, figures } = report(runs);
      const seconds = Math.round(((postedAt.at(-1) ?? start) - start) / 1000);
      return {
        figures: { runs: figures, posts: postedAt.length, seconds },
        text: `${text}\n${postedAt.length} posts in ${seconds} s, from the second column to the last but one`,
      };
    },
    prepare,
  );
}

function addServers(world: World, path: string): void {
  const store = new Store(path);
  const guildIds = store.transaction(() =>
    range(SERVERS).map((server) => {
      const guildId = world.addGuild('Daily').id;
      const channelId = world.addChannel({ kind: 'text', guildId }).id;
      const locale = itemAt(LANGUAGES, server % LANGUAGES.length);
      store.guilds.setMayHoldCommands(guildId, false);
      store.dailyChannels.save({
        guildId,
        channelId,
        locale,
        hour: 0,
        postedDay: null,
        dueAt: Date.now() + DAY,
      });
      return guildId;
    }),
  );
  store.close();
  const database = new Sqlite(path);
  const insert = database.prepare(
    `INSERT INTO daily_standings VALUES (?, ?, 'day', ?, ?, ?, 1, 1, 0, -1, ?)`,
  );
  const random = seededDice('podiums', 0);
  database.transaction(() => {
    for (const guildId of guildIds)
      for (const kind of ['america', 'golf'])
        for (const player of range(3))
          insert.run(
            guildId,
            kind,
            dayOf(Date.now()) - 1,
            `${player}`,
            `${choose(NAMES, random)} ${random.pick(10_000)}`,
            random.pick(12),
          );
  })();
  database.close();
}
