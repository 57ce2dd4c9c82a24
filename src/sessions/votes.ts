import type { Engine, Seat } from '../engine/engine.js';
import { accept, refuse } from '../engine/ruling.js';
import type { Session } from '../store/games/session.js';
import { runsTable } from './lobby.js';
import {
  type Actor,
  countPeople,
  majorityOf,
  onTimeHumans,
  seatEverHeld,
  seatOf,
} from './people.js';
import { type Change, depart, stop } from './play.js';
import type { SessionRuling } from './refusals.js';

/**
 * Ends the game (`kick` is null) or removes a seat, at once if the actor has the right, and
 * otherwise by adding their vote. No player can do either alone to another, so nobody can erase a
 * loss.
 */
export function propose(
  engine: Engine,
  session: Session,
  actor: Actor,
  kick: Seat | null,
): SessionRuling<Change> {
  const seat = seatOf(session, actor.userId);
  if (kick !== null && kick === seat) return refuse({ reason: 'kickSelf' });
  const carry = (): SessionRuling<Change> =>
    kick === null ? accept(stop(session)) : depart(engine, session, kick, 'kicked');

  if (session.status === 'lobby') {
    return runsTable(session, actor) ? carry() : refuse({ reason: 'hostOnly' });
  }
  if (session.tournamentId !== null && (kick === null || seat !== null))
    return refuse({ reason: 'inTournament' });
  if (seat === null) {
    // A moderator who has left this game still has a loss in it.
    const neutral = actor.moderator && seatEverHeld(session, actor.userId) === null;
    return neutral ? carry() : refuse({ reason: 'notSeated' });
  }

  if (session.seats[seat]?.late) return refuse({ reason: 'lateVote' });
  const voters = onTimeHumans(session).filter((voter) => voter !== kick);
  const needed = majorityOf(session);
  if (voters.length < needed) return refuse({ reason: 'tooFewToKick' });
  if (kick === null && voters.length === 1) {
    // Whoever has outlasted the others means to collect the win, not to join them in last place.
    return countPeople(session) > 1
      ? refuse({ reason: 'lastToStay' })
      : depart(engine, session, seat, 'left');
  }

  const earlier = session.motions.find((motion) => motion.kick === kick)?.votes ?? [];
  if (earlier.includes(seat)) return refuse({ reason: 'alreadyVoted' });
  const votes = [...earlier, seat];
  if (votes.length >= needed) return carry();
  const others = session.motions.filter((motion) => motion.kick !== kick);
  return accept({ session: { ...session, motions: [...others, { kick, votes }] } });
}

/** Votes for a proposal that is open; an old button never opens a new one. */
export function second(
  engine: Engine,
  session: Session,
  actor: Actor,
  kick: Seat | null,
): SessionRuling<Change> {
  const open = session.motions.some((motion) => motion.kick === kick);
  return open ? propose(engine, session, actor, kick) : refuse({ reason: 'noMotion' });
}
