import { PermissionFlagsBits, type PermissionsString } from 'discord.js';
import type { Channel, Member } from './model.js';

export const bitsOf = (names: readonly PermissionsString[]): bigint =>
  names.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);

export const USUAL_PERMISSIONS: readonly PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
];

export function memberPermissions({ moderator }: Member): bigint {
  const everyone = bitsOf([...USUAL_PERMISSIONS, 'UseApplicationCommands']);
  return moderator ? everyone | bitsOf(['ManageMessages', 'ManageGuild']) : everyone;
}

export const botMay = (channel: Channel, permission: PermissionsString): boolean =>
  (BigInt(channel.botPermissions) & bitsOf([permission, 'Administrator'])) !== 0n;
