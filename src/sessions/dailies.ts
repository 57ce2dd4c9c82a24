import { dayIn, timeIn } from '../engine/calendar.js';
import { makeSeed } from '../engine/dice.js';
import { firstState } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import { circleOf, zoneOf } from '../standings/periods.js';
import type { Challenge } from '../store/games/dailies.js';
import type { Session } from '../store/games/session.js';
import { dailyPost } from '../store/posts.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { openLobby } from './lobby.js';
import type { Person, Place } from './people.js';
import type { SessionRuling } from './refusals.js';
import { abandon } from './time/abandon.js';
import { expiryOf, midnightOf } from './time/clock.js';

/** One solo game a day for each person, with the same dice for all. It holds no channel. */
export class Dailies {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  /** The person's challenge, begun if need be, and entered on the board of this place's server. */
  open(kind: string, options: object, place: Place, person: Person): SessionRuling {
    const { store, changes } = this;
    return changes.transaction(() => {
      const { today, midnight } = this.dateIn(place, person.userId);
      const last = this.gameOn(kind, today - 1, person.userId);
      if (last?.status === 'playing' && changes.now() >= expiryOf(last))
        changes.change(last.id, 'bot', abandon);
      const own = this.current(kind, place, person.userId);
      const ruling = own
        ? accept(own)
        : this.begin({ kind, day: today }, options, person, midnight);
      if (!ruling.ok) return ruling;
      const { id, day, status, createdAt } = ruling.value;
      if (place.guildId !== null) {
        store.dailies.enter(place.guildId, id, person.name);
        if (status === 'finished')
          store.posts.touch(dailyPost(place.guildId, day ?? today), changes.now());
      }
      // Begun further east, it lasts as long as the date does here.
      if (status !== 'playing' || day !== today || midnightOf(ruling.value) >= midnight)
        return ruling;
      return changes.change(id, 'bot', (_, session) =>
        accept({ session: { ...session, timeLimit: midnight - createdAt } }),
      );
    });
  }

  /** Yesterday's while they are still playing it past its midnight, and otherwise that of the date in this place. */
  current(kind: string, place: Place, userId: string): Session | undefined {
    const { today } = this.dateIn(place, userId);
    const last = this.gameOn(kind, today - 1, userId);
    const isOvertime = last?.status === 'playing' && this.changes.now() >= midnightOf(last);
    return isOvertime ? last : this.gameOn(kind, today, userId);
  }

  /** Someone's challenge as another may see it: in a server that it was opened in, with no spoiler. */
  seenBy(viewerId: string, place: Place, kind: string, userId: string): SessionRuling {
    const { guildId } = place;
    const session = this.current(kind, place, userId);
    if (session === undefined) return refuse({ reason: 'noGame' });
    if (viewerId === userId) return accept(session);
    const name = guildId === null ? undefined : this.store.dailies.nameIn(guildId, session.id);
    if (name === undefined) return refuse({ reason: 'noGame' });
    if (this.gameOn(kind, session.day ?? 0, viewerId)?.status !== 'finished')
      return refuse({ reason: 'spoiler' });
    return accept(underName(session, name));
  }

  private begin(
    challenge: Challenge,
    options: object,
    person: Person,
    midnight: number,
  ): SessionRuling {
    const { dailies } = this.store;
    const [{ kind }, now] = [challenge, this.changes.now()];
    if (dailies.attemptOf(challenge, person.userId))
      return refuse({ reason: 'attemptUsed', nextAt: midnight });

    const engine = this.changes.engineFor(kind);
    const seed = dailies.ensureSeed(challenge, makeSeed());
    const nowhere = { guildId: null, channelId: null };
    const session = this.changes.add({
      ...openLobby(engine, { kind, options, pace: 'untimed' }, nowhere, person, now),
      day: challenge.day,
      timeLimit: midnight - now,
      seed,
      status: 'playing',
      state: firstState(engine, { seed, options, seats: 1 }),
    });
    dailies.addAttempt(challenge, person.userId, session.id);
    return accept(session);
  }

  private gameOn(kind: string, day: number, userId: string): Session | undefined {
    const gameId = this.store.dailies.attemptOf({ kind, day }, userId)?.gameId;
    return gameId ? this.store.games.byId(gameId) : undefined;
  }

  private dateIn({ guildId }: Place, userId: string): { today: number; midnight: number } {
    const zone = zoneOf(this.store, circleOf(guildId, userId));
    const today = dayIn(zone, this.changes.now());
    return { today, midnight: timeIn(zone, today + 1) };
  }
}

/** A daily challenge goes by the name that its player has in each server. */
export function underName(session: Session, name: string): Session {
  return { ...session, seats: session.seats.map((seat) => ({ ...seat, name })) };
}
