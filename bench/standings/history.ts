import { DAY, dayOf } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { DEFAULT_MAP } from '../../src/games/america/maps/maps.js';
import { openLobby } from '../../src/sessions/lobby.js';
import { occupantFor, type Person } from '../../src/sessions/people.js';
import { countGame } from '../../src/standings/counting.js';
import type { Store } from '../../src/store/store.js';

/** A Sunday, so that the six days before it are in the same week and month. */
export const NOW = Date.UTC(2026, 10, 15, 12);
export const CONTEST = {
  kind: americaEngine.kind,
  bestScore: americaEngine.bestScore,
  map: DEFAULT_MAP.id,
};

export interface MadeUpGame {
  readonly guildId: string;
  readonly players: readonly number[];
  /** Set on a daily challenge. */
  readonly daysAgo?: number;
}

/** As long as Discord's. */
export function snowflake(number: number): string {
  return `1${`${number}`.padStart(18, '0')}`;
}

/** Stores a finished game with made-up scores, and counts it as the bot does. */
export function record(store: Store, number: number, game: MadeUpGame): void {
  const { kind, map } = CONTEST;
  const people = game.players.map(personOf);
  const daily = game.daysAgo !== undefined;
  const finishedAt = NOW - (game.daysAgo ?? 0) * DAY;
  const guildId = daily ? null : game.guildId;
  const setup = { kind, options: {}, pace: 'untimed' } as const;
  const lobby = openLobby(americaEngine, setup, { guildId, channelId: null }, personOf(0), NOW);
  const gameId = snowflake(number);
  store.games.save({
    ...lobby,
    id: gameId,
    status: 'finished',
    seats: people.map(occupantFor),
    day: daily ? dayOf(finishedAt) : null,
  });
  store.tableMessages.markShown(gameId, null, lobby.revision);
  const scores = people.map((_, seat) => 5 + ((number * (7 + 4 * seat)) % 29));
  for (const [seat, { userId, name }] of people.entries()) {
    const score = scores[seat] ?? 0;
    if (daily) store.dailies.enter(game.guildId, gameId, name);
    store.results.add({
      ...{ gameId, seat, kind, guildId, userId, name, score, map, finishedAt, options: {} },
      place: 1 + scores.filter((other) => other < score).length,
      ending: 'finished',
      assisted: false,
      weight: daily ? 'nothing' : 'score',
      humans: people.length,
    });
  }
  countGame(store, gameId, CONTEST.bestScore, []);
}

function personOf(number: number): Person {
  return { userId: snowflake(number), name: `Player ${number}`, username: `player${number}` };
}
