import { makeSeed } from '../engine/dice.js';
import { firstState } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import { DAY, dayOf } from '../engine/time.js';
import type { Session } from '../store/games/session.js';
import type { Store } from '../store/store.js';
import type { Changes } from './changes.js';
import { openLobby } from './lobby.js';
import type { Person, Place } from './people.js';
import type { SessionRuling } from './refusals.js';
import { abandon } from './time/abandon.js';
import { expiryOf } from './time/clock.js';

/** One solo game a day for each person, with the same dice for all. It holds no channel. */
export class Dailies {
  constructor(
    private readonly store: Store,
    private readonly changes: Changes,
  ) {}

  /** The person's challenge, begun if need be, and entered on the board of this place's server. */
  open(kind: string, options: object, place: Place, person: Person): SessionRuling {
    return this.changes.transaction(() => {
      const last = this.gameOn(kind, this.today() - 1, person.userId);
      if (last?.status === 'playing' && this.changes.now() >= expiryOf(last))
        this.changes.change(last.id, 'bot', abandon);

      const own = this.current(kind, person.userId);
      const ruling = own ? accept(own) : this.begin(kind, options, person);
      if (ruling.ok && place.guildId !== null)
        this.store.dailies.enter(place.guildId, ruling.value.id, person.name);
      return ruling;
    });
  }

  /** Yesterday's while they are still playing it past midnight, and otherwise today's. */
  current(kind: string, userId: string): Session | undefined {
    const last = this.gameOn(kind, this.today() - 1, userId);
    return last?.status === 'playing' ? last : this.gameOn(kind, this.today(), userId);
  }

  /** Someone's challenge as another may see it: in a server that it was opened in, with no spoiler. */
  seenBy(viewerId: string, { guildId }: Place, kind: string, userId: string): SessionRuling {
    const session = this.current(kind, userId);
    if (session === undefined) return refuse({ reason: 'noGame' });
    if (viewerId === userId) return accept(session);
    const name = guildId === null ? undefined : this.store.dailies.nameIn(guildId, session.id);
    if (name === undefined) return refuse({ reason: 'noGame' });
    if (this.gameOn(kind, session.day ?? 0, viewerId)?.status !== 'finished')
      return refuse({ reason: 'spoiler' });
    return accept({ ...session, seats: session.seats.map((seat) => ({ ...seat, name })) });
  }

  private begin(kind: string, options: object, person: Person): SessionRuling {
    const { dailies } = this.store;
    const challenge = { kind, day: this.today() };
    if (dailies.attemptOf(challenge, person.userId))
      return refuse({ reason: 'attemptUsed', nextAt: (challenge.day + 1) * DAY });

    const engine = this.changes.engineFor(kind);
    const seed = dailies.ensureSeed(challenge, makeSeed());
    const nowhere = { guildId: null, channelId: null };
    const session = this.changes.add({
      ...openLobby(engine, { kind, options, pace: 'untimed' }, nowhere, person, this.changes.now()),
      day: challenge.day,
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

  private today(): number {
    return dayOf(this.changes.now());
  }
}
