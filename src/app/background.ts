import type { MessageContext } from '../discord/messages/context.js';
import type { Messages } from '../discord/messages/messages.js';
import { DailyExpert } from '../events/daily-expert.js';
import { orderDailyPosts } from '../events/daily-posts.js';
import { Rounds } from '../events/tournaments/rounds.js';
import { gameOf } from '../screens/presentation.js';
import { Computers } from '../sessions/computers/computers.js';
import type { Thinker } from '../sessions/computers/thinker.js';
import { Timekeeper } from '../sessions/time/timekeeper.js';
import { owns } from '../store/shards.js';
import { isLocked } from '../store/sqlite/database.js';
import type { Alarms } from './alarms.js';
import type { Connection } from './connection.js';
import { storageAdvice } from './database.js';

// Players who wait this long to see their roll cannot be held to a clock.
const SWAMPED_MS = 10_000;

/** What happens without a tap: deadlines, computers' moves, and messages that follow a change. */
export interface Background {
  isBusy(): boolean;
  start(): void;
  stop(): void;
}

export function wireBackground(
  { services: { store, sessions, games }, pictures, log, now }: MessageContext,
  { connection, alarms }: { readonly connection: Connection; readonly alarms: Alarms },
  messages: Messages,
  thinker: Thinker,
  wallTime: () => number,
): Background {
  const report =
    (what: string) =>
    (err: unknown, gameId?: string): void =>
      log[isLocked(err) ? 'warn' : 'error']({ err, gameId }, what);

  const computers = new Computers(sessions, thinker, {
    now,
    pauseFor({ kind, state }) {
      const { engine, presentation } = gameOf(games, kind);
      return (state && presentation.pause?.(engine.view(state, null))) ?? 0;
    },
    onError: report('A computer could not move'),
  });
  const dailyGames = games.flatMap(({ engine, presentation: { daily } }) =>
    daily ? { engine, options: daily.options } : [],
  );
  const expert = new DailyExpert(
    store,
    dailyGames,
    thinker,
    report('The expert could not play a daily challenge'),
  );
  const rounds = new Rounds(store, sessions, now, report('A tournament could not go on'));
  const hasDue = (): boolean =>
    messages.posts.hasDue ||
    expert.busy ||
    store.dailyChannels.due(now(), 1).length > 0 ||
    store.tournaments.due(now(), 1).length > 0;
  const catchUp = (starting: boolean): void => {
    for (const id of store.games.playingByThemselves(starting)) computers.wake(id);
    messages.catchUp(starting);
  };
  const timekeeper = new Timekeeper(store, sessions, {
    now,
    wallTime,
    reachable: () => connection.state === 'connected' && pictures.lag < SWAMPED_MS,
    onExtended: () => messages.catchUp(),
    onJump: (milliseconds) =>
      log.info(
        `The system clock jumped by ${Math.round(milliseconds / 1000)} s, or the machine slept. Deadlines have moved with it`,
      ),
    onStorageFault: (error) => alarms.raise('database', storageAdvice(error)),
    onTick() {
      expert.playNew();
      orderDailyPosts(store, now());
      rounds.attendToDue();
      messages.posts.sendDue();
    },
    onBeat() {
      alarms.clear('database');
      // Another process changes a game of ours when someone erases their data there.
      if (store.shards.ids.length < store.shards.count) catchUp(false);
    },
    onError: report('A deadline was not kept'),
  });

  sessions.onChange((session, movedOn) => {
    // The change is committed: a failure here must not make its handler run again, or deny it.
    try {
      messages.follow(session, movedOn);
      if (owns(store.shards, session.guildId)) computers.follow(session);
    } catch (error) {
      report('A change was not followed')(error, session.id);
    }
  });

  return {
    isBusy: () => computers.busy || timekeeper.busy || (timekeeper.isRunning && hasDue()),
    start() {
      timekeeper.start();
      catchUp(true);
    },
    stop() {
      timekeeper.stop();
      computers.stop();
      expert.stop();
    },
  };
}
