import type { Call, Request, Services } from '../../src/discord/command.js';
import type { Seat } from '../../src/engine/engine.js';
import { statesOf } from '../../src/engine/log.js';
import type { Ruling } from '../../src/engine/ruling.js';
import { accept, refuse } from '../../src/engine/ruling.js';
import { DAY } from '../../src/engine/time.js';
import type { Translate } from '../../src/locale/translate.js';
import type { PlayedGame } from '../../src/screens/past/history.js';
import { nameInList } from '../../src/screens/past/history.js';
import type { PastGame } from '../../src/screens/presentation.js';
import { gameOf, viewerAt } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { underName } from '../../src/sessions/dailies.js';
import { seatEverHeld } from '../../src/sessions/people.js';
import { circleOf, zoneOf } from '../../src/standings/periods.js';
import type { Finished } from '../../src/store/games/history.js';
import type { Session } from '../../src/store/games/session.js';

const MOST_SUGGESTED = 25;

/** The finished games of this place that the actor may see, the latest first. */
export function historyFor(request: Request, playerId?: string): Finished[] {
  const {
    store,
    place: { guildId },
    actor,
  } = request;
  const all =
    guildId !== null && playerId === undefined
      ? store.history.ofGuild(guildId)
      : store.history.ofPerson(guildId, guildId === null ? actor.userId : (playerId ?? ''));
  const spoils = spoilsFor(request);
  return all.filter((game) => (guildId === null || isInSight(request, game)) && !spoils(game));
}

/** Whoever had a seat may see a game anywhere. Others must be where it was played. */
export function watchable(request: Request, id: string): Ruling<Session, string> {
  const { t, sessions, actor } = request;
  const session = sessions.byId(id);
  if (session?.status !== 'finished') return refuse(t('history-unknown'));
  const isOwn = seatEverHeld(session, actor.userId) !== null;
  if (!isOwn && !isInSight(request, session)) return refuse(t('history-unknown'));
  if (spoilsFor(request)(session)) return refuse(t('history-spoiler'));
  return accept(isOwn ? session : asKnownHere(request, session));
}

/** Whether anyone at all may yet play its dice. */
export function isStillPlayed({ store, now }: Request, game: Finished): boolean {
  // Two days on, its date is over in every zone.
  return game.day === null ? store.history.isStillDealt(game) : now() < (game.day + 2) * DAY;
}

export function suggestGames(call: Call, games: readonly Finished[]): Choice[] {
  const { t, store, place, actor } = call;
  const zone = zoneOf(store, circleOf(place.guildId, actor.userId));
  const sought = (call.text('match') ?? '').toLowerCase();
  return playedGames(call, games.slice(0, MOST_SUGGESTED))
    .map((played) => ({ name: nameInList(t, played, zone), value: played.session.id }))
    .filter(({ name }) => name.toLowerCase().includes(sought));
}

export function playedGames(request: Request, games: readonly Finished[]): PlayedGame[] {
  return games.flatMap(({ id, kind }) => {
    const session = request.sessions.byId(id);
    return session
      ? { game: gameOf(request.games, kind), session: asKnownHere(request, session) }
      : [];
  });
}

export function pastGameOf<Held extends Seat | null>(
  { store, games }: Services,
  session: Session,
  seat: Held,
  t: Translate,
): PastGame & { readonly viewer: { readonly seat: Held } } {
  const { engine } = gameOf(games, session.kind);
  const { id, state, seats, updatedAt } = session;
  if (state === null) throw new Error(`Game ${id} has not begun`);
  const log = store.games.log(id);
  return {
    viewer: { ...viewerAt(engine, session, seat, t), seat },
    state,
    log,
    endedAt: updatedAt,
    *states() {
      const states: object[] = [];
      for (const next of statesOf(engine, { ...session, seats: seats.length }, log)) {
        states.push(next);
        yield;
      }
      return states;
    },
  };
}

function isInSight({ store, place, canSee }: Request, game: Finished): boolean {
  const { id, day, channelId, cardChannelId } = game;
  if (day !== null)
    return place.guildId !== null && store.dailies.nameIn(place.guildId, id) !== undefined;
  // A game's own thread is public, and the bot forgets it once it is archived.
  return [channelId, cardChannelId].some((channel) => channel !== null && canSee(channel));
}

/** Tells whether a game would show the actor dice that they may still play. */
function spoilsFor(request: Request): (game: Finished) => boolean {
  const {
    store,
    actor: { userId },
  } = request;
  const open = new Set(store.history.seedsOpenTo(userId));
  return (game) => {
    const { kind, day, seed } = game;
    if (open.has(seed)) return true;
    if (day !== null)
      return isStillPlayed(request, game) && !store.dailies.attemptOf({ kind, day }, userId);
    return isStillPlayed(request, game) && !store.history.hasSeat(game.id, userId);
  };
}

function asKnownHere({ store, place: { guildId } }: Request, session: Session): Session {
  const name = guildId === null ? undefined : store.dailies.nameIn(guildId, session.id);
  return name ? underName(session, name) : session;
}
