import { itemAt } from '../engine/lists.js';
import { DAY } from '../engine/time.js';
import type { Translate } from '../locale/translate.js';
import type { Session } from '../store/games/session.js';
import { makeCustomId } from './custom-id.js';
import { type HostedGame, ownScreen, viewerAt } from './presentation.js';
import type { Button, Screen } from './screen.js';
import { relativeTime } from './table/clock.js';
import { finishesOf } from './table/result.js';
import { type Named, showName } from './text/user-text.js';
import { lines } from './text/words.js';

export interface Daily extends Session {
  readonly day: number;
}

export function isDaily(session: Session): session is Daily {
  return session.day !== null;
}

function dailyButton(kind: string, label: string): Button {
  return { id: makeCustomId('daily', kind), label, emoji: '📅' };
}

/** A daily challenge's only message, from its first roll to its result. */
export function dailyScreen(
  t: Translate,
  game: HostedGame,
  daily: Daily,
  draft: string | undefined,
): Screen {
  const { engine, presentation } = game;
  const viewer = viewerAt(engine, daily, 0, t);
  const midnight = relativeTime((daily.day + 1) * DAY);
  if (daily.status === 'playing') {
    const panel = ownScreen(presentation, viewer, draft);
    const note =
      daily.logLength === 0
        ? t('daily-opening', { when: midnight })
        : t('daily-under-way', { date: dateOf(t, daily) });
    return { ...panel, text: lines(`-# 📅 ${note}`, panel.text) };
  }

  const finishes = finishesOf(game, daily);
  const title = `## 📅 ${t('daily-title', { date: dateOf(t, daily) })}`;
  const next = dailyButton(daily.kind, t('daily-play-todays'));
  if (finishes.length === 0) return { text: lines(title, t('daily-day-over')), rows: [[next]] };
  const score = presentation.describeScore(t, itemAt(finishes, 0).score, 1);
  const timedOut = itemAt(daily.seats, 0).departure !== null;
  const pastMidnight = daily.updatedAt >= (daily.day + 1) * DAY;
  const finished = pastMidnight
    ? t('daily-finished-next-open', { score })
    : t('daily-finished-next-opens', { score, when: midnight });
  const { pictures, buttons = [] } = presentation.ending?.(viewer, finishes) ?? {};
  const share: Button = {
    id: makeCustomId('share', daily.id),
    label: t('daily-share'),
    emoji: '📣',
    style: 'primary',
  };
  return {
    text: lines(
      title,
      timedOut ? t('daily-timed-out', { score }) : finished,
      `-# ${t('daily-see-others')}`,
    ),
    pictures,
    rows: [timedOut ? [next] : [share, ...buttons, ...(pastMidnight ? [next] : [])]],
  };
}

/** Heads today's challenge, for someone who tapped an earlier one. */
export function earlierDailyNotice(t: Translate, game: HostedGame, earlier: Daily): string {
  const [finish] = finishesOf(game, earlier);
  const date = dateOf(t, earlier);
  if (finish === undefined) return t('daily-earlier-over', { date });
  const score = game.presentation.describeScore(t, finish.score, 1);
  return t('daily-earlier-scored', { date, score });
}

export function leavingDaily(t: Translate, { kind, day }: Daily): Screen {
  return { text: t('daily-needs-no-leaving', { kind, when: relativeTime((day + 1) * DAY) }) };
}

export function shareScreen(t: Translate, game: HostedGame, daily: Daily, player: Named): Screen {
  const { engine, presentation } = game;
  const score = presentation.describeScore(t, itemAt(finishesOf(game, daily), 0).score, 1);
  return {
    text: lines(
      `📅 ${t('daily-shared-title', { game: presentation.name(t), date: dateOf(t, daily) })}`,
      t('daily-shared-result', { name: showName(player), score }),
      presentation.daily?.summary(viewerAt(engine, daily, null, t)),
    ),
    rows: [[dailyButton(daily.kind, t('daily-play'))]],
  };
}

function dateOf(t: Translate, { day }: Daily): string {
  return t.date(day * DAY);
}
