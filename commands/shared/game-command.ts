import { SlashCommandBuilder } from '@discordjs/builders';
import { type Call, type Command, privately } from '../../src/discord/command.js';
import { byName } from '../../src/engine/lists.js';
import { english } from '../../src/locale/catalogue.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Subcommand } from './definitions.js';
import { declaredSubcommands, tableSubcommands } from './subcommands.js';

/** A game's slash command, which brings the game with it. */
export interface GameCommand extends Command {
  readonly game: HostedGame;
  /** Other commands that serve this game alone. */
  readonly companions?: readonly Command[];
}

/** With the game's own subcommands beside those that every game has. */
export function gameCommand(game: HostedGame, own: readonly Subcommand[]): GameCommand {
  const all = [...declaredSubcommands(game), ...own, ...tableSubcommands(game)];
  const subcommands = byName(
    'subcommands',
    all.map((one) => [one.definition(english).name, one]),
  );
  const chosen = (call: Call): Subcommand | undefined => subcommands.get(call.subcommand ?? '');
  return {
    game,
    definition(t) {
      const builder = new SlashCommandBuilder()
        .setName(game.engine.kind)
        .setDescription(t('command-game', { game: game.presentation.name(t) }));
      for (const one of all) builder.addSubcommand(one.definition(t));
      return builder.toJSON();
    },
    run: (call) => chosen(call)?.run(call) ?? privately(call.t('unknown-command')),
    suggest: (call, option) => chosen(call)?.suggest?.(call, option) ?? [],
  };
}
