import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { fitsType, isBranch, type OptionDefinition } from './command-schema.js';
import { ClientRefusal } from './errors.js';
import { contextOf } from './installs.js';
import type { Channel, Command } from './model.js';
import { memberPermissions } from './permissions.js';
import { type PickedFile, Resolved } from './resolved.js';
import { lengthOf } from './schema-parts.js';
import type { World } from './world.js';

export type OptionValue = string | number | boolean | PickedFile;

/** What a player has typed. A user or a channel is given by its id. */
export interface CommandLine {
  /** Such as `america place`. */
  readonly name: string;
  readonly options?: Readonly<Record<string, OptionValue>>;
  /** The option being typed, which makes this a request for autocomplete. */
  readonly focused?: string;
}

export function commandsOffered(
  world: World,
  userId: string,
  channel: Channel,
  type = ApplicationCommandType.ChatInput,
): Command[] {
  const guild = world.state.guilds[channel.guildId ?? ''];
  const member = guild?.members[userId];
  const foreign = world.isForeign(channel);
  return world.state.commands.filter((command) => {
    if ((command.type ?? ApplicationCommandType.ChatInput) !== type) return false;
    if (member && !mayUse(memberPermissions(guild, member), command)) return false;
    if (foreign && !command.integration_types?.includes(ApplicationIntegrationType.UserInstall))
      return false;
    if (command.guild_id) return command.guild_id === channel.guildId;
    if (command.contexts) return command.contexts.includes(contextOf(channel));
    return channel.guildId !== null || command.dm_permission !== false;
  });
}

function mayUse(permissions: bigint, { default_member_permissions: needed }: Command): boolean {
  if (!needed) return true;
  return needed !== '0' && (permissions & BigInt(needed)) === BigInt(needed);
}

/** A command from the menu on a user. */
export interface UserCommand {
  readonly name: string;
  readonly targetId: string;
}

export function userCommandData(
  world: World,
  userId: string,
  channel: Channel,
  { name, targetId }: UserCommand,
) {
  const offered = commandsOffered(world, userId, channel, ApplicationCommandType.User);
  const command = offered.find((known) => known.name === name);
  if (!command) throw new ClientRefusal(`${name} is not offered here`);
  const resolved = new Resolved(world, userId, channel);
  const target_id = resolved.user(targetId);
  const { id, type, guild_id } = command;
  return { id, name, type, guild_id, target_id, resolved: resolved.payload };
}

/** The `data` of the interaction, after the checks that Discord's client makes. */
export function commandData(world: World, userId: string, channel: Channel, line: CommandLine) {
  const [name, ...path] = line.name.split(' ');
  const command = commandsOffered(world, userId, channel).find((known) => known.name === name);
  if (!command) throw new ClientRefusal(`/${name} is not offered here`);

  const branches: OptionDefinition[] = [];
  let definitions = command.options ?? [];
  for (const step of path) {
    const branch = definitions.find((option) => isBranch(option) && option.name === step);
    if (!branch) throw new ClientRefusal(`/${line.name} is not a command`);
    branches.push(branch);
    definitions = branch.options ?? [];
  }
  if (definitions.some(isBranch)) throw new ClientRefusal(`/${line.name} needs a subcommand`);

  const resolved = new Resolved(world, userId, channel);
  const values = filledOptions(definitions, line, resolved);
  const options = branches.reduceRight<object[]>(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    values,
  );
  return {
    id: command.id,
    name: command.name,
    type: command.type,
    guild_id: command.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolved.payload,
  };
}

function filledOptions(
  definitions: readonly OptionDefinition[],
  line: CommandLine,
  resolved: Resolved,
) {
  const { options = {}, focused } = line;
  const missing = definitions.find(({ name, required }) => required && !(name in options));
  if (missing && !focused) throw new ClientRefusal(`/${line.name} needs ${missing.name}`);

  return Object.entries(focused ? { [focused]: '', ...options } : options).map(([name, value]) => {
    const definition = definitions.find((option) => option.name === name);
    if (!definition) throw new ClientRefusal(`/${line.name} has no option ${name}`);
    const { type } = definition;
    if (name === focused) {
      if (!definition.autocomplete) throw new ClientRefusal(`${name} has no autocomplete`);
      return { name, type, value: String(value), focused: true };
    }
    if (!accepts(definition, value)) {
      throw new ClientRefusal(`${name} of /${line.name} does not take ${spell(value)}`);
    }
    return { name, type, value: resolve(definition, value, resolved) };
  });
}

/** As JSON, with each file's name in place of its bytes. */
export const spell = (typed: unknown): string =>
  JSON.stringify(typed, (_, value) => (Buffer.isBuffer(value?.bytes) ? value.name : value));

function resolve(
  { type, channel_types }: OptionDefinition,
  value: OptionValue,
  resolved: Resolved,
) {
  if (typeof value === 'object') return resolved.file(value);
  if (type === OptionType.User) return resolved.user(String(value));
  return type === OptionType.Channel ? resolved.channel(String(value), channel_types) : value;
}

function accepts(option: OptionDefinition, value: OptionValue): boolean {
  if (option.type === OptionType.Attachment) return typeof value === 'object';
  if (!fitsType(option.type, value)) return false;
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  if (typeof value === 'number') {
    return value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
  }
  const length = lengthOf(String(value));
  return length >= (option.min_length ?? 1) && length <= (option.max_length ?? 6000);
}
