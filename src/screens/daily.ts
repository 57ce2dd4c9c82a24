import { itemAt } from '../engine/lists.js';
import { signOf } from '../engine/places.js';
import { DAY } from '../engine/time.js';
import type { Translate } from '../locale/translate.js';
import { midnightOf } from '../sessions/time/clock.js';
import { scoreWithPenalty } from '../standings/counting.js';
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

const FIRST_DAY = Date.UTC(2026, 0, 1) / DAY;

/** How a finished challenge compares, where that is known. */
export interface Comparison {
  readonly rank: { readonly place: number; readonly players: number } | undefined;
  readonly streak: number;
  readonly expertScore: number | undefined;
}

export function dailyNumber(day: number): string {
  return `${day - FIRST_DAY + 1}`;
}

export function isDaily(session: Session): session is Daily {
  return session.day !== null;
}

export function dailyButton(kind: string, label: string): Button {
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
  const midnight = relativeTime(midnightOf(daily));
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
  const score = presentation.describeScore(
    t,
    scoreWithPenalty(engine, daily, itemAt(finishes, 0)),
    1,
  );
  const timedOut = itemAt(daily.seats, 0).departure !== null;
  const pastMidnight = daily.updatedAt >= midnightOf(daily);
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
      `-# ${t('daily-see-others', { kind: engine.kind })}`,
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
  const score = game.presentation.describeScore(
    t,
    scoreWithPenalty(game.engine, earlier, finish),
    1,
  );
  return t('daily-earlier-scored', { date, score });
}

export function leavingDaily(t: Translate, daily: Daily): Screen {
  return {
    text: t('daily-needs-no-leaving', { kind: daily.kind, when: relativeTime(midnightOf(daily)) }),
  };
}

export function shareScreen(
  t: Translate,
  game: HostedGame,
  daily: Daily,
  player: Named,
  { rank, streak, expertScore }: Comparison,
): Screen {
  const { engine, presentation } = game;
  const { score } = itemAt(finishesOf(game, daily), 0);
  const behind =
    expertScore === undefined ? undefined : signOf(engine.bestScore) * (score - expertScore);
  const facts = [
    rank && `🏅 ${t('daily-shared-rank', { place: t.ordinal(rank.place), players: rank.players })}`,
    streak > 0 && `🔥 ${t('daily-streak', { count: streak })}`,
    behind !== undefined && `🤖 ${gapToExpert(t, behind)}`,
  ];
  return {
    text: lines(
      `📅 ${t('daily-shared-title', { game: presentation.name(t), number: dailyNumber(daily.day), date: dateOf(t, daily) })}`,
      t('daily-shared-result', {
        name: showName(player),
        score: presentation.describeScore(t, score, 1),
      }),
      presentation.daily?.summary(viewerAt(engine, daily, null, t)),
      ...facts,
    ),
    rows: [[dailyButton(daily.kind, t('daily-play'))]],
  };
}

export interface TodaysAttempt {
  readonly game: HostedGame;
  readonly session: Session | undefined;
  readonly streak: number;
}

/** Today's challenge in each game, and how the reader stands in it. */
export function dailiesScreen(
  t: Translate,
  today: number,
  midnight: number,
  attempts: readonly TodaysAttempt[],
): Screen {
  const told = attempts.map(({ game, session, streak }) => {
    const { presentation } = game;
    const [finish] = session ? finishesOf(game, session) : [];
    const state =
      session && finish
        ? `✅ ${presentation.describeScore(t, scoreWithPenalty(game.engine, session, finish), 1)}`
        : t(session ? 'daily-state-begun' : 'daily-state-open');
    return [
      `**${presentation.name(t)}**`,
      state,
      ...(streak > 0 ? [`🔥 ${t('daily-streak', { count: streak })}`] : []),
    ].join(' · ');
  });
  const buttons = attempts.map(({ game: { engine, presentation }, session }): Button => {
    const game = presentation.name(t);
    return session?.status === 'finished'
      ? dailyButton(engine.kind, t('daily-see-game', { game }))
      : { ...dailyButton(engine.kind, t('daily-play-game', { game })), style: 'success' };
  });
  return {
    text: lines(
      `## 📅 ${t('daily-numbered', { number: dailyNumber(today), date: t.date(today * DAY) })}`,
      ...told,
      `-# ${t('daily-next-opens', { when: relativeTime(midnight) })}`,
    ),
    rows: [buttons],
  };
}

function gapToExpert(t: Translate, behind: number): string {
  if (behind === 0) return t('daily-shared-level');
  return t(behind > 0 ? 'daily-shared-behind' : 'daily-shared-ahead', { count: Math.abs(behind) });
}

function dateOf(t: Translate, { day }: Daily): string {
  return t.date(day * DAY);
}
