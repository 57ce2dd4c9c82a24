import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { isDaily, shareScreen } from '../../src/screens/daily.js';
import { gameOf, type HostedGame } from '../../src/screens/presentation.js';
import { UNKNOWN_CONTROL } from '../../src/screens/problems/refusals.js';
import type { Session } from '../../src/store/games/session.js';
import { after } from './table-actions.js';

export function openDaily(
  { sessions, place, actor }: Request,
  game: HostedGame | undefined,
): Reply {
  const daily = game?.presentation.daily;
  if (game === undefined || daily === undefined) return privately(UNKNOWN_CONTROL);
  const { kind } = game.engine;
  return after(sessions.dailies.open(kind, daily.options, place, actor), kind, ({ id }) => ({
    kind: 'panel',
    gameId: id,
    seat: 0,
  }));
}

export function share({ games, actor }: Click, session: Session): Reply {
  return isDaily(session) && session.status === 'finished'
    ? { kind: 'public', screen: shareScreen(gameOf(games, session.kind), session, actor) }
    : privately(UNKNOWN_CONTROL);
}
