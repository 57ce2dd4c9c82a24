import type { Request } from '../../src/discord/command.js';
import type { GameTypes, Seat } from '../../src/engine/engine.js';
import { accept, refuse } from '../../src/engine/ruling.js';
import { isDaily } from '../../src/screens/daily.js';
import { type HostedGame, type Viewer, viewerAt } from '../../src/screens/presentation.js';
import { seatEverHeld, seatOf } from '../../src/sessions/people.js';
import { seatToMove } from '../../src/sessions/play.js';
import type { SessionRuling } from '../../src/sessions/refusals.js';
import { isPrivate } from '../../src/standings/contenders.js';
import { isGameOf, type Session } from '../../src/store/games/session.js';

export interface Seated<T extends GameTypes = GameTypes> extends Viewer<T> {
  readonly seat: Seat;
}

/** The game of this kind that is open in the caller's channel. */
export function gameHere<T extends GameTypes>(
  { sessions, place }: Request,
  { engine }: HostedGame<T>,
): SessionRuling<Session<T>> {
  const session = sessions.openIn(place.channelId);
  if (session === undefined) return refuse({ reason: 'noGame' });
  return isGameOf(engine, session) ? accept(session) : refuse({ reason: 'channelBusy', session });
}

/** For a look: the game under way in the caller's channel, or else the last one finished there. */
export function latestHere<T extends GameTypes>(
  request: Request,
  game: HostedGame<T>,
): SessionRuling<Session<T>> {
  const open = gameHere(request, game);
  if (open.ok) return open.value.state === null ? refuse({ reason: 'notBegun' }) : open;
  const last = request.store.games.lastFinishedIn(request.place.channelId, game.engine.kind);
  return last && isGameOf(game.engine, last) ? accept(last) : open;
}

/** The caller's seat at the game in their channel if they sit in it, and else at their daily or other private game. */
export function seatHere<T extends GameTypes>(
  request: Request,
  game: HostedGame<T>,
): SessionRuling<Seated<T>> {
  const session = gameToPlay(request, game);
  if (!session.ok) return session;
  const seat = seatToMove(game.engine, session.value, request.actor.userId);
  if (!seat.ok) return seat;
  return accept({
    ...viewerAt(game.engine, session.value, seat.value, request.t),
    seat: seat.value,
  });
}

function gameToPlay<T extends GameTypes>(
  request: Request,
  game: HostedGame<T>,
): SessionRuling<Session<T>> {
  const { userId } = request.actor;
  const here = gameHere(request, game);
  if (here.ok && seatOf(here.value, userId) !== null) return here;
  const daily = request.sessions.dailies.current(game.engine.kind, request.place, userId);
  const unfinished = request.store.games
    .openWith(userId)
    .flatMap(({ id }) => request.sessions.byId(id) ?? [])
    .filter((session) => isPrivate(session) && !isDaily(session));
  const alone = [...unfinished, ...(daily?.status === 'playing' ? [daily] : [])]
    .sort((a, b) => b.activeAt - a.activeAt)
    .find((session) => isGameOf(game.engine, session));
  return alone ? accept(alone) : here;
}

/**
 * For a look at one player: their game under way in the caller's channel, or else the later of their
 * daily and the last game finished there.
 */
export function latestOf<T extends GameTypes>(
  request: Request,
  game: HostedGame<T>,
  userId: string,
): SessionRuling<Session<T>> {
  const { sessions, actor, place } = request;
  const here = latestHere(request, game);
  const played = here.ok && seatEverHeld(here.value, userId) !== null ? here.value : undefined;
  if (played?.status === 'playing' && seatOf(played, userId) !== null) return here;
  const daily = sessions.dailies.seenBy(actor.userId, place, game.engine.kind, userId);
  if (!daily.ok) return played || daily.refusal.reason === 'noGame' ? here : daily;
  const later =
    daily.value.status === 'playing' || daily.value.updatedAt > (played?.updatedAt ?? 0);
  return later && isGameOf(game.engine, daily.value) ? accept(daily.value) : here;
}
