import { SlashCommandBuilder } from '@discordjs/builders';
import type { Call, Command, Reply, Services, Written } from '../src/discord/command.js';
import { privately } from '../src/discord/command.js';
import { timeIn } from '../src/engine/calendar.js';
import { dailiesScreen } from '../src/screens/daily.js';
import { championsScreen, dailyPostScreen } from '../src/screens/events/daily-post.js';
import type { HostedGame } from '../src/screens/presentation.js';
import { contestsOf } from '../src/screens/standings/leaderboard-controls.js';
import { defuse } from '../src/screens/text/user-text.js';
import { leadersOf } from '../src/standings/leaderboard.js';
import { circleOf, todayIn, zoneOf } from '../src/standings/periods.js';
import { serverStreak, streakOf } from '../src/standings/streaks.js';
import type { Post } from '../src/store/posts.js';
import type { Board, Standing } from '../src/store/standings/boards.js';
import { openDaily } from './shared/dailies.js';
import { gameOption } from './shared/definitions.js';

/** Enough to count all who tie for the podium's places. */
const PODIUM = 50;
// More than share a first place but rarely.
const MOST_HOLDERS = 10;

export function dailyCommand(games: readonly HostedGame[]): Command {
  const daily = games.filter(({ presentation }) => presentation.daily);
  return {
    definition: (t) =>
      new SlashCommandBuilder()
        .setName('daily')
        .setDescription(t('command-dailies'))
        .addStringOption(gameOption(t, daily, t('command-challenge-game')))
        .toJSON(),
    run(call) {
      const game = daily.find(({ engine }) => engine.kind === call.text('game'));
      return game ? openDaily(call, game) : showAll(call, daily);
    },
    posts: {
      daily: (services, post) => writeDaily(services, post, daily),
      champions: writeChampions,
    },
  };
}

function showAll(
  { t, store, sessions, place, actor: { userId }, now }: Call,
  games: readonly HostedGame[],
): Reply {
  const circle = circleOf(place.guildId, userId);
  const today = todayIn(store, circle, now());
  const attempts = games.map((game) => ({
    game,
    session: sessions.dailies.current(game.engine.kind, place, userId),
    streak: streakOf(store, { circle, kind: game.engine.kind, userId }, now()).current,
  }));
  return privately(dailiesScreen(t, today, timeIn(zoneOf(store, circle), today + 1), attempts));
}

function writeDaily(
  { store, languages, now }: Services,
  post: Post,
  games: readonly HostedGame[],
): Written | undefined {
  const { circle, day } = readSubject(post);
  const midnight = timeIn(zoneOf(store, circle), day + 1);
  if (now() >= midnight) return undefined;
  const news = games.map((game) => {
    const { kind, bestScore } = game.engine;
    const yesterday = {
      circle,
      kind,
      bestScore,
      map: null,
      period: 'day',
      since: day - 1,
    } as const;
    return {
      game,
      leaders: leadersOf(store, 'daily', yesterday, PODIUM),
      expertScore: store.dailies.expertScore({ kind, day: day - 1 }),
      finishers: store.seasons.finishers(circle, kind, day),
    };
  });
  const streak = serverStreak(
    store,
    circle.guildId,
    games.map(({ engine }) => engine.kind),
    day,
  );
  const t = languages.inPublic(post);
  return { t, screen: dailyPostScreen(t, day, streak, news), changesAt: midnight };
}

function writeChampions({ store, games, languages }: Services, post: Post): Written | undefined {
  const { circle, day: since } = readSubject(post);
  const t = languages.inPublic(post);
  const titles = games
    .flatMap((game) => {
      const { kind, bestScore } = game.engine;
      const holdersOf = (board: Board, map: string | null): Standing[] =>
        leadersOf(
          store,
          board,
          { circle, kind, bestScore, map, period: 'month', since },
          MOST_HOLDERS,
        ).filter(({ rank }) => rank === 1);
      return [
        ...contestsOf(t, game, store.creations.withBoards(circle.guildId)).map(
          ({ title, map }) => ({
            contest: defuse(title),
            holders: holdersOf('wins', map),
          }),
        ),
        { contest: game.presentation.name(t), holders: holdersOf('daily', null) },
      ];
    })
    .filter(({ holders }) => holders.length > 0);
  return titles.length > 0
    ? { t, screen: championsScreen(t, since, titles), isFinal: true }
    : undefined;
}

function readSubject({ subject }: Post): { circle: { guildId: string }; day: number } {
  const [guildId = '', day] = subject.split(':');
  return { circle: { guildId }, day: Number(day) };
}
