import { SlashCommandBuilder, type SlashCommandOptionsOnlyBuilder } from '@discordjs/builders';
import { type Command, privately, type Request } from '../src/discord/command.js';
import { firstOfMonth } from '../src/engine/calendar.js';
import { itemAt } from '../src/engine/lists.js';
import type { Translate } from '../src/locale/translate.js';
import { parseCount } from '../src/screens/custom-id.js';
import type { HostedGame } from '../src/screens/presentation.js';
import type { Screen } from '../src/screens/screen.js';
import { leaderboardScreen } from '../src/screens/standings/leaderboard.js';
import { BOARDS, contestsOf, PERIODS } from '../src/screens/standings/leaderboard-controls.js';
import { lastMonth, leaderboard } from '../src/standings/leaderboard.js';
import { circleOf } from '../src/standings/periods.js';
import { choice, gameOption, typed } from './shared/definitions.js';
import { suggestBoardMaps, withBoardMap } from './shared/named-choices.js';

/** As it was typed or clicked. Whatever is missing or wrong takes its default. */
type Asked = Readonly<Partial<Record<'game' | 'map' | 'board' | 'period', string>>>;

export function leaderboardCommand(games: readonly HostedGame[]): Command {
  return {
    definition: (t) => define(t, games).toJSON(),
    run: (call) =>
      withBoardMap(call, (map) => ({
        kind: 'public',
        screen: show(call.publicT, call, { ...call.options, map }, 0),
      })),
    suggest: suggestBoardMaps,
    clicks: {
      board(click) {
        const [callerId, kind, mapId, board, shownPeriod, pageText, control] = click.args;
        const isSeason = control === 'seasons';
        const period = isSeason ? click.value : shownPeriod;
        const [game, map] = (isSeason ? undefined : click.value?.split(':')) ?? [kind, mapId];
        const page = parseCount(pageText);
        if (page === undefined) return privately(click.t('unknown-control'));
        // The message shows its caller's rank, so anyone else gets a copy with their own.
        const own = callerId === click.actor.userId;
        const t = own && !click.inPrivate ? click.publicT : click.t;
        const screen = show(t, click, { game, map, board, period }, page);
        return { kind: own ? 'update' : 'private', screen };
      },
    },
  };
}

function define(t: Translate, games: readonly HostedGame[]): SlashCommandOptionsOnlyBuilder {
  const boards = BOARDS.map((value) => ({ name: t(`leaderboard-board-${value}`), value }));
  const periods = [...PERIODS.filter((value) => value !== 'day'), 'last-month' as const].map(
    (value) => ({
      name: t(`leaderboard-period-${value}`),
      value,
    }),
  );
  return new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription(t('leaderboard-description'))
    .addStringOption(gameOption(t, games, t('leaderboard-option-game')))
    .addStringOption(choice('board', t('leaderboard-option-board'), boards))
    .addStringOption(choice('period', t('leaderboard-option-period'), periods))
    .addStringOption(typed('map', t('leaderboard-option-map')));
}

function show(
  t: Translate,
  { store, games, place, actor, now }: Request,
  asked: Asked,
  page: number,
): Screen {
  const circle = circleOf(place.guildId, actor.userId);
  const board = BOARDS.find((name) => name === asked.board) ?? 'wins';
  const daily = board === 'daily';
  const season =
    asked.period === 'last-month' ? lastMonth(store, circle, now()) : parseSeason(asked.period);
  const period =
    season !== undefined
      ? 'month'
      : (PERIODS.find((name) => name === asked.period && (daily || name !== 'day')) ??
        (daily ? 'day' : 'all'));

  const named = narrow(games, ({ engine }) => engine.kind === asked.game);
  const able = narrow(named, ({ presentation }) => !daily || presentation.daily !== undefined);
  const contests = narrow(
    able.flatMap((game) => contestsOf(t, game, store.creations.withBoards(place.guildId))),
    ({ map }) => !daily && map === asked.map,
  );
  const played = narrow(
    contests,
    (contest) => !daily && store.standings.hasAny({ ...contest, circle, period: 'all', since: 0 }),
  );
  const { kind, bestScore, map } = itemAt(played, 0);

  const query = {
    circle,
    kind,
    bestScore,
    map,
    board,
    period,
    season,
    page,
    callerId: actor.userId,
  };
  return leaderboardScreen(t, games, query, leaderboard(store, query, now()), actor);
}

function parseSeason(text: string | undefined): number | undefined {
  return /^\d{5}$/.test(text ?? '') ? firstOfMonth(Number(text)) : undefined;
}

/** Those that pass, or all if none does. */
function narrow<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
