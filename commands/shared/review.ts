import { type Click, privately, type Reply, type Request } from '../../src/discord/command.js';
import { gameOf, type HostedGame } from '../../src/screens/presentation.js';
import { seatEverHeld, seatOf } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';
import { pastGameOf, watchable } from './past-games.js';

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
  const chosen = click.value === undefined ? page : [...page, click.value];
  return review(click, session, chosen, click.inPrivate && page.length > 0);
}

export function review(
  request: Request,
  session: Session,
  page: readonly string[],
  inPlace = false,
): Reply {
  const { games, actor, t } = request;
  if (session.status !== 'finished') return privately(t('unknown-control'));
  const seat = seatEverHeld(session, actor.userId);
  if (seat === null) return privately(t('refusal-review-not-yours'));
  const allowed = watchable(request, session.id);
  if (!allowed.ok) return privately(allowed.refusal);
  const { presentation } = gameOf(games, session.kind);
  const thought = presentation.review?.(pastGameOf(request, session, seat, t), page);
  return thought ? { kind: 'thought', thought, inPlace } : privately(t('unknown-control'));
}
