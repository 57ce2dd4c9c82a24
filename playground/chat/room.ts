import type { Cause, Person } from '../protocol.js';
import type { Channel } from '../stand-in/model.js';
import type { StandIn } from '../stand-in/server.js';

// Fixed ids, because the bot's database remembers them from one run to the next.
export const CHANNEL_ID = '900000000000000100';
export const LOUNGE_ID = '900000000000000110';
export const MODS_ID = '900000000000000111';
export const GROUP_ID = '900000000000000112';
export const PLAYERS: readonly [Person, ...Person[]] = [
  { id: '900000000000000101', name: 'Ann', role: 'player' },
  { id: '900000000000000102', name: 'Ben', role: 'player' },
  { id: '900000000000000103', name: 'Cleo', role: 'player' },
  { id: '900000000000000104', name: 'Mo', role: 'moderator' },
];

/** The playground's server and group. */
export interface Room extends Pick<StandIn, 'world' | 'players'> {
  /** Where everyone starts. */
  readonly channel: Channel;
  /** By the id of the interaction. */
  readonly causes: Map<string, Cause>;
  /** The id of the last ping that a player has seen in a place, by both their ids. */
  readonly pingsSeen: Map<string, string>;
}

export function openRoom({ world, players }: StandIn): Room {
  world.state.userInstalls = true;
  const guildId = world.addGuild('Playground').id;
  const channel = world.addChannel({ kind: 'text', guildId, name: 'game-night' }, CHANNEL_ID);
  world.addChannel({ kind: 'text', guildId, name: 'lounge' }, LOUNGE_ID);
  world.addChannel({ kind: 'text', guildId, name: 'mods' }, MODS_ID);
  world.addChannel({ kind: 'group', name: 'Ann, Ben, Cleo' }, GROUP_ID);
  for (const { id, name, role } of PLAYERS) {
    world.addUser({ username: name.toLowerCase(), globalName: name, bot: false }, id);
    world.admit(id, channel.id, { moderator: role === 'moderator' });
    if (role === 'moderator') continue;
    world.hide(MODS_ID, id);
    world.admit(id, GROUP_ID);
  }
  return { world, players, channel, causes: new Map(), pingsSeen: new Map() };
}
