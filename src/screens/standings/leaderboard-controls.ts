import type { BestScore } from '../../engine/engine.js';
import { DAY } from '../../engine/time.js';
import type { Translate } from '../../locale/translate.js';
import type { BoardPage, BoardQuery } from '../../standings/leaderboard.js';
import type { Creation } from '../../store/creations.js';
import type { Board } from '../../store/standings/boards.js';
import type { Period } from '../../store/standings/totals.js';
import { makeCustomId } from '../custom-id.js';
import type { StandingsStyle } from '../presentation.js';
import { gameOf, type HostedGame } from '../presentation.js';
import type { Menu } from '../screen.js';
import { type Button, MENU_OPTIONS, type Row } from '../screen.js';

export const BOARDS: readonly Board[] = ['wins', 'rating', 'best', 'mean', 'daily'];
export const PERIODS: readonly Period[] = ['all', 'month', 'week', 'day'];

/** What has boards of its own: a game on one of its maps, or a game that has no maps. */
export interface Contest {
  readonly kind: string;
  readonly bestScore: BestScore;
  readonly map: string | null;
  readonly title: string;
}

/** With those of the server's `own` that are maps of this game. */
export function mapsOf(
  t: Translate,
  { engine, presentation }: HostedGame,
  own: readonly Creation[],
): StandingsStyle['maps'] {
  const { maps } = presentation.standings(t);
  const added = own
    .filter(({ kind }) => maps.length > 0 && kind === engine.kind)
    .map(({ id, name, status }) => {
      const title = status === 'retired' ? t('map-retired', { name }) : name;
      return { id, name: title, title };
    });
  return [...maps, ...added];
}

export function contestsOf(
  t: Translate,
  game: HostedGame,
  own: readonly Creation[] = [],
): Contest[] {
  const { kind, bestScore } = game.engine;
  const maps = mapsOf(t, game, own);
  return maps.length === 0
    ? [{ kind, bestScore, map: null, title: game.presentation.name(t) }]
    : maps.map(({ id, title }) => ({ kind, bestScore, map: id, title }));
}

export function boardControls(
  t: Translate,
  games: readonly HostedGame[],
  query: BoardQuery,
  { pages, seasons, creations }: BoardPage,
): Row[] {
  // The control's name comes last only to keep ids apart where two lead to the same page.
  const idOf = (control: string, change: Partial<BoardQuery>): string => {
    const { callerId, kind, map, board, period, season, page } = { ...query, page: 0, ...change };
    return makeCustomId('board', callerId, kind, map ?? '', board, season ?? period, page, control);
  };
  const tab = (name: string, label: string, on: boolean, change: Partial<BoardQuery>): Button => ({
    id: idOf(name, change),
    label,
    style: on ? 'primary' : 'secondary',
  });
  const turn = (name: 'previous' | 'next', page: number): Button => ({
    id: idOf(name, { page: Math.max(0, page) }),
    label: t(`leaderboard-${name}`),
    disabled: page < 0 || page >= pages,
  });

  const { daily } = gameOf(games, query.kind).presentation;
  const boards = BOARDS.filter((board) => board !== 'daily' || daily);
  const periods = PERIODS.filter((period) => period !== 'day' || query.board === 'daily');
  const isOwn = ({ map }: Contest): number => Number(creations.some(({ id }) => id === map));
  const contests = games
    .flatMap((game) => contestsOf(t, game, creations))
    .sort((a, b) => isOwn(a) - isOwn(b))
    .slice(0, MENU_OPTIONS);
  return [
    pages > 1 ? [turn('previous', query.page - 1), turn('next', query.page + 1)] : [],
    boards.map((board) =>
      tab(board, t(`leaderboard-board-${board}`), board === query.board, {
        board,
        period: board === 'daily' && query.season === undefined ? 'day' : query.period,
      }),
    ),
    [
      ...periods.map((period) =>
        tab(
          period,
          t(`leaderboard-period-${period}`),
          period === query.period && query.season === undefined,
          { period, season: undefined },
        ),
      ),
      tab('season', t('leaderboard-period-last-month'), query.season === seasons[0], {
        period: 'month',
        season: seasons[0],
      }),
    ],
    seasons.length > 1 ? seasonMenu(t, idOf('seasons', {}), seasons, query.season) : [],
    {
      id: idOf('contest', { board: query.board === 'daily' ? 'wins' : query.board }),
      placeholder: t('leaderboard-another'),
      options: contests.map(({ kind, map, title }) => ({
        value: `${kind}:${map ?? ''}`,
        label: title,
      })),
    },
  ];
}

/** With more than a menu holds, it moves along with the month that is shown. */
function seasonMenu(t: Translate, id: string, seasons: readonly number[], shown = 0): Menu {
  const first = Math.max(
    0,
    Math.min(seasons.indexOf(shown) - MENU_OPTIONS / 2, seasons.length - MENU_OPTIONS),
  );
  return {
    id,
    placeholder: t('leaderboard-another-month'),
    options: seasons
      .slice(first)
      .slice(0, MENU_OPTIONS)
      .map((day) => ({ value: `${day}`, label: t.month(day * DAY) })),
  };
}
