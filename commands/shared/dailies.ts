import type { Click, Reply, Request } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import type { Comparison } from '../../src/screens/daily.js';
import { isDaily, shareScreen } from '../../src/screens/daily.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { gameOf } from '../../src/screens/presentation.js';
import { circleOf } from '../../src/standings/periods.js';
import { streakOf } from '../../src/standings/streaks.js';
import type { Session } from '../../src/store/games/session.js';
import { after } from './table-actions.js';

export function openDaily(
  { sessions, place, actor, t }: Request,
  game: HostedGame | undefined,
): Reply {
  const daily = game?.presentation.daily;
  if (game === undefined || daily === undefined) return privately(t('unknown-control'));
  const { kind } = game.engine;
  return after(t, sessions.dailies.open(kind, daily.options, place, actor), kind, ({ id }) => ({
    kind: 'panel',
    gameId: id,
    seat: 0,
  }));
}

export function share(click: Click, session: Session): Reply {
  const { games, store, place, actor, t, publicT } = click;
  if (!isDaily(session) || session.status !== 'finished') return privately(t('unknown-control'));
  if (click.forcedPrivate) return privately(t('refusal-forced-private'));
  if (!store.dailies.share(session.id, place.channelId))
    return privately(t('refusal-already-shared'));
  const game = gameOf(games, session.kind);
  return {
    kind: 'public',
    screen: shareScreen(publicT, game, session, actor, compare(click, game, session.day)),
    onUnsent: () => store.dailies.unshare(session.id, place.channelId),
  };
}

function compare(
  { store, place, actor: { userId }, now }: Request,
  { engine }: HostedGame,
  day: number,
): Comparison {
  const { kind, bestScore } = engine;
  const circle = circleOf(place.guildId, userId);
  const scope = { circle, kind, bestScore, map: null, period: 'day', since: day } as const;
  const own = place.guildId === null ? undefined : store.boards.standingOf('daily', scope, userId);
  return {
    rank: own && { place: own.rank, players: store.boards.size('daily', scope) },
    streak: streakOf(store, { circle, kind, userId }, now()).current,
    expertScore: store.dailies.expertScore({ kind, day }),
  };
}
