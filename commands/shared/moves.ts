import { type Call, privately, type Reply, type Request } from '../../src/discord/command.js';
import type { GameTypes, Seat } from '../../src/engine/engine.js';
import type { Ruling } from '../../src/engine/ruling.js';
import type { Thought } from '../../src/engine/thought.js';
import type { Translate } from '../../src/locale/translate.js';
import { type HostedGame, type Viewer, viewerAt } from '../../src/screens/presentation.js';
import type { Screen } from '../../src/screens/screen.js';
import { lines } from '../../src/screens/text/words.js';
import type { Stamp } from '../../src/sessions/play.js';
import type { SessionRefusal } from '../../src/sessions/refusals.js';
import type { Session } from '../../src/store/games/session.js';
import { type Seated, seatHere } from './finding.js';
import { refusedOnlooker } from './offers.js';
import { after, refused } from './table-actions.js';

/** Makes the move that `read` finds in a command, or asks what `read` asks. */
export function typedMove<T extends GameTypes>(
  call: Call,
  game: HostedGame<T>,
  read: (viewer: Viewer<T>) => Ruling<T['move'], Screen>,
): Reply {
  const seated = seatHere(call, game);
  if (!seated.ok) return refusedMove(call, game, seated.refusal);
  const move = read(seated.value);
  return move.ok ? makeMove(call, game, seated.value, move.value) : privately(move.refusal);
}

/** A move from a control has that control's stamp, and is answered where it was made. */
export function makeMove(
  { sessions, store, actor, t }: Request,
  { engine, presentation }: HostedGame,
  { gameId, seat }: Pick<Seated, 'gameId' | 'seat'>,
  move: object,
  control?: { readonly stamp: Stamp; readonly inPrivate: boolean },
): Reply {
  const ruling = sessions.play(gameId, actor.userId, move, control?.stamp);
  if (ruling.ok) {
    const { status, state } = ruling.value;
    const playing = status === 'playing' && state !== null;
    const inWords = playing && !store.preferences.of(actor.userId).pictures;
    if (presentation.playedOn === 'panel' || control?.inPrivate || inWords)
      return { kind: 'panel', gameId, seat };
    const asks = playing && presentation.asksInPrivate?.(engine.view(state, seat));
    return { kind: 'table', gameId, andPanelOf: asks ? seat : undefined };
  }
  const { refusal } = ruling;
  if (refusal.reason !== 'rules') return refused(t, refusal, engine.kind);
  const session = sessions.byId(gameId);
  if (session === undefined) return privately(t('unknown-game'));
  return privately(presentation.explain(viewerAt(engine, session, seat, t), refusal.refusal, move));
}

export function hint(call: Call, game: HostedGame): Reply {
  const { t } = call;
  const { kind } = game.engine;
  const seated = seatHere(call, game);
  if (!seated.ok) return refusedMove(call, game, seated.refusal);
  const thought = game.presentation.hint?.(seated.value);
  if (thought === undefined) return privately(t('unknown-command'));
  const forcedMove = game.presentation.forcedMove?.(seated.value);
  if (forcedMove) return privately(forcedMove);
  return after(t, call.sessions.takeHint(seated.value.gameId, call.actor.userId), kind, () => ({
    kind: 'thought',
    thought: withCost(t, thought),
  }));
}

function* withCost(t: Translate, advice: Thought<Screen>): Thought<Screen> {
  const screen = yield* advice;
  const cost = `-# ${t('table-hint-cost')}`;
  return { ...screen, text: lines(screen.text, cost) };
}

/** Shows a player their panel, which is sign enough that they need no ping. */
export function showPanel(
  { sessions }: Request,
  session: Session,
  seat: Seat,
  draft?: string,
): Reply {
  sessions.stir(session, seat);
  return { kind: 'panel', gameId: session.id, seat, draft };
}

/** For a command that opens the caller's panel. */
export function showOwnPanel(call: Call, game: HostedGame): Reply {
  const seated = seatHere(call, game);
  if (!seated.ok) return refusedMove(call, game, seated.refusal);
  const session = call.sessions.byId(seated.value.gameId);
  return session ? showPanel(call, session, seated.value.seat) : privately(call.t('unknown-game'));
}

function refusedMove(call: Call, { engine: { kind } }: HostedGame, refusal: SessionRefusal): Reply {
  const session =
    refusal.reason === 'notSeated' ? call.sessions.openIn(call.place.channelId) : undefined;
  return session ? refusedOnlooker(call, session) : refused(call.t, refusal, kind);
}
