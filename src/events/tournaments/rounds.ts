import { makeSeed, seededDice, shuffle } from '../../engine/dice.js';
import { range } from '../../engine/lists.js';
import { MINUTE } from '../../engine/time.js';
import type { Sessions } from '../../sessions/sessions.js';
import type { Entrant, Tournament } from '../../store/events/tournaments.js';
import type { Session } from '../../store/games/session.js';
import { isOver } from '../../store/games/session.js';
import { isStorageFault } from '../../store/sqlite/database.js';
import type { Store } from '../../store/store.js';
import { isDuplicate, placingsAfter, scoreAt } from './scoring.js';
import { seatByStanding } from './seating.js';

/** Time to look at the standings, and for a no-show to come back. */
export const REST = MINUTE;
/** A longer message would go into an embed, where a mention pings nobody. */
export const PINGS_PER_POST = 60;
/** A large table's further pings wait for its thread, so that they can link to it. */
export const CALL_DELAY = 3000;

/** Runs the rounds of the tournaments that are due. */
export class Rounds {
  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly now: () => number,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** One at a time, since a round of 32 tables takes a while to seat. */
  attendToDue(): void {
    const { tournaments, posts } = this.store;
    const [due] = tournaments.due(this.now(), 1);
    if (due === undefined) return;
    try {
      this.sessions.transaction(() => {
        const after = this.next(due);
        tournaments.save(after);
        if (after.status !== due.status)
          posts.touch({ kind: 'tournament', subject: due.id }, this.now());
      });
    } catch (error) {
      if (isStorageFault(error)) throw error;
      this.onError(error);
      tournaments.save({ ...due, dueAt: this.now() + MINUTE });
    }
  }

  private next(tournament: Tournament): Tournament {
    if (tournament.status === 'entering')
      return { ...tournament, status: 'cancelled', dueAt: null };
    if (tournament.status === 'playing') return this.score(tournament);
    const present = this.store.tournaments
      .entrants(tournament.id)
      .filter(({ withdrawn }) => !withdrawn);
    if (present.length >= 2) return this.seat(tournament, present);
    return tournament.round === 0
      ? { ...tournament, status: 'cancelled', dueAt: null }
      : this.finish(tournament);
  }

  private seat(before: Tournament, present: readonly Entrant[]): Tournament {
    const { tournaments, posts } = this.store;
    const tournament: Tournament = {
      ...before,
      status: 'playing',
      round: before.round + 1,
      dueAt: null,
    };
    const { id, round, kind } = tournament;
    const engine = this.sessions.engineFor(kind);
    const dice = seededDice(makeSeed(), 'seating');
    const options = engine.sameCourse?.(tournament.options, dice) ?? tournament.options;
    const byNumber = new Map(present.map((entrant) => [entrant.number, entrant]));
    const tables = isDuplicate(engine)
      ? [[...byNumber.keys()]]
      : this.smallTables(before, shuffle(present, dice));

    for (const table of tables.map((numbers) => shuffle(numbers, dice))) {
      const people = table
        .flatMap((number) => byNumber.get(number) ?? [])
        .map((one) => ({ ...one, userId: one.userId ?? '' }));
      const gameId = this.sessions.hosting.openForTournament(tournament, options, people);
      for (const [seat, entrant] of table.entries())
        tournaments.saveSeating(id, { round, entrant, gameId, seat, score: null });
      // The table's card pings the first of them.
      for (const page of range(Math.ceil(table.length / PINGS_PER_POST)).slice(1))
        posts.add(
          { kind: 'call', subject: `${gameId}:${page}` },
          tournament,
          this.now() + CALL_DELAY,
        );
    }
    return tournament;
  }

  private smallTables(tournament: Tournament, present: readonly Entrant[]): number[][] {
    const seatings = this.store.tournaments.seatings(tournament.id);
    const engine = this.sessions.engineFor(tournament.kind);
    const ranked = placingsAfter(engine, tournament, present, seatings, tournament.round).map(
      ({ entrant }) => entrant.number,
    );
    const games = new Map(
      ranked.map((number) => [
        number,
        seatings.filter(({ entrant }) => entrant === number).map(({ gameId }) => gameId),
      ]),
    );
    return seatByStanding(
      ranked,
      (a, b) => games.get(a)?.filter((gameId) => games.get(b)?.includes(gameId)).length ?? 0,
    );
  }

  private score(tournament: Tournament): Tournament {
    const { tournaments, posts } = this.store;
    const { id, kind, options, round, rounds } = tournament;
    const engine = this.sessions.engineFor(kind);
    const entrants = tournaments.entrants(id);
    const unscored = tournaments.seatings(id).filter(({ score }) => score === null);
    const games = [...new Set(unscored.map(({ gameId }) => gameId))].map((gameId) => ({
      gameId,
      session: this.closedIfDone(gameId),
    }));
    const over = games.filter(({ session }) => session === undefined || isOver(session));
    for (const { gameId, session } of over) {
      for (const seating of unscored.filter((one) => one.gameId === gameId)) {
        tournaments.saveSeating(id, {
          ...seating,
          score: scoreAt(engine, options, session, seating.seat),
        });
        const entrant = entrants.find(({ number }) => number === seating.entrant);
        if (entrant && session?.seats[seating.seat]?.departure)
          tournaments.saveEntrant(id, { ...entrant, withdrawn: true });
      }
    }
    if (over.length < games.length) return { ...tournament, dueAt: null };
    if (!this.hadAThread(tournament)) return { ...tournament, status: 'cancelled', dueAt: null };
    if (round === rounds) return this.finish(tournament);
    posts.add({ kind: 'round', subject: `${id}:${round}` }, tournament, this.now());
    return { ...tournament, status: 'resting', dueAt: this.now() + REST };
  }

  /** A round at everyone's own pace has no host to close it. */
  private closedIfDone(gameId: string): Session | undefined {
    if (this.sessions.maintenance.repair(gameId) === 'closed') return undefined;
    this.sessions.closeEarly(gameId, { userId: '', moderator: true });
    return this.sessions.byId(gameId);
  }

  /** False if Discord has refused every table of the round its thread, as it will those of the next. */
  private hadAThread({ id, round }: Tournament): boolean {
    const { tournaments, tableMessages } = this.store;
    return tournaments
      .seatings(id)
      .some((one) => one.round === round && tableMessages.channelOf(one.gameId) !== null);
  }

  private finish(tournament: Tournament): Tournament {
    const { tournaments, posts } = this.store;
    const { id, kind, round } = tournament;
    const engine = this.sessions.engineFor(kind);
    const placings = placingsAfter(
      engine,
      tournament,
      tournaments.entrants(id),
      tournaments.seatings(id),
      round,
    );
    const winners = placings.filter(({ place }) => place === 1);
    if (winners.length < placings.length)
      for (const { entrant } of winners) tournaments.setChampion(id, entrant.number);
    posts.add({ kind: 'round', subject: `${id}:end` }, tournament, this.now());
    return { ...tournament, status: 'finished', dueAt: null };
  }
}
