import { seededDice } from '../../engine/dice.js';
import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt, range, sum } from '../../engine/lists.js';
import { firstState } from '../../engine/log.js';
import { signOf } from '../../engine/places.js';
import type { Entrant, Seating, Tournament } from '../../store/events/tournaments.js';
import type { Session } from '../../store/games/session.js';

/** For beating a whole table. Every share of it, at a table of two, three or four, is a whole number. */
export const TABLE_POINTS = 12;

export interface Placing {
  readonly entrant: Entrant;
  readonly place: number;
  readonly total: number;
  /** By round; `null` for one that they sat out, which counts as `absentScore`. */
  readonly scores: readonly (number | null)[];
}

/** Everyone plays the same dice, and scores add up. Otherwise they meet at small tables, for points. */
export function isDuplicate({ sameDice }: Engine): boolean {
  return sameDice !== undefined;
}

export function holdsTournaments(engine: Engine): boolean {
  return isDuplicate(engine) || engine.sameCourse !== undefined;
}

/** What a round counts for someone who does not play it: no points, or the score of a game given up at once. */
export function absentScore(engine: Engine, options: object): number {
  if (!isDuplicate(engine)) return 0;
  const state = firstState(engine, { seed: '', options, seats: 1 });
  return engine.outcome(engine.leave(state, 0, seededDice('', 0)))?.finishes[0]?.score ?? 0;
}

/** What a game that is over adds to a seat's total. One that was cut short is a draw among those still in it. */
export function scoreAt(
  engine: Engine,
  options: object,
  session: Session | undefined,
  seat: Seat,
): number {
  const finishes = (session?.state && engine.outcome(session.state)?.finishes) ?? [];
  const own = finishes.find((finish) => finish.seat === seat);
  const stayed = session?.seats[seat]?.departure === null;
  if (isDuplicate(engine)) return own?.score ?? (stayed ? 0 : absentScore(engine, options));
  if (!stayed) return 0;
  if (own === undefined) return TABLE_POINTS / 2;
  const rivals = finishes.filter((finish) => finish !== own);
  const beaten = sum(rivals.map(({ place }) => (1 + Math.sign(place - own.place)) / 2));
  return (TABLE_POINTS * beaten) / rivals.length;
}

/** The score of a seat that has been given up, before its game is over. */
export function forfeitAt(engine: Engine, options: object, session: Session, seat: Seat): number {
  if (!isDuplicate(engine)) return 0;
  let { state } = session;
  for (const [other, { departure }] of session.seats.entries())
    if (state && departure === null && !engine.outcome(state))
      state = engine.leave(state, other, seededDice('', 0));
  return scoreAt(engine, options, { ...session, state }, seat);
}

/** After so many rounds, best first. A tie goes to the better last round, and so on backwards; failing that, it stands. */
export function placingsAfter(
  engine: Engine,
  { options }: Tournament,
  entrants: readonly Entrant[],
  seatings: readonly Seating[],
  rounds: number,
): Placing[] {
  const absent = absentScore(engine, options);
  const sign = isDuplicate(engine) ? signOf(engine.bestScore) : -1;
  const byRound = new Map(
    seatings.map(({ entrant, round, score }) => [`${entrant} ${round}`, score]),
  );
  const tallies = entrants.map((entrant) => {
    const scores = range(rounds).map(
      (round) => byRound.get(`${entrant.number} ${round + 1}`) ?? null,
    );
    const counted = scores.map((score) => score ?? absent);
    return { entrant, scores, total: sum(counted), order: [sum(counted), ...counted.reverse()] };
  });
  const compare = (a: { order: number[] }, b: { order: number[] }): number =>
    sign * (a.order.map((score, index) => score - itemAt(b.order, index)).find(Boolean) ?? 0);
  const sorted = tallies.toSorted(compare);
  return sorted.map(({ order, ...tally }) => ({
    ...tally,
    place: 1 + sorted.findIndex((other) => compare(other, { order }) === 0),
  }));
}

/** How many rounds are in the standings. */
export function roundsPlayed({ status, round }: Tournament, seatings: readonly Seating[]): number {
  const isUnderWay = status === 'playing' || seatings.some(({ score }) => score === null);
  return isUnderWay ? round - 1 : round;
}
