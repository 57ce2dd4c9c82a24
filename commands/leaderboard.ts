import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.js';
import { itemAt } from '../src/game/lists.js';
import { leaderboardScreen } from '../src/screens/leaderboard.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { leaderboard } from '../src/standings/leaderboard.js';

export function leaderboardCommand(games: readonly HostedGame[]): Command {
  const choices = games.map(({ engine, presentation }) => ({
    name: presentation.name,
    value: engine.kind,
  }));
  return {
    definition: new SlashCommandBuilder()
      .setName('leaderboard')
      .setDescription('Who wins in this server')
      .addStringOption((option) =>
        option.setName('game').setDescription('Which game').addChoices(choices),
      )
      .toJSON(),
    run({ store, place: { guildId }, actor: { userId }, text }) {
      const game = games.find(({ engine }) => engine.kind === text('game')) ?? itemAt(games, 0);
      const standings = leaderboard(
        store,
        guildId === null ? { userId } : { guildId },
        game.engine.kind,
      );
      return { kind: 'public', screen: leaderboardScreen(game, standings, userId) };
    },
  };
}
