import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type BaseInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  PermissionFlagsBits,
  type User,
  type UserContextMenuCommandInteraction,
} from 'discord.js';
import type { Person } from '../../sessions/people.js';
import type { Call, Request, Services } from '../command.js';
import { botLacksIn, canSee, isByToken, isForcedPrivate, threadParent } from './reach.js';

export function readRequest(interaction: BaseInteraction, services: Services): Request {
  const { user, member, channelId } = interaction;
  const byToken = isByToken(interaction);
  const guildId = byToken ? null : interaction.guildId;
  if (channelId === null) throw new Error('The interaction names no channel');
  const { languages } = services;
  const locale = languages.localeOf(user.id, interaction.locale);
  return {
    ...services,
    t: languages.catalogue.translate(locale),
    discordLocale: interaction.locale,
    publicT: languages.inPublic({ guildId, locale }),
    place: { guildId, channelId, byToken },
    forcedPrivate: isForcedPrivate(interaction),
    threadParent: () => threadParent(interaction),
    botLacksIn: (id, needed) => botLacksIn(interaction, id, needed),
    mayRunEvents:
      interaction.memberPermissions?.any([
        PermissionFlagsBits.ManageEvents,
        PermissionFlagsBits.ManageGuild,
      ]) ?? false,
    canSee: (id) => canSee(interaction, id),
    actor: {
      manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      moderator: interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
      ...personOf(user, member),
      locale,
    },
  };
}

function personOf(user: User, member?: GuildMember | { nick?: string | null } | null): Person {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { userId: user.id, name: nickname ?? user.displayName, username: user.username };
}

export function readCall(
  interaction:
    | ChatInputCommandInteraction
    | AutocompleteInteraction
    | UserContextMenuCommandInteraction,
  services: Services,
): Call {
  const optionValue = (option: string): unknown => interaction.options.get(option)?.value;
  const given = interaction.options.data.flatMap((option) => option.options ?? option);
  return {
    ...readRequest(interaction, services),
    options: Object.fromEntries(given.map(({ name, value }) => [name, `${value}`])),
    subcommand: interaction.options.data.find(
      ({ type }) => type === ApplicationCommandOptionType.Subcommand,
    )?.name,
    text(option) {
      const value = optionValue(option);
      return typeof value === 'string' ? value : undefined;
    },
    person(option) {
      const { user, member } = interaction.options.get(option) ?? {};
      return user && { ...personOf(user, member), isBot: user.bot };
    },
    file: (option) => interaction.options.get(option)?.attachment,
    integer(option, least, most) {
      const value = optionValue(option);
      return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
        ? value
        : undefined;
    },
    flag(option) {
      const value = optionValue(option);
      return typeof value === 'boolean' ? value : undefined;
    },
  };
}
