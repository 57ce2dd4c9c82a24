import { type Call, privately, type Reply, type Request } from '../../src/discord/command.js';
import type { GameTypes } from '../../src/engine/engine.js';
import type { Ruling } from '../../src/engine/ruling.js';
import { type HostedGame, type Viewer, viewerAt } from '../../src/screens/presentation.js';
import { UNKNOWN_GAME } from '../../src/screens/problems/refusals.js';
import type { Screen } from '../../src/screens/screen.js';
import type { Stamp } from '../../src/sessions/play.js';
import { type Seated, seatHere } from './finding.js';
import { refused } from './table-actions.js';

/** Makes the move that `read` finds in a command, or asks what `read` asks. */
export function typedMove<T extends GameTypes>(
  call: Call,
  game: HostedGame<T>,
  read: (viewer: Viewer<T>) => Ruling<T['move'], Screen>,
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
  { gameId, seat }: Pick<Seated, 'gameId' | 'seat'>,
  move: object,
  control?: { readonly stamp: Stamp; readonly inPrivate: boolean },
): Reply {
  const ruling = sessions.play(gameId, actor.userId, move, control?.stamp);
  if (ruling.ok) {
    const onPanel = presentation.playedOn === 'panel' || control?.inPrivate;
    return onPanel ? { kind: 'panel', gameId, seat } : { kind: 'table', gameId };
  }
  const { refusal } = ruling;
  if (refusal.reason !== 'rules') return refused(refusal, engine.kind);
  const session = sessions.byId(gameId);
  if (session === undefined) return privately(UNKNOWN_GAME);
  return privately(presentation.explain(viewerAt(engine, session, seat), refusal.refusal, move));
}
