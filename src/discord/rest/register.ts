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

export type Definition = ReturnType<Command['definition']>;

/** Each of our commands' ids by its name, and whether the list had to be changed. */
export interface Registered {
  readonly ids: ReadonlyMap<string, string>;
  readonly changed: boolean;
}

// Left unsaid, these would follow the application and allow user installs, where the bot is in
// no channel and could not keep a table up to date.
const REACH = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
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

  register(): Promise<Registered> {
    return this.hold(this.definitions.map((one) => (this.guildId ? one : { ...one, ...REACH })));
  }

  withdraw(): Promise<Registered> {
    return this.hold([]);
  }

  /** Commands that are not ours, such as an Activity's Entry Point, are handed back as they came. */
  private async hold(wanted: readonly Definition[]): Promise<Registered> {
    const listed = await this.fetch();
    const keys = this.guildId ? KEYS : [...KEYS, ...Object.keys(REACH)];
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
    return (
      type === ApplicationCommandType.ChatInput && this.definitions.some((one) => one.name === name)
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
    value === false || value === null || (Array.isArray(value) && value.length === 0)
      ? undefined
      : value,
  );
}
