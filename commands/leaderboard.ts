import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, privately, type Request } from '../src/discord/command.js';
import { itemAt } from '../src/engine/lists.js';
import { parseCount } from '../src/screens/custom-id.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { UNKNOWN_CONTROL } from '../src/screens/problems/refusals.js';
import type { Screen } from '../src/screens/screen.js';
import { leaderboardScreen } from '../src/screens/standings/leaderboard.js';
import {
  BOARDS,
  contestsOf,
  keysOf,
  PERIODS,
} from '../src/screens/standings/leaderboard-controls.js';
import { circleOf } from '../src/standings/counting.js';
import { leaderboard } from '../src/standings/leaderboard.js';
import { anyMapOption, choice } from './shared/definitions.js';

/** As it was typed or clicked. Whatever is missing or wrong takes its default. */
type Asked = Readonly<Partial<Record<'game' | 'map' | 'board' | 'period', string>>>;

export function leaderboardCommand(games: readonly HostedGame[]): Command {
  const gameChoices = games.map(({ engine, presentation }) => ({
    name: presentation.name,
    value: engine.kind,
  }));
  const boards = keysOf(BOARDS).map((value) => ({ name: BOARDS[value], value }));
  const periods = keysOf(PERIODS)
    .filter((value) => value !== 'day')
    .map((value) => ({ name: PERIODS[value], value }));
  return {
    definition: new SlashCommandBuilder()
      .setName('leaderboard')
      .setDescription('Who wins in this server')
      .addStringOption(choice('game', 'Which game', gameChoices))
      .addStringOption(choice('board', 'What to rank by', boards))
      .addStringOption(choice('period', 'Which games count', periods))
      .addStringOption(anyMapOption(games, 'Which map'))
      .toJSON(),
    run: (call) => ({ kind: 'public', screen: show(call, call.options, 0) }),
    clicks: {
      board(click) {
        const [callerId, kind, mapId, board, period, pageText] = click.args;
        const [game, map] = click.value?.split(':') ?? [kind, mapId];
        const page = parseCount(pageText);
        if (page === undefined) return privately(UNKNOWN_CONTROL);
        const screen = show(click, { game, map, board, period }, page);
        // The message shows its caller's rank, so anyone else gets a copy with their own.
        return { kind: callerId === click.actor.userId ? 'update' : 'private', screen };
      },
    },
  };
}

function show({ store, games, place, actor, now }: Request, asked: Asked, page: number): Screen {
  const circle = circleOf(place.guildId, actor.userId);
  const board = keysOf(BOARDS).find((name) => name === asked.board) ?? 'wins';
  const daily = board === 'daily';
  const period =
    keysOf(PERIODS).find((name) => name === asked.period && (daily || name !== 'day')) ??
    (daily ? 'day' : 'all');

  const named = narrow(games, ({ engine }) => engine.kind === asked.game);
  const able = narrow(named, ({ presentation }) => !daily || presentation.daily !== undefined);
  const contests = narrow(able.flatMap(contestsOf), ({ map }) => !daily && map === asked.map);
  const played = narrow(
    contests,
    (contest) => !daily && store.standings.hasAny({ ...contest, circle, period: 'all', since: 0 }),
  );
  const { kind, bestScore, map } = itemAt(played, 0);

  const query = { circle, kind, bestScore, map, board, period, page, callerId: actor.userId };
  return leaderboardScreen(games, query, leaderboard(store, query, now()), actor);
}

/** Those that pass, or all if none does. */
function narrow<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
