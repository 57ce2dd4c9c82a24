import {
  InteractionContextType as Context,
  ApplicationIntegrationType as Integration,
} from 'discord.js';
import type { Channel } from './model.js';
import type { World } from './world.js';

/** For each interaction, where the app is only user-installed. */
export const FOLLOW_UP_LIMIT = 5;

export function integrationTypes({ state }: World): Integration[] {
  return state.userInstalls
    ? [Integration.GuildInstall, Integration.UserInstall]
    : [Integration.GuildInstall];
}

export function contextOf({ kind, guildId }: Channel): Context {
  if (guildId) return Context.Guild;
  return kind === 'group' ? Context.PrivateChannel : Context.BotDM;
}

export function integrationOwners(world: World, userId: string, channel: Channel) {
  return {
    ...(!world.isForeign(channel) && { [Integration.GuildInstall]: channel.guildId ?? '0' }),
    ...(world.state.userInstalls && { [Integration.UserInstall]: userId }),
  };
}

export function forcesEphemeral(world: World, channel: Channel): boolean {
  if (!channel.guildId || !world.isForeign(channel)) return false;
  return Boolean(world.guild(channel.guildId).noExternalApps);
}
