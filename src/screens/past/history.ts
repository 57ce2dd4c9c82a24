import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { seatEverHeld } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { isDaily } from '../daily.js';
import { type HostedGame, showTitle } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { relativeTime } from '../table/clock.js';
import { finishesOf } from '../table/result.js';
import { named } from '../text/seat-names.js';
import { givenName, type Named, plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { replayButton } from './replay.js';
import { reviewButton } from './review.js';

/** Each has a row of buttons, and the fifth row turns the page. */
export const GAMES_PER_PAGE = 4;
const PLAYERS_NAMED = 3;
const CHOICE_LENGTH = 100;

export interface PlayedGame {
  readonly game: HostedGame;
  readonly session: Session;
}

export interface HistoryPage {
  /** Whose games these are, unless they are everyone's. */
  readonly playerId: string | undefined;
  readonly played: readonly PlayedGame[];
  /** Counted from 0. */
  readonly page: number;
  readonly pages: number;
}

export function historyScreen(
  t: Translate,
  readerId: string,
  { playerId, played, page, pages }: HistoryPage,
): Screen {
  if (played.length === 0) return { text: t('history-none') };
  const player = played[0]?.session.seats.find(({ userId }) => userId === playerId);
  const numberOf = (index: number): number => page * GAMES_PER_PAGE + index + 1;
  const entries = played.map(({ game, session }, index) => {
    const title = showTitle(t, game.presentation, session.options);
    return lines(
      `**${numberOf(index)}.** **${isDaily(session) ? t('games-daily', { title }) : title}** · ${relativeTime(session.updatedAt)}`,
      `-# ${scoresOf(t, { game, session }, showName)}`,
    );
  });
  const rows = played.map(({ game: { presentation }, session }, index): Button[] => {
    const number = numberOf(index);
    const replay = { ...replayButton(t, session.id), label: t('history-replay', { number }) };
    const review = { ...reviewButton(t, session.id), label: t('history-review', { number }) };
    return [
      ...(presentation.replay ? [replay] : []),
      ...(presentation.review && seatEverHeld(session, readerId) !== null ? [review] : []),
    ];
  });
  const turn = (name: 'newer' | 'older', to: number): Button[] =>
    to >= 0 && to < pages
      ? [{ id: makeCustomId('history', to, playerId ?? ''), label: t(`history-${name}`) }]
      : [];
  return {
    text: lines(
      `### ${player ? t('history-of', { player: showName(player) }) : t('history-title')}`,
      ...entries,
    ),
    rows: [...rows, [...turn('newer', page - 1), ...turn('older', page + 1)]],
  };
}

/** For autocomplete, where Discord reads no markdown. */
export function nameInList(t: Translate, played: PlayedGame, zone: string): string {
  const { game, session } = played;
  const date = new Intl.DateTimeFormat(t.locale, {
    month: 'short',
    day: 'numeric',
    timeZone: zone,
  });
  const name = `${date.format(session.updatedAt)} · ${game.presentation.title(t, session.options)} · ${scoresOf(t, played, plainName)}`;
  return givenName(name, CHOICE_LENGTH);
}

function scoresOf(
  t: Translate,
  { game, session }: PlayedGame,
  nameOf: (person: Named) => string,
): string {
  const seats = named(t, session.seats);
  const scores = finishesOf(game, session).map(
    ({ seat, score }) =>
      `${nameOf(itemAt(seats, seat))} (${game.presentation.describeScore(t, score, seats.length)})`,
  );
  return t.list(scores, 'and', PLAYERS_NAMED);
}
