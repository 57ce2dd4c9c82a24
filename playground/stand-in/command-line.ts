import {
  ApplicationCommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { fitsType, isBranch, type OptionDefinition } from './command-schema.js';
import { ClientRefusal } from './errors.js';
import type { Channel, Command, Member } from './model.js';
import { memberPayload, userPayload } from './payloads.js';
import { memberPermissions } from './permissions.js';
import { lengthOf } from './schema-parts.js';
import type { World } from './world.js';

export type OptionValue = string | number | boolean;

/** What a player has typed. A user option takes the user's id. */
export interface CommandLine {
  /** Such as `america place`. */
  readonly name: string;
  readonly options?: Readonly<Record<string, OptionValue>>;
  /** The option being typed, which makes this a request for autocomplete. */
  readonly focused?: string;
}

export function commandsOffered(world: World, userId: string, channel: Channel): Command[] {
  const member = channel.guildId ? world.guild(channel.guildId).members[userId] : undefined;
  const context = channel.guildId ? InteractionContextType.Guild : InteractionContextType.BotDM;
  return world.state.commands.filter((command) => {
    if (command.type === ApplicationCommandType.PrimaryEntryPoint) return false;
    if (member && !mayUse(member, command)) return false;
    if (command.guild_id) return command.guild_id === channel.guildId;
    if (command.contexts) return command.contexts.includes(context);
    return channel.guildId !== null || command.dm_permission !== false;
  });
}

function mayUse(member: Member, { default_member_permissions: needed }: Command): boolean {
  if (!needed) return true;
  return needed !== '0' && (memberPermissions(member) & BigInt(needed)) === BigInt(needed);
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

  const values = filledOptions(definitions, line);
  const userIds = values.filter(({ type }) => type === OptionType.User).map((o) => `${o.value}`);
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
    resolved: userIds.length > 0 ? resolveUsers(world, channel, userIds) : undefined,
  };
}

function filledOptions(definitions: readonly OptionDefinition[], line: CommandLine) {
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
      throw new ClientRefusal(`${name} of /${line.name} does not take ${JSON.stringify(value)}`);
    }
    return { name, type, value };
  });
}

function accepts(option: OptionDefinition, value: OptionValue): boolean {
  if (!fitsType(option.type, value)) return false;
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  if (typeof value === 'number') {
    return value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
  }
  const length = lengthOf(String(value));
  return length >= (option.min_length ?? 1) && length <= (option.max_length ?? 6000);
}

function resolveUsers(world: World, { guildId }: Channel, ids: readonly string[]) {
  const users: Record<string, object> = {};
  const members: Record<string, object> = {};
  for (const id of ids) {
    const user = world.state.users[id];
    if (!user) throw new ClientRefusal(`${id} is not a user`);
    users[id] = userPayload(user);
    const member = guildId && world.guild(guildId).members[id];
    if (member) {
      members[id] = { ...memberPayload(member), permissions: String(memberPermissions(member)) };
    }
  }
  return guildId ? { users, members } : { users };
}
