import { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Call, Reply } from '../../src/discord/command.js';
import type { Choice } from '../../src/screens/screen.js';

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  run(call: Call): Reply;
  suggest?(call: Call, option: string): readonly Choice[];
}

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}
