import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import { parseCount } from '../src/screens/custom-id.js';
import { lessonScreen, lessonsScreen } from '../src/screens/lesson.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { UNKNOWN_CONTROL } from '../src/screens/problems/refusals.js';
import { choice } from './shared/definitions.js';

export function learnCommand(games: readonly HostedGame[]): Command {
  const taught = games.filter(({ presentation }) => presentation.lesson);
  const gameFor = (kind?: string): HostedGame | undefined =>
    taught.find(({ engine }) => engine.kind === kind);
  const choices = taught.map(({ engine, presentation }) => ({
    name: presentation.name,
    value: engine.kind,
  }));
  return {
    definition: new SlashCommandBuilder()
      .setName('learn')
      .setDescription('Learn a game by playing a few moves, in private')
      .addStringOption(choice('game', 'Which', choices))
      .toJSON(),
    run(call) {
      const game = gameFor(call.text('game'));
      return privately((game && lessonScreen(game)) ?? lessonsScreen(taught));
    },
    clicks: {
      learn({ args: [kind, ...numbers], inPrivate }) {
        const game = gameFor(kind);
        const [step, choice] = numbers.map(parseCount);
        const from = step === undefined || choice === undefined ? undefined : { step, choice };
        const screen = game && lessonScreen(game, from);
        if (screen === undefined) return privately(UNKNOWN_CONTROL);
        // A first step gets a message of its own, since its button may be on a player's panel.
        return from && inPrivate ? { kind: 'update', screen } : privately(screen);
      },
    },
  };
}
