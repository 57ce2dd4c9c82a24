import { SlashCommandBuilder } from '@discordjs/builders';
import type { Call, Reply } from '../src/discord/command.js';
import { type Command, privately } from '../src/discord/command.js';
import type { Seat } from '../src/engine/engine.js';
import type { Thought } from '../src/engine/thought.js';
import { gameOf } from '../src/screens/presentation.js';
import { contestsOf } from '../src/screens/standings/leaderboard-controls.js';
import type { GameStats } from '../src/screens/standings/stats/screen.js';
import { statsScreen } from '../src/screens/standings/stats/screen.js';
import { circleOf } from '../src/standings/periods.js';
import { statsOf } from '../src/standings/stats.js';
import { typed } from './shared/definitions.js';
import { suggestBoardMaps, withBoardMap } from './shared/named-choices.js';
import { pastGameOf } from './shared/past-games.js';

/** Judging a game takes the expert a moment, so a long career is caught up over several cards. */
const JUDGED_AT_ONCE = 5;

export function statsCommand(): Command {
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('stats')
        .setDescription(t('stats-description'))
        .addUserOption((option) =>
          option.setName('player').setDescription(t('stats-option-player')),
        )
        .addStringOption(typed('map', t('stats-option-map')))
        .toJSON(),
    run: (call) => withBoardMap(call, (map) => showStats(call, map)),
    suggest: suggestBoardMaps,
  };
}

function showStats(call: Call, map: string | undefined): Reply {
  const {
    store,
    games,
    place: { guildId },
    actor,
    now,
    t,
    publicT,
  } = call;
  const player = call.person('player') ?? actor;
  const rival = player.userId === actor.userId ? undefined : actor;
  if (rival && guildId === null) return privately(t('stats-needs-server'));

  const creations = store.creations.withBoards(guildId);
  const careersNow = (): GameStats[] =>
    games.map((game) => {
      const query = {
        circle: circleOf(guildId, actor.userId),
        kind: game.engine.kind,
        bestScore: game.engine.bestScore,
        userId: player.userId,
        maps: contestsOf(publicT, game, creations).map((contest) => contest.map),
        map,
        rivalId: rival?.userId,
      };
      return { game, creations, stats: statsOf(store, query, now()) };
    });
  const careers = careersNow();
  const unjudged = careers.flatMap(({ game, stats }) =>
    game.presentation.choiceCost
      ? stats.costs.filter(({ cost }) => cost === null).slice(0, JUDGED_AT_ONCE)
      : [],
  );
  if (unjudged.length === 0)
    return { kind: 'public', screen: statsScreen(publicT, player, rival, careers) };
  return {
    kind: 'later',
    isPublic: true,
    async work({ think, whenUnlocked }) {
      for (const { gameId, seat } of unjudged) {
        const thought = await whenUnlocked(() => choiceCostOf(call, gameId, seat));
        const cost = thought ? await think(thought) : null;
        await whenUnlocked(() => store.careers.noteChoiceCost({ gameId, seat, cost }));
      }
      return statsScreen(publicT, player, rival, await whenUnlocked(careersNow));
    },
  };
}

function choiceCostOf(call: Call, gameId: string, seat: Seat): Thought<number> | undefined {
  const session = call.sessions.byId(gameId);
  return (
    session &&
    gameOf(call.games, session.kind).presentation.choiceCost?.of(
      pastGameOf(call, session, seat, call.t),
    )
  );
}
