import type { BoardPage, BoardQuery } from '../../standings/leaderboard.js';
import { SETTLING_GAMES } from '../../standings/ratings.js';
import type { Board, DailyTotals, Standing } from '../../store/standings/boards.js';
import type { Totals } from '../../store/standings/totals.js';
import { gameOf, type HostedGame, type Presentation } from '../presentation.js';
import type { Screen } from '../screen.js';
import { type Named, showName } from '../text/user-text.js';
import { count, lines, medal, ordinal } from '../text/words.js';
import { BOARDS, boardControls, PERIODS } from './leaderboard-controls.js';
import { showRating } from './ratings.js';

export function leaderboardScreen(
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
        ? dailyFigures(presentation, query, standing)
        : figuresOf(presentation, query.board, standing);
    const name = showName(standing === own ? caller : { name: standing.name, username: '' });
    const earned =
      'finished' in standing ? standing.finished > 0 : query.board !== 'wins' || standing.wins > 0;
    return `${earned ? medal(standing.rank) : `**${ordinal(standing.rank)}**`} **${name}** · ${figures}`;
  };
  const map = presentation.standings.maps.find(({ id }) => id === query.map);
  const heading = [
    BOARDS[query.board],
    PERIODS[query.period],
    players > 0 && count(players, 'player'),
    pages > 1 && `page ${page + 1} of ${pages}`,
  ];
  const body = [
    ...standings.map(entry),
    own && !standings.includes(own) && `⋯\n${entry(own)}`,
    own
      ? `-# ${showName(caller)}'s rank: ${own.rank} of ${players}.`
      : `-# ${showName(caller)} is not on this board yet.`,
    query.board === 'rating' &&
      standings.some((standing) => 'provisional' in standing && standing.provisional) &&
      `-# A rating is provisional, and listed last, under ${SETTLING_GAMES} games.`,
  ];
  return {
    text: lines(
      `## 🏆 ${map?.title ?? presentation.name}`,
      `-# ${heading.filter(Boolean).join(' · ')}`,
      ...(players === 0 ? [emptyBoard(game, query)] : body),
    ),
    rows: boardControls(games, { ...query, page }, pages),
  };
}

function figuresOf(presentation: Presentation, board: Board, totals: Totals): string {
  const { wins, games, scores, best, mean, rating, ratedGames, provisional } = totals;
  const meanText = mean !== null && `mean ${presentation.standings.briefScore(mean, 1)}`;
  const bestText = best !== null && `best ${presentation.describeScore(best, 1)}`;
  const ratingText = rating !== null && showRating(rating, provisional);
  if (board === 'rating') return `${ratingText} · ${count(ratedGames, 'game')}`;
  if (board === 'best') return `${bestText} in ${count(scores, 'game')}`;
  if (board === 'mean') return `${meanText} in ${count(scores, 'game')}`;
  const details = [meanText, bestText, ratingText && `rating ${ratingText}`].filter(Boolean);
  return lines(
    `${count(wins, 'win')} in ${count(games, 'game')}`,
    details.length > 0 && `-# ${details.join(' · ')}`,
  );
}

function dailyFigures(
  presentation: Presentation,
  { period }: BoardQuery,
  { finished, mean }: DailyTotals,
): string {
  return period === 'day'
    ? `${presentation.describeScore(mean, 1)}${finished ? '' : ' (not finished)'}`
    : `${count(finished, 'day')} finished · mean ${presentation.standings.briefScore(mean, 1)}`;
}

function emptyBoard({ engine, presentation }: HostedGame, { board, period }: BoardQuery): string {
  const when = period === 'all' ? '' : ` ${PERIODS[period].toLowerCase()}`;
  const start = `\`/${engine.kind} start\` opens one.`;
  switch (board) {
    case 'wins':
      return `No game has been finished here${when}. ${start}`;
    case 'rating':
      return `Nobody has been rated here${when}. That takes a game of two or more people: ${start}`;
    case 'daily':
      return presentation.daily
        ? `Nobody here has finished a daily challenge${when}. \`/${engine.kind} daily\` opens today's.`
        : `${presentation.name} has no daily challenge.`;
    default:
      return `No scores here${when || ' yet'}. ${presentation.standings.scoredGames}`;
  }
}
