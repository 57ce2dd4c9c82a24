import { makeId } from '../../engine/dice.js';
import type { Ruling } from '../../engine/ruling.js';
import { accept, refuse } from '../../engine/ruling.js';
import { DAY } from '../../engine/time.js';
import type { Person } from '../../sessions/people.js';
import type { Sessions } from '../../sessions/sessions.js';
import type { Entrant, Seating, Tournament } from '../../store/events/tournaments.js';
import type { Store } from '../../store/store.js';
import { forfeitAt } from './scoring.js';

export const MOST_ENTRANTS = 128;
export const MOST_ROUNDS = 7;
const MOST_OPEN = 5;
const ENTRIES_OPEN_FOR = 14 * DAY;

export type TournamentRefusal =
  | 'channelHasOne'
  | 'tooManyOpen'
  | 'over'
  | 'full'
  | 'lastRound'
  | 'alreadyIn'
  | 'notIn'
  | 'tooFew'
  | 'alreadyBegun';
export type TournamentRuling = Ruling<Tournament, TournamentRefusal>;
export type Terms = Omit<Tournament, 'id' | 'status' | 'round' | 'dueAt' | 'createdAt'>;

export function isOpen({ status }: Tournament): boolean {
  return status !== 'finished' && status !== 'cancelled';
}

/** What people do to a tournament. Once begun, its rounds run by themselves. */
export class Entries {
  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly now: () => number,
  ) {}

  create(terms: Terms): TournamentRuling {
    const { tournaments, posts } = this.store;
    return this.sessions.transaction(() => {
      const open = tournaments.latestIn(terms.guildId, MOST_OPEN).filter(isOpen);
      if (open.some(({ channelId }) => channelId === terms.channelId))
        return refuse('channelHasOne');
      if (open.length === MOST_OPEN) return refuse('tooManyOpen');
      const [id, now] = [makeId(), this.now()];
      const created: Tournament = {
        ...terms,
        id,
        status: 'entering',
        round: 0,
        dueAt: now + ENTRIES_OPEN_FOR,
        createdAt: now,
      };
      tournaments.save(created);
      posts.add({ kind: 'tournament', subject: id }, created, now);
      return accept(created);
    });
  }

  /** Until the last round has begun. Rounds that someone has missed count as sat out. */
  join(id: string, { userId, name, username }: Person): TournamentRuling {
    return this.change(id, (tournament, entrants) => {
      const own = entrants.find((entrant) => entrant.userId === userId);
      const forfeit = own && this.forfeitOf(tournament, own);
      if (own && !own.withdrawn && !forfeit) return refuse('alreadyIn');
      if (tournament.round === tournament.rounds) return refuse('lastRound');
      if (!own && entrants.length >= MOST_ENTRANTS) return refuse('full');
      // Scored now, it does not withdraw them again when its game ends.
      if (forfeit) this.store.tournaments.saveSeating(id, forfeit);
      const number = own?.number ?? (entrants.at(-1)?.number ?? 0) + 1;
      this.store.tournaments.saveEntrant(id, { number, userId, name, username, withdrawn: false });
      return accept(tournament);
    });
  }

  /** It gives up their seat in the round that is being played, too. */
  leave(id: string, userId: string): TournamentRuling {
    const { tournaments } = this.store;
    return this.change(id, (tournament, entrants) => {
      const own = entrants.find((entrant) => entrant.userId === userId);
      if (!own || own.withdrawn) return refuse('notIn');
      const last = tournaments.seatings(id).findLast(({ entrant }) => entrant === own.number);
      if (last) this.sessions.leave(last.gameId, userId);
      if (last) tournaments.saveEntrant(id, { ...own, withdrawn: true });
      else tournaments.removeEntrant(id, own.number);
      return accept(tournament);
    });
  }

  begin(id: string): TournamentRuling {
    return this.change(id, (tournament, entrants) => {
      if (tournament.status !== 'entering') return refuse('alreadyBegun');
      return entrants.length < 2
        ? refuse('tooFew')
        : accept({ ...tournament, status: 'resting', dueAt: this.now() });
    });
  }

  cancel(id: string): TournamentRuling {
    return this.change(id, (tournament) => {
      for (const gameId of new Set(this.store.tournaments.seatings(id).map(({ gameId }) => gameId)))
        this.sessions.close(gameId);
      return accept({ ...tournament, status: 'cancelled', dueAt: null });
    });
  }

  /** The seat that they have left or lost in the round that is being played, with its score. */
  private forfeitOf({ id, kind, options }: Tournament, { number }: Entrant): Seating | undefined {
    const seating = this.store.tournaments
      .seatings(id)
      .find(({ entrant, score }) => entrant === number && score === null);
    const session = seating && this.sessions.byId(seating.gameId);
    if (!seating || !session?.seats[seating.seat]?.departure) return undefined;
    const score = forfeitAt(this.sessions.engineFor(kind), options, session, seating.seat);
    return { ...seating, score };
  }

  private change(
    id: string,
    judge: (tournament: Tournament, entrants: readonly Entrant[]) => TournamentRuling,
  ): TournamentRuling {
    const { tournaments, posts } = this.store;
    return this.sessions.transaction(() => {
      const before = tournaments.byId(id);
      if (before === undefined || !isOpen(before)) return refuse('over');
      const ruling = judge(before, tournaments.entrants(id));
      if (!ruling.ok) return ruling;
      if (ruling.value !== before) tournaments.save(ruling.value);
      posts.touch({ kind: 'tournament', subject: id }, this.now());
      return ruling;
    });
  }
}
