import {
  type BaseInteraction,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Lack, Permission } from '../../screens/problems/permissions.js';

/** Where a game's thread can be opened from here, or what the bot lacks for that. */
export type ThreadParent = { readonly channelId: string } | { readonly missing: readonly Lack[] };

/** Only a person's own install has brought the app here. In its own DMs the bot is at home either way. */
export function isByToken({
  authorizingIntegrationOwners: owners,
  context,
}: BaseInteraction): boolean {
  return (
    context !== InteractionContextType.BotDM && owners.guildId === null && owners.userId !== null
  );
}

/** Whether the server shows every answer to its asker alone. */
export function isForcedPrivate(interaction: BaseInteraction): boolean {
  return (
    isByToken(interaction) &&
    interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps) === false
  );
}

export function threadParent(interaction: BaseInteraction): ThreadParent {
  const { channel, appPermissions } = interaction;
  if (isByToken(interaction) || !interaction.inGuild()) return { missing: [] };
  if (!interaction.inCachedGuild()) return { missing: ['botUser'] };
  const inThread = channel?.type === ChannelType.PublicThread;
  const parent = inThread ? channel.parent : channel;
  if (parent?.type !== ChannelType.GuildText && parent?.type !== ChannelType.GuildAnnouncement)
    return { missing: [] };
  const needed: Permission[] = ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads'];
  // From a thread, the card cannot be the answer, so the bot posts it.
  if (inThread) needed.push('SendMessages');
  const missing = needed.filter((permission) => !appPermissions.has(permission));
  return missing.length > 0 ? { missing } : { channelId: parent.id };
}

/** True only where that is known. The bot is not told who is in a private thread. */
export function canSee(interaction: BaseInteraction, channelId: string): boolean {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = interaction.guild.channels.cache.get(channelId);
  const granted = channel?.permissionsFor(interaction.member);
  if (!granted?.has(PermissionFlagsBits.ViewChannel)) return false;
  return (
    channel?.type !== ChannelType.PrivateThread || granted.has(PermissionFlagsBits.ManageThreads)
  );
}

/** Which of these the bot lacks in a channel of this server. */
export function botLacksIn(
  interaction: BaseInteraction,
  channelId: string,
  needed: readonly Permission[],
): Lack[] {
  const bot = interaction.guild?.members.me;
  if (!bot) return ['botUser'];
  const granted = interaction.guild.channels.cache.get(channelId)?.permissionsFor(bot);
  return needed.filter((permission) => !granted?.has(permission));
}
