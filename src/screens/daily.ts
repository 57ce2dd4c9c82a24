import { itemAt } from '../engine/lists.js';
import { DAY } from '../engine/time.js';
import type { Session } from '../store/games/session.js';
import { makeCustomId } from './custom-id.js';
import { type HostedGame, ownScreen, viewerAt } from './presentation.js';
import type { Button, Screen } from './screen.js';
import { relativeTime } from './table/clock.js';
import { finishesOf } from './table/result.js';
import { type Named, showName } from './text/user-text.js';
import { lines } from './text/words.js';

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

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
export function dailyScreen(game: HostedGame, daily: Daily, draft: string | undefined): Screen {
  const { engine, presentation } = game;
  const viewer = viewerAt(engine, daily, 0);
  const midnight = relativeTime((daily.day + 1) * DAY);
  if (daily.status === 'playing') {
    const panel = ownScreen(presentation, viewer, draft);
    const note =
      daily.logLength === 0
        ? `Same dice for all, one attempt. It ends ${midnight}.`
        : `${dateOf(daily)}.`;
    return { ...panel, text: lines(`-# 📅 **Daily challenge.** ${note}`, panel.text) };
  }

  const finishes = finishesOf(game, daily);
  const title = `## 📅 Daily challenge, ${dateOf(daily)}`;
  const next = dailyButton(daily.kind, "Play today's");
  if (finishes.length === 0) return { text: lines(title, 'That day is over.'), rows: [[next]] };
  const score = presentation.describeScore(itemAt(finishes, 0).score, 1);
  const timedOut = itemAt(daily.seats, 0).departure !== null;
  const pastMidnight = daily.updatedAt >= (daily.day + 1) * DAY;
  const { pictures, buttons = [] } = presentation.ending?.(viewer, finishes) ?? {};
  const share: Button = {
    id: makeCustomId('share', daily.id),
    label: 'Share, without spoilers',
    emoji: '📣',
    style: 'primary',
  };
  return {
    text: lines(
      title,
      timedOut
        ? `The day ended before you finished, so it counts as **${score}**.`
        : `You finished with **${score}**. The next one ${pastMidnight ? 'is open' : `opens ${midnight}`}.`,
      '-# `/leaderboard board:daily` shows how the others did.',
    ),
    pictures,
    rows: [timedOut ? [next] : [share, ...buttons, ...(pastMidnight ? [next] : [])]],
  };
}

/** Heads today's challenge, for someone who tapped an earlier one. */
export function earlierDailyNotice(game: HostedGame, earlier: Daily): string {
  const [finish] = finishesOf(game, earlier);
  const score =
    finish && `, and it counts as **${game.presentation.describeScore(finish.score, 1)}**`;
  return `The challenge of ${dateOf(earlier)} is over${score ?? ''}. Here is today's.`;
}

export function leavingDaily({ kind, day }: Daily): Screen {
  return {
    text: `There is no game in this channel, and your daily challenge needs no leaving: just stop, and come back with \`/${kind} daily\`. It ends ${relativeTime((day + 1) * DAY)}, and is then scored as it stands.`,
  };
}

export function shareScreen(game: HostedGame, daily: Daily, player: Named): Screen {
  const { engine, presentation } = game;
  const score = presentation.describeScore(itemAt(finishesOf(game, daily), 0).score, 1);
  return {
    text: lines(
      `📅 **${presentation.name}**, daily challenge of ${dateOf(daily)}`,
      `**${showName(player)}** finished with **${score}**.`,
      presentation.daily?.summary(viewerAt(engine, daily, null)),
    ),
    rows: [[dailyButton(daily.kind, 'Play the daily')]],
  };
}

function dateOf({ day }: Daily): string {
  return DATES.format(day * DAY);
}
