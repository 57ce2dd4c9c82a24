import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { rank } from '../../src/engine/places.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { americaPresentation } from '../../src/games/america/presentation.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { golfPresentation } from '../../src/games/golf/presentation.js';
import { openLobby } from '../../src/sessions/lobby.js';
import { occupantFor } from '../../src/sessions/people.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { recordResults } from '../../src/standings/counting.js';
import { leaderboard } from '../../src/standings/leaderboard.js';
import { statsOf } from '../../src/standings/stats.js';
import { Store } from '../../src/store/store.js';
import { tempFolder } from '../support/bot.js';

export const AMERICA = { engine: americaEngine, presentation: americaPresentation };
export const GOLF = { engine: golfEngine, presentation: golfPresentation };
export const USA = { map: 'usa', powers: 'all', confirm: false };
export const PLACE = { guildId: 'server', channelId: 'channel' };

export const as = (name: string) => ({ userId: name, name, username: name, moderator: false });

/** Records a game that ended with these scores. A score may come with how its seat differed. */
export function script(store: Store, scores: object, given = {}) {
  const { guildId, map, at, options } = {
    ...PLACE,
    map: 'usa',
    at: Date.now(),
    options: USA,
    ...given,
  };
  const seats = Object.entries(scores).map(([name, seat]) => ({
    ...occupantFor(as(name)),
    ...(typeof seat === 'number' ? { score: seat } : seat),
  }));
  const finishes = rank(
    seats.map(({ score, departure }, seat) => ({ seat, score, tieBreak: 0, left: !!departure })),
    'lowest',
  );
  const setup = { kind: 'america', options, pace: 'untimed' };
  // A game with neither a table nor a card is private, and one with a table would have it posted.
  const venue = { guildId, channelId: null, cardChannelId: PLACE.channelId };
  const lobby = openLobby(americaEngine, setup, venue, as('host'), at);
  const session = { ...lobby, seats, state: {}, status: 'finished' };
  store.transaction(() => {
    store.games.save(session);
    recordResults(store, { ...americaEngine, outcome: () => ({ map, finishes }) }, session);
  });
  return session.id;
}

export function openSeason(path = join(tempFolder(), 'db')) {
  const store = new Store(path);
  onTestFinished(() => store.close());
  const clock = { now: Date.parse('2026-11-11T12:00Z') };
  const sessions = new Sessions(store, [americaEngine, golfEngine], () => clock.now);
  const about = { circle: { guildId: 'server' }, kind: 'america', bestScore: 'lowest', map: 'usa' };
  const page = (board: string, query = {}) =>
    leaderboard(
      store,
      { ...about, board, period: 'all', page: 0, callerId: '', ...query },
      clock.now,
    );
  const board = (name: string, query = {}) => page(name, query).standings;
  return {
    store,
    sessions,
    clock,
    page,
    board,
    names: (name: string, query = {}) => board(name, query).map(({ name }) => name),
    totals: (userId: string, query = {}) => page('wins', { ...query, callerId: userId }).own,
    stats: (userId: string, query = {}) =>
      statsOf(store, { ...about, userId, maps: ['usa'], ...query }, clock.now),
    game: (scores: object, given = {}) => script(store, scores, { at: ++clock.now, ...given }),
    /** A real game, begun. */
    begin(kind: string, options: object, host: string, ...guests: string[]): string {
      const { id } = sessions.hosting.open({ kind, options, pace: 'live' }, PLACE, as(host)).value;
      for (const guest of guests) sessions.join(id, as(guest));
      sessions.begin(id, as(host));
      return id;
    },
    /** Makes plain moves until the game is over, or `until` holds. */
    play(id: string, until = (_session) => false) {
      return store.transaction(() => {
        let session = sessions.byId(id);
        const engine = session.kind === 'golf' ? golfEngine : americaEngine;
        while (session.status === 'playing' && !until(session)) {
          const [seat] = engine.awaited(session.state).seats;
          const move = engine.plainMove(engine.view(session.state, seat));
          session = sessions.play(id, session.seats[seat].userId, move).value;
        }
        return session;
      });
    },
  };
}
