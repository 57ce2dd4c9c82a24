import type { Cause, Person } from '../protocol.js';
import type { Channel } from '../stand-in/model.js';
import type { StandIn } from '../stand-in/server.js';

// Fixed ids, because the bot's database remembers them from one run to the next.
export const CHANNEL_ID = '900000000000000100';
export const PLAYERS: readonly [Person, ...Person[]] = [
  { id: '900000000000000101', name: 'Ann', role: 'player' },
  { id: '900000000000000102', name: 'Ben', role: 'player' },
  { id: '900000000000000103', name: 'Cleo', role: 'player' },
  { id: '900000000000000104', name: 'Mo', role: 'moderator' },
];

/** The playground's one channel. */
export interface Room extends Pick<StandIn, 'world' | 'players'> {
  readonly channel: Channel;
  /** By the id of the interaction. */
  readonly causes: Map<string, Cause>;
}

export function openRoom({ world, players }: StandIn): Room {
  const guildId = world.addGuild('Playground').id;
  const channel = world.addChannel({ kind: 'text', guildId, name: 'game-night' }, CHANNEL_ID);
  for (const { id, name, role } of PLAYERS) {
    world.addUser({ username: name.toLowerCase(), globalName: name, bot: false }, id);
    world.admit(id, channel.id, { moderator: role === 'moderator' });
  }
  return { world, players, channel, causes: new Map() };
}
