import { type Call, privately, type Reply, type Request } from '../../src/discord/command.js';
import type { GameTypes, Seat } from '../../src/game/engine.js';
import { accept, type Ruling, refuse } from '../../src/game/ruling.js';
import { type HostedGame, type Sitting, sittingAt } from '../../src/screens/presentation.js';
import type { Screen } from '../../src/screens/screen.js';
import { type Stamp, seatToMove } from '../../src/sessions/play.js';
import type { SessionRuling } from '../../src/sessions/refusals.js';
import { isGameOf, type Session } from '../../src/store/session.js';
import { refused } from './table-actions.js';

export interface Seated<T extends GameTypes = GameTypes> extends Sitting<T> {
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
  const last = request.sessions.lastFinishedIn(request.place.channelId, game.engine.kind);
  return last && isGameOf(game.engine, last) ? accept(last) : open;
}

/** The caller's own seat at the game under way in their channel. */
export function seatHere<T extends GameTypes>(
  request: Request,
  game: HostedGame<T>,
): SessionRuling<Seated<T>> {
  const session = gameHere(request, game);
  if (!session.ok) return session;
  const seat = seatToMove(game.engine, session.value, request.actor.userId);
  if (!seat.ok) return seat;
  return accept({ ...sittingAt(game.engine, session.value, seat.value), seat: seat.value });
}

/** Makes the move that `read` finds in a command, or asks what `read` asks. */
export function typedMove<T extends GameTypes>(
  call: Call,
  game: HostedGame<T>,
  read: (sitting: Sitting<T>) => Ruling<T['move'], Screen>,
): Reply {
  const seated = seatHere(call, game);
  if (!seated.ok) return refused(seated.refusal, game.engine.kind);
  const move = read(seated.value);
  return move.ok ? makeMove(call, game, seated.value, move.value) : privately(move.refusal);
}

/** A move from a control has that control's stamp, and is answered where it was made. */
export function makeMove(
  { sessions, actor }: Request,
  { engine, presentation }: HostedGame,
  seated: Seated,
  move: object,
  control?: { readonly stamp: Stamp; readonly inPrivate: boolean },
): Reply {
  const { gameId, seat } = seated;
  const ruling = sessions.play(gameId, actor.userId, move, control?.stamp);
  if (ruling.ok) {
    const onPanel = presentation.playedOn === 'panel' || control?.inPrivate;
    return onPanel ? { kind: 'panel', gameId, seat } : { kind: 'table', gameId };
  }
  const { refusal } = ruling;
  if (refusal.reason !== 'rules') return refused(refusal, engine.kind);
  return privately(presentation.explain(seated, refusal.refusal, move));
}
