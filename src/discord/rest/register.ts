import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Command } from '../command.js';

/** One is for opening games in threads. The rest are for messages that no interaction's token reaches. */
export const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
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

export function userInstallLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: OAuth2Scopes.ApplicationsCommands,
    integration_type: `${ApplicationIntegrationType.UserInstall}`,
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export type Definition = ReturnType<Command['definition']>;

/** Each of our commands' ids by its name, and whether the list had to be changed. */
export interface Registered {
  readonly ids: ReadonlyMap<string, string>;
  readonly changed: boolean;
}

const IN_SERVERS = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
};
const ANYWHERE = {
  integration_types: [...IN_SERVERS.integration_types, ApplicationIntegrationType.UserInstall],
  contexts: [...IN_SERVERS.contexts, InteractionContextType.PrivateChannel],
};

/** One of Discord's lists of the app's commands: the global one, or a server's own. */
export class CommandList {
  private readonly route: RouteLike;

  constructor(
    private readonly rest: REST,
    applicationId: string,
    private readonly guildId: string | undefined,
    private readonly definitions: readonly Definition[],
  ) {
    this.route = guildId
      ? Routes.applicationGuildCommands(applicationId, guildId)
      : Routes.applicationCommands(applicationId);
  }

  async read(): Promise<Registered> {
    return { ids: this.idsIn(await this.fetch()), changed: false };
  }

  /** A command that names its own contexts is for servers that have added the app. */
  register(userInstalls: boolean): Promise<Registered> {
    const reaching = ({ contexts, ...one }: Definition): Definition => {
      if (this.guildId) return one;
      return contexts
        ? { ...one, ...IN_SERVERS, contexts }
        : { ...one, ...(userInstalls ? ANYWHERE : IN_SERVERS) };
    };
    return this.hold(this.definitions.map(reaching));
  }

  withdraw(): Promise<Registered> {
    return this.hold([]);
  }

  /** Commands that are not ours, such as an Activity's Entry Point, are handed back as they came. */
  private async hold(wanted: readonly Definition[]): Promise<Registered> {
    const listed = await this.fetch();
    const keys = this.guildId ? KEYS : [...KEYS, ...Object.keys(ANYWHERE)];
    const ours = listed.filter((command) => this.isOurs(command));
    if (isDeepStrictEqual(comparable(ours, keys), comparable(wanted, keys)))
      return { ids: this.idsIn(listed), changed: false };
    const others = listed
      .filter((command) => !this.isOurs(command))
      .map(({ application_id: _app, guild_id: _guild, version: _version, ...rest }) => rest);
    const stored = await this.rest.put(this.route, { body: [...wanted, ...others] });
    return { ids: this.idsIn(stored as APIApplicationCommand[]), changed: true };
  }

  private async fetch(): Promise<APIApplicationCommand[]> {
    const query = new URLSearchParams({ with_localizations: 'true' });
    return (await this.rest.get(this.route, { query })) as APIApplicationCommand[];
  }

  private idsIn(listed: readonly APIApplicationCommand[]): Map<string, string> {
    return new Map(listed.filter((one) => this.isOurs(one)).map(({ name, id }) => [name, id]));
  }

  private isOurs({ type, name }: APIApplicationCommand): boolean {
    return this.definitions.some(
      (one) => one.name === name && (one.type ?? ApplicationCommandType.ChatInput) === type,
    );
  }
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
  'channel_types',
  'name_localizations',
  'description_localizations',
];

/** Discord adds keys of its own, and drops those that hold their default. */
function comparable(commands: readonly { name: string }[], keys: readonly string[]): unknown {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  // As pairs, since the locales are not among `keys`, and one of them is `id`.
  const paired = JSON.parse(JSON.stringify(sorted), (key, value: unknown) =>
    key.endsWith('_localizations') ? Object.entries(value ?? {}).sort() : value,
  );
  return JSON.parse(JSON.stringify(paired, [...keys]), (_, value: unknown) =>
    value === false ||
    value === null ||
    value === '' ||
    (Array.isArray(value) && value.length === 0)
      ? undefined
      : value,
  );
}
