import { chunks } from '../engine/lists.js';
import type { Translate } from '../locale/translate.js';
import { hasMove, seatOf } from '../sessions/people.js';
import type { Session } from '../store/games/session.js';
import { isDaily } from './daily.js';
import type { HostedGame } from './presentation.js';
import { panelButton, showTitle } from './presentation.js';
import type { Button, Screen } from './screen.js';
import { BUTTONS_PER_ROW, linkButton } from './screen.js';
import { stateOf } from './table/card.js';
import { relativeTime } from './table/clock.js';
import { named } from './text/seat-names.js';
import { showName } from './text/user-text.js';
import { lines } from './text/words.js';

const MOST_OWN = 10;
const MOST_LOBBIES = 5;

export interface ListedGame {
  readonly game: HostedGame;
  readonly session: Session;
  /** The ids that lead to its table. Absent unless the reader is known to see its channel. */
  readonly path: readonly string[] | undefined;
}

/** A person's open games, those that wait for them first, and then those that they could join. */
export function openGamesScreen(
  t: Translate,
  userId: string,
  own: readonly ListedGame[],
  lobbies: readonly ListedGame[],
): Screen {
  const waits = ({ game, session }: ListedGame): boolean =>
    hasMove(game.engine, session, seatOf(session, userId) ?? -1);
  const urgency = (listed: ListedGame): number =>
    waits(listed) ? (listed.session.clock?.deadline ?? Number.MAX_SAFE_INTEGER) : Number.MAX_VALUE;
  const mine = own.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, MOST_OWN);
  const shown = [...mine, ...lobbies.slice(0, MOST_LOBBIES)];

  const entries = shown.map((listed, index) => {
    const { game, session, path } = listed;
    const title = showTitle(t, game.presentation, session.options);
    const others = named(t, session.seats).filter(
      (seat) => seat.userId !== userId && !seat.departure,
    );
    const facts = [
      `**${isDaily(session) ? t('games-daily', { title }) : title}**`,
      others.length > 0 && t.list(others.map(showName), 'and', 2),
      path && `<#${session.channelId}>`,
    ];
    const state = waits(listed) ? `🎲 ${yourMove(t, session)}` : stateOf(t, game.engine, session);
    return lines(`**${index + 1}.** ${facts.filter(Boolean).join(' · ')}`, `-# ${state}`);
  });
  const buttons = shown.map((listed, index): Button => {
    const { game, session, path } = listed;
    const number = index + 1;
    const onPanel = waits(listed) && game.presentation.playedOn === 'panel';
    if (path && !onPanel) return linkButton(t('games-go', { number }), ...path);
    return panelButton(session.id, {
      label: t('games-play', { number }),
      style: waits(listed) ? 'success' : 'secondary',
    });
  });
  const more = (count: number): string | false => count > 0 && t('result-more', { count });
  return {
    text: lines(
      own.length > 0 ? `### ${t('games-own')}` : t('games-none'),
      ...entries.slice(0, mine.length),
      more(own.length - mine.length),
      lobbies.length > 0 && `### ${t('games-lobbies')}`,
      ...entries.slice(mine.length),
      more(lobbies.length - MOST_LOBBIES),
    ),
    rows: chunks(buttons, BUTTONS_PER_ROW),
  };
}

function yourMove(t: Translate, { clock }: Session): string {
  return clock
    ? t('games-your-move-until', { when: relativeTime(clock.deadline) })
    : t('games-your-move');
}
