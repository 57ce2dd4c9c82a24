import {
  type AutocompleteInteraction,
  type BaseInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Person } from '../../sessions/people.js';
import type { Call, Request, Services } from '../command.js';

export function readRequest(interaction: BaseInteraction, services: Services): Request {
  const { user, member, guildId, channelId } = interaction;
  if (channelId === null) throw new Error('The interaction names no channel');
  const { languages } = services;
  const locale = languages.localeOf(user.id, interaction.locale);
  return {
    ...services,
    t: languages.catalogue.translate(locale),
    discordLocale: interaction.locale,
    publicT: languages.inPublic({ guildId, locale }),
    place: { guildId, channelId },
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
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  services: Services,
): Call {
  const optionValue = (option: string): unknown => interaction.options.get(option)?.value;
  const given = interaction.options.data.flatMap((option) => option.options ?? option);
  return {
    ...readRequest(interaction, services),
    options: Object.fromEntries(given.map(({ name, value }) => [name, `${value}`])),
    subcommand: interaction.options.getSubcommand(false) ?? undefined,
    text(option) {
      const value = optionValue(option);
      return typeof value === 'string' ? value : undefined;
    },
    person(option) {
      const { user, member } = interaction.options.get(option) ?? {};
      return user && personOf(user, member);
    },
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
