import type { BestScore, Engine, Finish, Merit } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import type { Session } from '../store/games/session.js';
import type { Result, SeatResult } from '../store/standings/results.js';
import type { Period } from '../store/standings/totals.js';
import type { Store } from '../store/store.js';
import { countOnTime, isPrivate, isWalkover, onTimePeople } from './contenders.js';
import { circleOf, startOf, todayIn } from './periods.js';
import { rateGame, ratingOf } from './ratings.js';
import { noTotals, withRating, withResult } from './totals.js';

const PERIODS: readonly Period[] = ['all', 'month', 'week'];
const GAMES_PER_BATCH = 100;

type Entry = SeatResult & Pick<Merit, 'feats'>;

/** Adds a game's stored results to the standings. Each period has totals and ratings of its own. */
export function countGame(
  store: Store,
  gameId: string,
  bestScore: BestScore,
  merits: readonly Merit[],
): void {
  if (store.sanctions.isStruck(gameId)) return;
  const entries = store.results
    .ofPeopleIn(gameId)
    .filter(({ guildId, userId }) => !store.sanctions.isBanned(guildId, userId))
    .map((result): Entry => {
      const { penalty = 0, feats = {} } = merits[result.seat] ?? {};
      return { ...result, score: result.score + penalty, feats };
    });
  if (entries.some(({ weight }) => weight === 'nothing')) return;
  for (const period of PERIODS) countIn(store, period, bestScore, entries);
}

/** Counts some of the games that wait for it, after a migration or a sanction. True while more remain. */
export function countEarlierGames(store: Store, engines: readonly Engine[]): boolean {
  if (!store.standings.hasUncounted()) return false;
  return store.transaction(() => {
    for (let counted = 0; counted < GAMES_PER_BATCH; counted++) {
      const gameId = store.standings.takeUncounted();
      if (gameId === undefined) return false;
      const kind = store.results.ofPeopleIn(gameId)[0]?.kind;
      const engine = engines.find((candidate) => candidate.kind === kind);
      if (engine) countGame(store, gameId, engine.bestScore, storedMerits(store, engine, gameId));
    }
    return true;
  });
}

function countIn(
  store: Store,
  period: Period,
  bestScore: BestScore,
  entries: readonly Entry[],
): void {
  // Someone who has had their data erased is rated as a newcomer, so that the others' game counts.
  const players = entries.map((entry) => {
    const { guildId, kind, map, finishedAt } = entry;
    const userId = entry.userId ?? '';
    // Outside a server each player has a circle of their own.
    const circle = circleOf(guildId, userId);
    const scope = {
      circle,
      kind,
      bestScore,
      map,
      period,
      since: startOf(period, todayIn(store, circle, finishedAt)),
    };
    return { entry, scope, before: store.standings.of(scope, userId) ?? noTotals(userId) };
  });
  const contenders = players.map(({ entry, before }) => ({
    skill: before,
    place: entry.place,
    forfeits: entry.assisted || entry.ending !== 'finished',
    leftEarly: entry.leftEarly,
  }));
  const ratings = rateGame(contenders);

  for (const [index, { entry, scope, before }] of players.entries()) {
    if (entry.userId === null) continue;
    const rated = ratings[index];
    const counted = withResult(before, entry, scope.bestScore, rated !== undefined);
    const after = rated ? withRating(counted, rated) : counted;
    store.standings.save(scope, after);
    if (scope.period !== 'all') continue;
    const change = rated && {
      before: ratingOf(before),
      after: ratingOf(after),
      provisional: after.provisional,
    };
    store.results.markCounted(entry, after.games, change);
  }
}

// A damaged game must not stop the bot from starting: its results count without its feats.
function storedMerits(store: Store, engine: Engine, gameId: string): readonly Merit[] {
  try {
    const session = store.games.byId(gameId);
    return (session?.state && engine.merits?.(session.state)) ?? [];
  } catch {
    return [];
  }
}

export function recordResults(store: Store, engine: Engine, session: Session): void {
  const course = session.state && engine.outcome(session.state)?.course;
  for (const result of resultsOf(engine, session)) store.results.add(result, course);
  // Ratings depend on the order of games, so it waits behind those that are being recounted.
  if (store.standings.isRecounting(session.guildId)) store.standings.addUncounted(session.id);
  else
    countGame(
      store,
      session.id,
      engine.bestScore,
      (session.state && engine.merits?.(session.state)) ?? [],
    );
}

/** None until the game is over. */
function resultsOf(engine: Engine, session: Session): Result[] {
  const outcome = session.state && engine.outcome(session.state);
  if (outcome === null) return [];
  const humans = onTimePeople(session).length;
  const weight = isPrivate(session)
    ? 'nothing'
    : engine.weight(session.options, countOnTime(session));
  // At their own pace, those who stayed have played their whole sheet whoever else left.
  const cutShort = isWalkover(session) && session.pace !== 'own';
  return outcome.finishes.map(({ seat, place, score }) => {
    const { userId, name, departure, assisted, playedOut, late } = itemAt(session.seats, seat);
    const unscored = (playedOut || (cutShort && !departure)) && weight === 'score';
    return {
      gameId: session.id,
      seat,
      kind: session.kind,
      guildId: session.guildId,
      userId,
      name,
      place,
      // The daily board reads results as they are, and the others add the penalty as they count.
      score: session.day === null ? score : scoreWithPenalty(engine, session, { seat, score }),
      map: outcome.map,
      options: session.options,
      ending: departure ?? 'finished',
      assisted,
      weight: late ? 'nothing' : unscored ? 'place' : weight,
      humans,
      finishedAt: session.updatedAt,
    };
  });
}

/** With the charge for what was left unplayed. */
export function scoreWithPenalty(
  engine: Engine,
  { state }: Session,
  { seat, score }: Pick<Finish, 'seat' | 'score'>,
): number {
  return score + ((state && engine.merits?.(state)[seat]?.penalty) ?? 0);
}
