import { SlashCommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately } from '../../src/discord/command.js';
import { byName } from '../../src/engine/lists.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { UNKNOWN_COMMAND } from '../../src/screens/problems/refusals.js';
import type { Subcommand } from './definitions.js';
import { declaredSubcommands, tableSubcommands } from './subcommands.js';

/** A game's slash command, which brings the game with it. */
export interface GameCommand extends Command {
  readonly game: HostedGame;
}

/** With the game's own subcommands beside those that every game has. */
export function gameCommand(game: HostedGame, own: readonly Subcommand[]): GameCommand {
  const all = [...declaredSubcommands(game), ...own, ...tableSubcommands(game)];
  const subcommands = byName(
    'subcommands',
    all.map((one) => [one.definition.name, one]),
  );
  const builder = new SlashCommandBuilder()
    .setName(game.engine.kind)
    .setDescription(`Play ${game.presentation.name}`);
  for (const { definition } of all) builder.addSubcommand(definition);
  const chosen = (call: Call): Subcommand | undefined => subcommands.get(call.subcommand ?? '');
  return {
    game,
    definition: builder.toJSON(),
    run: (call) => chosen(call)?.run(call) ?? privately(UNKNOWN_COMMAND),
    suggest: (call, option) => chosen(call)?.suggest?.(call, option) ?? [],
  };
}
