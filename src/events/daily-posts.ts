import { dayIn, firstOfMonth, timeIn } from '../engine/calendar.js';
import { zoneOf } from '../standings/periods.js';
import type { DailyChannel } from '../store/events/daily-channels.js';
import { dailyPost } from '../store/posts.js';
import type { Store } from '../store/store.js';

export const USUAL_HOUR = 9;

/**
 * Orders a server's post for the day when its hour comes, and last month's champions with the month's
 * first. It takes one server at a call: each post costs about what a move does, so a faster wave delays taps.
 */
export function orderDailyPosts(store: Store, now: number): void {
  const next = (): DailyChannel[] => store.dailyChannels.due(now, 1);
  if (next().length === 0) return;
  store.transaction(() => {
    for (const channel of next()) order(store, channel, now);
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
