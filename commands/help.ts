import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately } from '../src/discord/command.js';
import { helpScreen, moreHelpScreen } from '../src/screens/help.js';

export const help = {
  definition: (t) =>
    new SlashCommandBuilder().setName('help').setDescription(t('command-help')).toJSON(),
  run: ({ games, about, t }) => privately(helpScreen(t, games, about)),
  clicks: { help: ({ games, about, t }) => privately(moreHelpScreen(t, games, about)) },
} satisfies Command;
