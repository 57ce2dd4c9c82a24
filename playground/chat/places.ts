import type { Person, Place } from '../protocol.js';
import type { Channel, Message } from '../stand-in/model.js';
import { PLAYERS, type Room } from './room.js';

/** Each channel is followed by its threads, newest first. */
export function placesSeenBy({ world }: Room, userId: string): Channel[] {
  return Object.values(world.state.channels)
    .filter((channel) => !channel.parentId && world.canSee(userId, channel))
    .flatMap((channel) => [channel, ...world.threadsIn(channel.id).reverse()]);
}

/** A place that is hidden is treated like one that does not exist. */
export function placeFor(room: Room, userId: string, wantedId: string | undefined): Channel {
  return placesSeenBy(room, userId).find(({ id }) => id === wantedId) ?? room.channel;
}

export function companyIn({ guildId, recipientIds }: Channel): Person[] {
  return PLAYERS.filter(({ id }) => guildId !== null || recipientIds.includes(id));
}

export function placeView(
  room: Room,
  userId: string,
  { id, kind, name, parentId }: Channel,
): Place {
  return {
    id,
    kind: kind === 'thread' || kind === 'group' ? kind : 'channel',
    name,
    parentId: parentId ?? undefined,
    pings: unreadPings(room, userId, id).length,
  };
}

export function markRead(room: Room, userId: string, placeId: string): void {
  const last = unreadPings(room, userId, placeId).at(-1);
  if (!last) return;
  room.pingsSeen.set(keyOf(userId, placeId), last.id);
  // For the player's other tabs, and for the saved chat.
  room.world.announce({ kind: 'userChanged', user: room.world.user(userId) });
}

const keyOf = (userId: string, placeId: string) => `${userId} ${placeId}`;

function unreadPings({ world, pingsSeen }: Room, userId: string, placeId: string): Message[] {
  const seen = BigInt(pingsSeen.get(keyOf(userId, placeId)) ?? 0);
  return world
    .messagesSeenBy(userId, placeId)
    .filter(
      ({ id, pinged }) => (pinged.everyone || pinged.users.includes(userId)) && BigInt(id) > seen,
    );
}
