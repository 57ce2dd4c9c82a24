import { dayIn, firstOfMonth, timeIn } from '../engine/calendar.js';
import { zoneOf } from '../standings/periods.js';
import type { DailyChannel } from '../store/events/daily-channels.js';
import { dailyPost } from '../store/posts.js';
import type { Store } from '../store/store.js';

export const USUAL_HOUR = 9;
// A batch is one write to the disk, and few enough to keep nobody waiting.
const SERVERS_PER_TICK = 5;

/** Orders each server's post for the day when its hour comes, and last month's champions with the month's first. */
export function orderDailyPosts(store: Store, now: number): void {
  if (store.dailyChannels.due(now, 1).length === 0) return;
  store.transaction(() => {
    for (const channel of store.dailyChannels.due(now, SERVERS_PER_TICK))
      order(store, channel, now);
  });
}

function order(store: Store, channel: DailyChannel, now: number): void {
  const { guildId, hour, postedDay } = channel;
  const zone = zoneOf(store, { guildId });
  const today = dayIn(zone, now);
  // After a move to the west, the date may be one that has had its post.
  const next = Math.max(today, (postedDay ?? 0) + 1);
  if (now < timeIn(zone, next, hour)) {
    store.dailyChannels.save({ ...channel, dueAt: timeIn(zone, next, hour) });
    return;
  }
  if (postedDay !== null && postedDay < firstOfMonth(today)) {
    const subject = `${guildId}:${firstOfMonth(firstOfMonth(today) - 1)}`;
    store.posts.add({ kind: 'champions', subject }, channel, now - 1, true);
  }
  store.posts.add(dailyPost(guildId, today), channel, now, true);
  store.dailyChannels.save({ ...channel, postedDay: today, dueAt: timeIn(zone, today + 1, hour) });
}
