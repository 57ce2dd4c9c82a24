import type { Click, Reply, Request } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import { gameOf } from '../../src/screens/presentation.js';
import { otherLobbyScreen } from '../../src/screens/table/lobby.js';
import { seatOf } from '../../src/sessions/people.js';
import type { Session } from '../../src/store/games/session.js';
import { showPanel } from './moves.js';
import { refusedSeat } from './offers.js';
import { openInThread, showOpened } from './start.js';
import { showTable, wayTo } from './table-actions.js';

/** `inLobby` is the answer while the game has not begun. */
export function join(
  request: Request,
  session: Session,
  inLobby: (lobby: Session) => Reply,
): Reply {
  const { sessions, actor, place, t } = request;
  const ruling = sessions.join(session.id, actor);
  const isSeated = ruling.ok || ruling.refusal.reason === 'alreadySeated';
  const isElsewhere = session.channelId !== place.channelId;
  if (!ruling.ok && !(isSeated && isElsewhere))
    return refusedSeat(request, ruling.refusal, { kind: session.kind, session });
  const joined = ruling.ok ? ruling.value : session;
  const seat = seatOf(joined, actor.userId);
  if (seat !== null && (joined.status === 'playing' || request.forcedPrivate))
    return showPanel(request, joined, seat);
  return isElsewhere ? privately(wayTo(t, joined, t('lobby-joined'))) : inLobby(joined);
}

/** Everyone whom one table has turned away gets the same second one, while it has room. */
export function secondTable(click: Click, full: Session): Reply {
  const { store, sessions, games, actor, place } = click;
  const { engine } = gameOf(games, full.kind);
  const [second] = (place.guildId === null ? [] : store.games.openToAll(place.guildId))
    .filter(({ rematchOf }) => rematchOf === full.id)
    .flatMap(({ id }) => sessions.byId(id) ?? [])
    .filter(
      (lobby) => lobby.seats.length < engine.maxSeats || seatOf(lobby, actor.userId) !== null,
    );
  if (second) return join(click, second, showTable);
  return openInThread(click, full, (lobby) => ({ ...lobby, rematchOf: full.id }));
}

export function waitForRematch(click: Click, session: Session): Reply {
  const ruling = click.sessions.hosting.waitForRematch(session.id, click.actor);
  return ruling.ok
    ? {
        kind: click.inPrivate ? 'update' : 'private',
        screen: { text: click.t('offer-rematch-taken') },
      }
    : refusedSeat(click, ruling.refusal, { kind: session.kind, session });
}

export function rematch(click: Click, played: Session): Reply {
  const { sessions, games, actor, t } = click;
  const { id, kind, guildId, channelId, byToken } = played;
  // From a panel in another channel, it still belongs at the table.
  const place =
    channelId !== null && click.canSee(channelId) ? { guildId, channelId, byToken } : click.place;
  const ruling = sessions.hosting.rematch(
    id,
    place.channelId === click.place.channelId ? click.place : place,
    actor,
  );
  if (ruling.ok) return showOpened(ruling.value);
  // Friends tap Rematch together: the first opens the lobby, and the rest mean to join it.
  const open = ruling.refusal.reason === 'channelBusy' ? ruling.refusal.session : undefined;
  if (open === undefined || (open.status !== 'lobby' && open.pace !== 'own'))
    return refusedSeat(click, ruling.refusal, { kind });
  if (open.rematchOf !== id)
    return privately(otherLobbyScreen(t, gameOf(games, open.kind), open, actor.userId));
  return join(click, open, () => privately(t('lobby-joined-rematch')));
}
