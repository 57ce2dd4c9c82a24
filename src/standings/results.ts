import type { Engine } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import type { Session } from '../store/games/session.js';
import type { Result } from '../store/standings/results.js';
import type { Store } from '../store/store.js';
import { countGame } from './counting.js';

export function recordResults(store: Store, engine: Engine, session: Session): void {
  for (const result of resultsOf(engine, session)) store.results.add(result);
  countGame(
    store,
    session.id,
    engine.bestScore,
    (session.state && engine.merits?.(session.state)) ?? [],
  );
}

/** None until the game is over. */
function resultsOf(engine: Engine, session: Session): Result[] {
  const outcome = session.state && engine.outcome(session.state);
  if (outcome === null) return [];
  const humans = session.seats.filter(({ computerLevel }) => computerLevel === null).length;
  return outcome.finishes.map(({ seat, place, score }) => {
    const { userId, name, departure, assisted } = itemAt(session.seats, seat);
    return {
      gameId: session.id,
      seat,
      kind: session.kind,
      guildId: session.guildId,
      userId,
      name,
      place,
      score,
      map: outcome.map,
      options: session.options,
      ending: departure ?? 'finished',
      assisted,
      weight:
        session.day === null ? engine.weight(session.options, session.seats.length) : 'nothing',
      humans,
      finishedAt: session.updatedAt,
    };
  });
}
