import type { Engine } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { accept } from '../../engine/ruling.js';
import type { Session } from '../../store/games/session.js';
import { isOver } from '../../store/games/session.js';
import { holdingUp } from '../fairness.js';
import { onTimeHumans, seatedHumans } from '../people.js';
import { type Change, chain, depart, enter, stop } from '../play.js';
import type { SessionRuling } from '../refusals.js';

/**
 * Closes a game that people have stopped playing. Nobody sheds a bad result that way: someone alone
 * times out, and so does whoever kept the others waiting.
 */
export function abandon(engine: Engine, session: Session): SessionRuling<Change> {
  const latecomer = seatedHumans(session).find((seat) => session.seats[seat]?.late);
  if (latecomer !== undefined && onTimeHumans(session).length < 2) {
    const gone = chain({ session }, depart(engine, session, latecomer, 'timedOut'));
    return accept(isOver(gone.session) ? gone : chain(gone, abandon(engine, gone.session)));
  }
  const [only, ...others] = seatedHumans(session);
  if (session.status === 'playing' && only !== undefined && others.length === 0)
    return depart(engine, session, only, 'timedOut');
  const late = holdingUp(engine, session);
  if (late.length === 0) return accept(stop(session));

  const seats = session.seats.map((occupant, seat) => ({
    ...occupant,
    playedOut: occupant.departure === null && !late.includes(seat),
  }));
  let change: Change = { session: { ...session, seats } };
  for (const seat of late) change = chain(change, depart(engine, change.session, seat, 'timedOut'));
  for (
    let { state, status } = change.session;
    state && status === 'playing';
    { state, status } = change.session
  ) {
    const seat = itemAt(engine.awaited(state).seats, 0);
    const move = engine.plainMove(engine.view(state, seat));
    change = chain(
      change,
      enter(engine, change.session, { kind: 'move', seat, move, byClock: true }),
    );
  }
  return accept(change);
}
