import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately } from '../src/discord/command.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { contestsOf } from '../src/screens/standings/leaderboard-controls.js';
import { statsScreen } from '../src/screens/standings/stats/screen.js';
import { circleOf } from '../src/standings/counting.js';
import { statsOf } from '../src/standings/stats.js';
import { anyMapOption } from './shared/definitions.js';

export function statsCommand(games: readonly HostedGame[]): Command {
  return {
    definition: new SlashCommandBuilder()
      .setName('stats')
      .setDescription("A card of your games in this server, or another player's")
      .addUserOption((option) =>
        option.setName('player').setDescription('Whose card, with their record against you'),
      )
      .addStringOption(anyMapOption(games, 'Which map to chart'))
      .toJSON(),
    run({ store, place: { guildId }, actor, person, text, now }) {
      const player = person('player') ?? actor;
      const rival = player.userId === actor.userId ? undefined : actor;
      if (rival && guildId === null)
        return privately("Another player's stats belong to a server: ask for them there.");
      const careers = games.map((game) => {
        const query = {
          circle: circleOf(guildId, actor.userId),
          kind: game.engine.kind,
          bestScore: game.engine.bestScore,
          userId: player.userId,
          maps: contestsOf(game).map(({ map }) => map),
          map: text('map'),
          rivalId: rival?.userId,
        };
        return { game, stats: statsOf(store, query, now()) };
      });
      return { kind: 'public', screen: statsScreen(player, rival, careers) };
    },
  };
}
