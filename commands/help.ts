import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately } from '../src/discord/command.js';
import { helpScreen, moreHelpScreen } from '../src/screens/help.js';

export const help = {
  definition: new SlashCommandBuilder()
    .setName('help')
    .setDescription('What Dicebag plays, and how to start')
    .toJSON(),
  run: ({ games, about }) => privately(helpScreen(games, about)),
  clicks: { help: ({ games, about }) => privately(moreHelpScreen(games, about)) },
} satisfies Command;
