import { DAY } from '../../engine/time.js';
import type { Translate } from '../../locale/translate.js';
import type { BoardPage, BoardQuery } from '../../standings/leaderboard.js';
import { SETTLING_GAMES } from '../../standings/ratings.js';
import type { Board, DailyTotals, Standing } from '../../store/standings/boards.js';
import type { Totals } from '../../store/standings/totals.js';
import { gameOf, type HostedGame, type Presentation } from '../presentation.js';
import type { Screen } from '../screen.js';
import { defuse, type Named, showName } from '../text/user-text.js';
import { lines, medal } from '../text/words.js';
import { boardControls, mapsOf } from './leaderboard-controls.js';
import { showRating } from './ratings.js';

export function leaderboardScreen(
  t: Translate,
  games: readonly HostedGame[],
  query: BoardQuery,
  found: BoardPage,
  caller: Named,
): Screen {
  const game = gameOf(games, query.kind);
  const { presentation } = game;
  const { standings, own, page, pages, players } = found;
  const entry = (standing: Standing): string => {
    const figures =
      'finished' in standing
        ? dailyFigures(t, presentation, query, standing)
        : figuresOf(t, presentation, query.board, standing);
    const name = showName(standing === own ? caller : { name: standing.name, username: '' });
    const earned =
      'finished' in standing ? standing.finished > 0 : query.board !== 'wins' || standing.wins > 0;
    return `${earned ? medal(t, standing.rank) : `**${t.ordinal(standing.rank)}**`} **${name}** · ${figures}`;
  };
  const map = mapsOf(t, game, found.creations).find(({ id }) => id === query.map);
  const heading = [
    t(`leaderboard-board-${query.board}`),
    query.season === undefined
      ? t(`leaderboard-period-${query.period}`)
      : t.month(query.season * DAY),
    players > 0 && t('leaderboard-players', { count: players }),
    pages > 1 && t('leaderboard-page', { page: page + 1, pages }),
  ];
  const body = [
    ...standings.map(entry),
    own && !standings.includes(own) && `⋯\n${entry(own)}`,
    own
      ? `-# ${t('leaderboard-own-rank', { name: showName(caller), rank: own.rank, players })}`
      : `-# ${t('leaderboard-unranked', { name: showName(caller) })}`,
    query.board === 'rating' &&
      standings.some((standing) => 'provisional' in standing && standing.provisional) &&
      `-# ${t('leaderboard-provisional', { games: SETTLING_GAMES })}`,
  ];
  return {
    text: lines(
      `## 🏆 ${defuse(map?.title ?? presentation.name(t))}`,
      `-# ${heading.filter(Boolean).join(' · ')}`,
      ...(players === 0 ? [emptyBoard(t, game, query)] : body),
    ),
    rows: boardControls(t, games, { ...query, page }, found),
  };
}

function figuresOf(t: Translate, presentation: Presentation, board: Board, totals: Totals): string {
  const { wins, games, scores, ratedGames, provisional } = totals;
  const mean = totals.mean !== null && presentation.standings(t).briefScore(totals.mean, 1);
  const score = totals.best !== null && presentation.describeScore(t, totals.best, 1);
  const rating = totals.rating !== null && showRating(t, totals.rating, provisional);
  if (board === 'rating') return `${rating} · ${t('leaderboard-games', { count: ratedGames })}`;
  if (board === 'best' && score) return t('leaderboard-best-in', { score, games: scores });
  if (board === 'mean' && mean) return t('leaderboard-mean-in', { mean, games: scores });
  const details = [
    mean && t('leaderboard-mean', { mean }),
    score && t('leaderboard-best', { score }),
    rating && t('leaderboard-rating', { rating }),
  ].filter(Boolean);
  return lines(
    t('leaderboard-wins-in', { wins, games }),
    details.length > 0 && `-# ${details.join(' · ')}`,
  );
}

function dailyFigures(
  t: Translate,
  presentation: Presentation,
  { period }: BoardQuery,
  totals: DailyTotals,
): string {
  if (period === 'day') {
    const score = presentation.describeScore(t, totals.mean, 1);
    return totals.finished ? score : t('leaderboard-unfinished', { score });
  }
  const mean = presentation.standings(t).briefScore(totals.mean, 1);
  return `${t('leaderboard-days', { count: totals.finished })} · ${t('leaderboard-mean', { mean })}`;
}

function emptyBoard(
  t: Translate,
  { engine, presentation }: HostedGame,
  { board, period, season }: BoardQuery,
): string {
  if (season !== undefined) return t('leaderboard-empty-season');
  switch (board) {
    case 'wins':
    case 'rating':
      return t(`leaderboard-empty-${board}`, { period, command: `\`/${engine.kind} start\`` });
    case 'daily':
      return presentation.daily
        ? t('leaderboard-empty-daily', { period, command: `\`/${engine.kind} daily\`` })
        : t('leaderboard-no-daily', { game: presentation.name(t) });
    default:
      return `${t('leaderboard-empty-scores', { period })} ${presentation.standings(t).scoredGames}`;
  }
}
