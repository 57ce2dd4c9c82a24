import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import type { Command } from '../command.js';

/** All are for editing or reposting a table once its interaction's token has expired. */
export const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
]).freeze();

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: `${PERMISSIONS.bitfield}`,
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Returns whether anything had to be sent. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  commands: readonly Command[],
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  // Left unsaid, these would follow the application and allow user installs, where the bot is in
  // no channel and could not keep a table up to date.
  const reach = {
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  };
  const body = commands.map(({ definition }) =>
    guildId ? definition : { ...definition, ...reach },
  );

  const keys = guildId ? KEYS : [...KEYS, ...Object.keys(reach)];
  const registered = (await rest.get(route)) as readonly { name: string }[];
  if (isDeepStrictEqual(comparable(registered, keys), comparable(body, keys))) return false;
  await rest.put(route, { body });
  return true;
}

const KEYS = [
  'name',
  'description',
  'type',
  'options',
  'required',
  'autocomplete',
  'choices',
  'value',
  'min_value',
  'max_value',
  'max_length',
];

/** Discord adds keys of its own, and drops those that hold their default. */
function comparable(commands: readonly { name: string }[], keys: readonly string[]): unknown {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(sorted, [...keys]), (_, value: unknown) =>
    value === false || value === null || (Array.isArray(value) && value.length === 0)
      ? undefined
      : value,
  );
}
