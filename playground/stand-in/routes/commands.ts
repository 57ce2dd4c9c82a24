import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import { type CommandDefinition, commandList, type OptionDefinition } from '../command-schema.js';
import { ApiError, invalidField, parseBody } from '../errors.js';
import { integrationTypes } from '../installs.js';
import type { Command } from '../model.js';
import type { World } from '../world.js';
import type { Call, Route } from './route.js';

function list({ world, param, query }: Call, guildId?: string): Command[] {
  if (param('application_id') !== world.bot.id) {
    throw new ApiError(404, 10002, 'Unknown Application', 'unknownRoute');
  }
  if (guildId && !(world.state.guilds[guildId] && world.hasApp(guildId)))
    throw new ApiError(403, 50001, 'Missing Access');
  const commands = world.state.commands
    .filter((command) => command.guild_id === guildId)
    .map((command) => ({ ...command, application_id: world.bot.id }));
  return query.get('with_localizations') === 'true' ? commands : withoutLocalizations(commands);
}

function withoutLocalizations(commands: readonly Command[]): Command[] {
  return JSON.parse(
    JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)),
  );
}

const isEntryPoint = ({ type }: Command) => type === ApplicationCommandType.PrimaryEntryPoint;

function refuseUserInstalls(definitions: readonly CommandDefinition[]): void {
  for (const [index, { integration_types, contexts }] of definitions.entries()) {
    if (integration_types?.includes(ApplicationIntegrationType.UserInstall)) {
      throw invalidField(`${index}.integration_types`, 'The app does not support user installs');
    }
    if (contexts?.includes(InteractionContextType.PrivateChannel)) {
      throw invalidField(`${index}.contexts`, 'Private channels need user installs');
    }
  }
}

function overwrite(call: Call, guildId?: string) {
  const { world } = call;
  const before = list(call, guildId);
  const definitions = parseBody(commandList, call.body);
  if (!world.state.userInstalls) refuseUserInstalls(definitions);
  const commands = definitions.map((one) => register(world, one, guildId));
  if (before.some(isEntryPoint) && !commands.some(isEntryPoint))
    throw new ApiError(
      400,
      50240,
      'A bulk update must keep the Entry Point command',
      'invalidBody',
    );
  const others = world.state.commands.filter((command) => command.guild_id !== guildId);
  world.state.commands = [...others, ...commands];
  world.announce({ kind: 'commandsChanged' });
  return list(call, guildId);
}

// Discord does not hand back what it was given: it fills in some defaults and drops others,
// which trips up a bot that compares the two to see whether anything changed.
function register(world: World, definition: CommandDefinition, guildId?: string): Command {
  const type = definition.type ?? ApplicationCommandType.ChatInput;
  const before = world.state.commands.find(
    (old) => old.name === definition.name && old.type === type && old.guild_id === guildId,
  );
  const command: Command = {
    default_member_permissions: null,
    nsfw: false,
    ...(guildId
      ? {}
      : { dm_permission: true, contexts: null, integration_types: integrationTypes(world) }),
    ...definition,
    ...(guildId ? { guild_id: guildId, contexts: undefined, integration_types: undefined } : {}),
    type,
    options: withoutDefaults(definition.options),
    id: before?.id ?? world.nextId(),
    version: before?.version ?? '',
  };
  return isDeepStrictEqual(command, before) ? command : { ...command, version: world.nextId() };
}

function withoutDefaults(options: OptionDefinition['options']): OptionDefinition[] | undefined {
  if (!options?.length) return undefined;
  return options.map((option) => ({
    ...option,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    options: withoutDefaults(option.options),
  }));
}

const GLOBAL = '/applications/{application_id}/commands';
const GUILD = '/applications/{application_id}/guilds/{guild_id}/commands';

export const commandRoutes: Route[] = [
  { method: 'GET', path: GLOBAL, handle: list },
  { method: 'PUT', path: GLOBAL, handle: overwrite },
  { method: 'GET', path: GUILD, handle: (call) => list(call, call.param('guild_id')) },
  { method: 'PUT', path: GUILD, handle: (call) => overwrite(call, call.param('guild_id')) },
];
