import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { gameOf, type HostedGame, viewerAt } from '../../src/screens/presentation.js';
import { UNKNOWN_CONTROL, UNKNOWN_GAME } from '../../src/screens/problems/refusals.js';
import { seatEverHeld, seatOf } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';

export function reviewLast(request: Request, { engine: { kind } }: HostedGame): Reply {
  const open = request.sessions.openIn(request.place.channelId);
  const { userId } = request.actor;
  if (open?.kind === kind && seatEverHeld(open, userId) !== null && seatOf(open, userId) === null)
    return privately('Your review will be ready when the others have finished this game.');
  const session = request.store.games.lastFinishedBy(request.actor.userId, kind);
  return session
    ? review(request, session, [])
    : privately(`There is nothing to review yet. Play a game to its end: \`/${kind} start\`.`);
}

/** Anyone may press it, and gets their own seat's review or none. */
export function reviewClicked(click: Click): Reply {
  const [id = '', ...page] = click.args;
  const session = click.sessions.byId(id);
  if (session === undefined) return privately(UNKNOWN_GAME);
  return review(click, session, page, click.inPrivate && page.length > 0);
}

function review(
  { store, games, actor }: Request,
  session: Session,
  page: readonly string[],
  inPlace = false,
): Reply {
  const { id, kind, status, state } = session;
  if (status !== 'finished' || state === null) return privately(UNKNOWN_CONTROL);
  const seat = seatEverHeld(session, actor.userId);
  if (seat === null) return privately('A review is for those who played in that game.');

  const { engine, presentation } = gameOf(games, kind);
  const viewer = { ...viewerAt(engine, session, seat), seat };
  const thought = presentation.review?.(
    { viewer, state, log: store.games.log(id), endedAt: session.updatedAt },
    page,
  );
  return thought ? { kind: 'thought', thought, inPlace } : privately(UNKNOWN_CONTROL);
}
