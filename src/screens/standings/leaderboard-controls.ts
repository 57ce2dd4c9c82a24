import type { BestScore } from '../../engine/engine.js';
import type { Translate } from '../../locale/translate.js';
import type { BoardQuery } from '../../standings/leaderboard.js';
import type { Board } from '../../store/standings/boards.js';
import type { Period } from '../../store/standings/totals.js';
import { makeCustomId } from '../custom-id.js';
import { gameOf, type HostedGame } from '../presentation.js';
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

export function contestsOf(
  t: Translate,
  { engine: { kind, bestScore }, presentation }: HostedGame,
): Contest[] {
  const { maps } = presentation.standings(t);
  return maps.length === 0
    ? [{ kind, bestScore, map: null, title: presentation.name(t) }]
    : maps.map(({ id, title }) => ({ kind, bestScore, map: id, title }));
}

export function boardControls(
  t: Translate,
  games: readonly HostedGame[],
  query: BoardQuery,
  pages: number,
): Row[] {
  // The control's name comes last only to keep ids apart where two lead to the same page.
  const idOf = (control: string, change: Partial<BoardQuery>): string => {
    const { callerId, kind, map, board, period, page } = { ...query, page: 0, ...change };
    return makeCustomId('board', callerId, kind, map ?? '', board, period, page, control);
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
  const contests = games.flatMap((game) => contestsOf(t, game)).slice(0, MENU_OPTIONS);
  return [
    pages > 1 ? [turn('previous', query.page - 1), turn('next', query.page + 1)] : [],
    boards.map((board) =>
      tab(board, t(`leaderboard-board-${board}`), board === query.board, {
        board,
        period: board === 'daily' ? 'day' : query.period,
      }),
    ),
    periods.map((period) =>
      tab(period, t(`leaderboard-period-${period}`), period === query.period, { period }),
    ),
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
