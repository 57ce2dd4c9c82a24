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
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('stats')
        .setDescription(t('stats-description'))
        .addUserOption((option) =>
          option.setName('player').setDescription(t('stats-option-player')),
        )
        .addStringOption(anyMapOption(t, games, t('stats-option-map')))
        .toJSON(),
    run({ store, place: { guildId }, actor, person, text, now, t, publicT }) {
      const player = person('player') ?? actor;
      const rival = player.userId === actor.userId ? undefined : actor;
      if (rival && guildId === null) return privately(t('stats-needs-server'));
      const careers = games.map((game) => {
        const query = {
          circle: circleOf(guildId, actor.userId),
          kind: game.engine.kind,
          bestScore: game.engine.bestScore,
          userId: player.userId,
          maps: contestsOf(publicT, game).map(({ map }) => map),
          map: text('map'),
          rivalId: rival?.userId,
        };
        return { game, stats: statsOf(store, query, now()) };
      });
      return { kind: 'public', screen: statsScreen(publicT, player, rival, careers) };
    },
  };
}
