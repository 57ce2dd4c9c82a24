import type { Engine, Seat } from '../../engine/engine.js';
import type { Translate } from '../../locale/translate.js';
import { stillPlaying } from '../../sessions/own-pace.js';
import { hasMove, progressApart } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { learnButton } from '../lesson.js';
import type { HostedGame } from '../presentation.js';
import { panelButton, rulesButton, showTitle } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { relativeTime } from './clock.js';

const LISTED = 15;
const BAR_LENGTH = 8;

/** Who has got how far, and nothing that would help anyone who is still to play. */
export function ownPaceScreen(t: Translate, game: HostedGame, session: Session): Screen {
  const { engine, presentation } = game;
  const { id, kind, options } = session;
  const players = named(t, session.seats).flatMap((occupant, seat) => {
    const progress = progressApart(engine, session, seat) ?? 0;
    if (occupant.departure) return [];
    return `${progress === 1 ? '✅' : progressBar(progress)} ${showName(occupant)}`;
  });
  const details = presentation.describeOptions(t, options);
  const unlisted = players.length - LISTED;
  const play = panelButton(id, { label: t('own-pace-play'), emoji: '✏️', style: 'success' });
  return {
    text: lines(
      `## 🎲 ${showTitle(t, presentation, options)}`,
      t(session.tournamentId === null ? 'own-pace-invite' : 'tournament-own-pace', {
        when: closingTime(session),
      }),
      details.length > 0 && `-# ${details.join(' · ')}`,
      ...players.slice(0, LISTED),
      unlisted > 0 && t('result-more', { count: unlisted }),
    ),
    rows: [
      [play, ...closeButtons(t, engine, session)],
      [...(presentation.lesson ? [learnButton(t, kind)] : []), rulesButton(t, kind)],
    ],
  };
}

export function withOwnDeadline(
  t: Translate,
  engine: Engine,
  session: Session,
  seat: Seat,
  panel: Screen,
): Screen {
  const when = closingTime(session);
  if (hasMove(engine, session, seat))
    return { ...panel, text: lines(panel.text, `-# ⏱️ ${t('clock-runs-out', { when })}`) };
  return {
    ...panel,
    text: lines(
      panel.text,
      t(session.tournamentId === null ? 'own-pace-result-comes' : 'tournament-result-comes', {
        when,
      }),
    ),
    rows: [seat === session.host ? closeButtons(t, engine, session) : []],
  };
}

export function progressBar(progress: number): string {
  const filled = Math.floor(progress * BAR_LENGTH + 1e-9);
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}

export function closingTime({ clock, updatedAt }: Session): string {
  return relativeTime(clock?.deadline ?? updatedAt);
}

function closeButtons(t: Translate, engine: Engine, session: Session): Button[] {
  if (stillPlaying(engine, session).length > 0 || session.tournamentId !== null) return [];
  return [{ id: makeCustomId('close', session.id), label: t('own-pace-close'), emoji: '🏁' }];
}
