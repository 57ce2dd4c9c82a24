import { itemAt } from '../engine/lists.js';
import { firstState } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { openLobby } from './lobby.js';
import { catchingUp, seatOf } from './people.js';
import type { Change } from './play.js';
import { chain, enter } from './play.js';
import type { SessionRuling } from './refusals.js';

/**
 * For a latecomer whom the table did not wait for: a private game on the same dice, with their moves
 * so far. It counts for nothing.
 */
export function finishAlone(
  store: Store,
  changes: Changes,
  gameId: string,
  userId: string,
): SessionRuling {
  return changes.transaction(() => {
    const played = store.games.byId(gameId);
    if (played?.status !== 'finished') return refuse({ reason: 'noGame' });
    const engine = changes.engineFor(played.kind);
    const seat = seatOf(played, userId);
    if (seat === null || !catchingUp(engine, played).includes(seat))
      return refuse({ reason: 'notSeated' });
    const id = `${gameId}-${seat}`;
    const begun = store.games.byId(id);
    if (begun) return accept(begun);

    const { kind, options, seed, rulesVersion, locale } = played;
    const person = { ...itemAt(played.seats, seat), userId, locale };
    const nowhere = { guildId: null, channelId: null };
    const fresh = changes.add({
      ...openLobby(engine, { kind, options, pace: 'untimed' }, nowhere, person, changes.now()),
      ...{ id, seed, rulesVersion, status: 'playing' },
      state: firstState(engine, { seed, options, seats: 1, rulesVersion }),
    });
    let change: Change = { session: fresh };
    for (const entry of store.games.log(gameId)) {
      if (entry.kind === 'move' && entry.seat === seat)
        change = chain(change, enter(engine, change.session, { ...entry, seat: 0 }));
    }
    return accept(changes.commit(fresh, change));
  });
}
