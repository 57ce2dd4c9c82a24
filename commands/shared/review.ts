import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { gameOf, type HostedGame, viewerAt } from '../../src/screens/presentation.js';
import { seatEverHeld, seatOf } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';

export function reviewLast(request: Request, { engine: { kind } }: HostedGame): Reply {
  const open = request.sessions.openIn(request.place.channelId);
  const { t } = request;
  const { userId } = request.actor;
  if (open?.kind === kind && seatEverHeld(open, userId) !== null && seatOf(open, userId) === null)
    return privately(t('refusal-review-not-ready'));
  const session = request.store.games.lastFinishedBy(request.actor.userId, kind);
  return session
    ? review(request, session, [])
    : privately(t('refusal-nothing-to-review', { kind }));
}

/** Anyone may press it, and gets their own seat's review or none. */
export function reviewClicked(click: Click): Reply {
  const [id = '', ...page] = click.args;
  const session = click.sessions.byId(id);
  if (session === undefined) return privately(click.t('unknown-game'));
  return review(click, session, page, click.inPrivate && page.length > 0);
}

function review(
  { store, games, actor, t }: Request,
  session: Session,
  page: readonly string[],
  inPlace = false,
): Reply {
  const { id, kind, status, state } = session;
  if (status !== 'finished' || state === null) return privately(t('unknown-control'));
  const seat = seatEverHeld(session, actor.userId);
  if (seat === null) return privately(t('refusal-review-not-yours'));

  const { engine, presentation } = gameOf(games, kind);
  const viewer = { ...viewerAt(engine, session, seat, t), seat };
  const thought = presentation.review?.(
    { viewer, state, log: store.games.log(id), endedAt: session.updatedAt },
    page,
  );
  return thought ? { kind: 'thought', thought, inPlace } : privately(t('unknown-control'));
}
