import Sqlite from 'better-sqlite3';
import type { World } from '../playground/stand-in/world.js';
import { choose, seededDice } from '../src/engine/dice.js';
import { itemAt, range } from '../src/engine/lists.js';
import { DAY, dayOf } from '../src/engine/time.js';
import { Store } from '../src/store/store.js';
import { percentile, type Report } from './benchmark.js';
import { LANGUAGES, NAMES, type Plan } from './load/parties.js';
import { type Figures, withLoadRig } from './load/rig.js';
import { report, warmUp } from './load.js';

const SERVERS = 2000;
const RATE = 30;
// Long enough for thousands of taps, without which a 99th percentile is mostly chance.
const STRETCH_SECONDS = 64;
const MOST_PAIRS = 12;
const GAMES: readonly Plan[] = [
  { kind: 'america', players: 1, games: 120 },
  { kind: 'america', players: 3, games: 120 },
  { kind: 'golf', players: 3, games: 60 },
];

/**
 * Taps while two thousand servers get their daily post, each with two podiums. Stretches with and
 * without posts alternate, because the slowest taps drift by half over a run that has no posts at all.
 */
export function benchDailyPosts(): Promise<Report> {
  let path = '';
  let posts = 0;
  const prepare = (world: World, databasePath: string): void => {
    path = databasePath;
    addServers(world, path);
    world.onChange((change) => {
      if (change.kind === 'messageSent' && change.message.attachments[0]?.filename === 'podium.png')
        posts += 1;
    });
  };
  return withLoadRig(
    GAMES,
    async (run) => {
      const rate = Number(process.env.LOAD_RATE ?? RATE);
      await warmUp(run, rate, 900);
      const quiet: Figures[] = [];
      const posting: Figures[] = [];
      while (posts < SERVERS && posting.length < MOST_PAIRS) {
        setDueAt(path, Date.now() + DAY);
        quiet.push(await run(rate, STRETCH_SECONDS));
        setDueAt(path, 0);
        posting.push(await run(rate, STRETCH_SECONDS));
      }
      return {
        figures: { quiet, posting, posts },
        text: [summary('Without posts', quiet), summary(`With ${posts} posts`, posting)].join(
          '\n\n',
        ),
      };
    },
    prepare,
  );
}

function summary(heading: string, runs: readonly Figures[]): string {
  const p99s = runs.map((figures) => figures.answerP99);
  return `${heading}: median p99 ${percentile(p99s, 0.5)} ms\n${report(runs).text}`;
}

function setDueAt(path: string, dueAt: number): void {
  const database = new Sqlite(path);
  database.prepare('UPDATE daily_channels SET due_at = ? WHERE posted_day IS NULL').run(dueAt);
  database.close();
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
