import { itemAt } from '../../engine/lists.js';
import { DAY } from '../../engine/time.js';
import type { Translate } from '../../locale/translate.js';
import type { Standing } from '../../store/standings/boards.js';
import { dailyButton, dailyNumber } from '../daily.js';
import type { HostedGame } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import type { Winners } from './podium.js';
import { podiumPicture } from './podium.js';

/** One game's part of a server's post for the day. */
export interface DailyNews {
  readonly game: HostedGame;
  /** Yesterday's. */
  readonly leaders: readonly Standing[];
  readonly expertScore: number | undefined;
  /** The names of those who have finished today's. */
  readonly finishers: readonly string[];
}

/** It tells nothing of today's dice or scores. */
export function dailyPostScreen(
  t: Translate,
  day: number,
  streak: number,
  news: readonly DailyNews[],
): Screen {
  const podiums = news
    .filter(({ leaders }) => leaders.length > 0)
    .map(
      ({ game: { presentation }, leaders, expertScore }): Winners => ({
        title: presentation.name(t),
        hue: presentation.standings(t).hue,
        note:
          expertScore === undefined
            ? ''
            : t('daily-post-expert', { score: presentation.describeScore(t, expertScore, 1) }),
        winners: leaders.map(({ rank, name, mean }) => ({
          place: rank,
          person: { name, username: '' },
          score: presentation.describeScore(t, mean ?? 0, 1),
        })),
      }),
    );
  const played = news.map(({ game, finishers }) => {
    const names = t.list(finishers.map((name) => showName({ name, username: '' })));
    return (
      finishers.length > 0 &&
      `✅ ${t('daily-post-played', { game: game.presentation.name(t), names, count: finishers.length })}`
    );
  });
  const buttons = news.map(
    ({ game: { engine, presentation } }): Button => ({
      ...dailyButton(engine.kind, t('daily-play-game', { game: presentation.name(t) })),
      style: 'success',
    }),
  );
  return {
    text: lines(
      `## 📅 ${t('daily-numbered', { number: dailyNumber(day), date: t.date(day * DAY) })}`,
      t('daily-post-invite'),
      streak > 0 && `🔥 ${t('daily-post-streak', { count: streak })}`,
      ...played,
    ),
    pictures:
      podiums.length > 0
        ? [podiumPicture(t, t('daily-post-yesterday'), t.date((day - 1) * DAY), podiums)]
        : [],
    rows: [buttons],
  };
}

export interface Title {
  /** Of the game, or of its map. */
  readonly contest: string;
  readonly holders: readonly Standing[];
}

export function championsScreen(t: Translate, month: number, titles: readonly Title[]): Screen {
  const told = titles.map(({ contest: title, holders }) => {
    const best = itemAt(holders, 0);
    const names = t.list(
      holders.map(({ name }) => `**${showName({ name, username: '' })}**`),
      'and',
      4,
    );
    return 'finished' in best
      ? `📅 ${t('season-daily-champion', { title, names, days: best.finished })}`
      : `🥇 ${t('season-champion', { title, names, wins: best.wins })}`;
  });
  return {
    text: lines(
      `## 🏆 ${t('season-champions', { month: t.month(month * DAY) })}`,
      ...told,
      `-# ${t('season-see-board')}`,
    ),
  };
}
