import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import { parseCount } from '../src/screens/custom-id.js';
import { lessonScreen, lessonsScreen } from '../src/screens/lesson.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { gameOption } from './shared/definitions.js';

export function learnCommand(games: readonly HostedGame[]): Command {
  const taught = games.filter(({ presentation }) => presentation.lesson);
  const gameFor = (kind?: string): HostedGame | undefined =>
    taught.find(({ engine }) => engine.kind === kind);
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('learn')
        .setDescription(t('command-learn'))
        .addStringOption(gameOption(t, taught, t('command-learn-game')))
        .toJSON(),
    run({ t, text }) {
      const game = gameFor(text('game'));
      return privately((game && lessonScreen(t, game)) ?? lessonsScreen(t, taught));
    },
    clicks: {
      learn({ args: [kind, ...numbers], inPrivate, t }) {
        const game = gameFor(kind);
        const [step, choice] = numbers.map(parseCount);
        const from = step === undefined || choice === undefined ? undefined : { step, choice };
        const screen = game && lessonScreen(t, game, from);
        if (screen === undefined) return privately(t('unknown-control'));
        // A first step gets a message of its own, since its button may be on a player's panel.
        return from && inPrivate ? { kind: 'update', screen } : privately(screen);
      },
    },
  };
}
