import type { Engine } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import { accept } from '../engine/ruling.js';
import { circleOf } from '../standings/periods.js';
import type { Session } from '../store/games/session.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { hasMoved, isScoredSolo } from './fairness.js';
import { stop } from './play.js';

/**
 * A solo may be dropped for nothing before its first move. So that nobody shops for good dice that
 * way, their next solo takes over its seed and any hint, and closes it if it is still open.
 */
export function withUnplayedDeal(
  store: Store,
  changes: Changes,
  engine: Engine,
  lobby: Session,
): Session {
  const userId = lobby.seats[lobby.host]?.userId;
  if (!userId || !isScoredSolo(engine, lobby)) return lobby;
  const career = { circle: circleOf(lobby.guildId, userId), kind: lobby.kind, userId };
  const lastId = store.solos.latestOf(career);
  store.solos.setLatest(career, lobby.id);
  const last = lastId && unplayed(store, engine, lastId);
  if (!last) return lobby;
  changes.change(last.id, 'bot', (_, session) => accept(stop(session)));
  const { assisted } = itemAt(last.seats, last.host);
  const host = { ...itemAt(lobby.seats, lobby.host), assisted };
  return { ...lobby, seed: last.seed, seats: lobby.seats.with(lobby.host, host) };
}

// A damaged game must not keep its player from beginning another.
function unplayed(store: Store, engine: Engine, id: string): Session | undefined {
  try {
    const session = store.games.byId(id);
    const isAlone =
      session?.state && session.seats.filter((seat) => !seat.computerLevel).length === 1;
    // Others may yet join one at their own pace.
    if (session?.pace === 'own' && session.status === 'playing') return undefined;
    return isAlone && !hasMoved(engine, session, session.host) ? session : undefined;
  } catch {
    return undefined;
  }
}
