import { PermissionFlagsBits, type PermissionsString } from 'discord.js';
import type { Channel, Guild, Member } from './model.js';

export const bitsOf = (names: readonly PermissionsString[]): bigint =>
  names.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);

export const USUAL_PERMISSIONS: readonly PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
];

/** What Discord reports as the app's permissions in other people's DMs. */
export const GROUP_PERMISSIONS: readonly PermissionsString[] = [
  'EmbedLinks',
  'AttachFiles',
  'MentionEveryone',
];

export function memberPermissions(guild: Guild, { moderator, events }: Member): bigint {
  const names: PermissionsString[] = [...USUAL_PERMISSIONS, 'UseApplicationCommands'];
  if (!guild.noExternalApps) names.push('UseExternalApps');
  if (moderator) names.push('ManageMessages', 'ManageGuild');
  if (moderator || events) names.push('ManageEvents');
  return bitsOf(names);
}

export const botMay = (channel: Channel, permission: PermissionsString): boolean =>
  (BigInt(channel.botPermissions) & bitsOf([permission, 'Administrator'])) !== 0n;
