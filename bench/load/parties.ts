import { Locale } from 'discord.js';
import type { World } from '../../playground/stand-in/world.js';
import { choose, type Dice } from '../../src/engine/dice.js';
import type { Engine } from '../../src/engine/engine.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import type { Actor } from '../../src/sessions/people.js';
import type { SessionRuling } from '../../src/sessions/refusals.js';
import { Sessions } from '../../src/sessions/sessions.js';
import type { Session } from '../../src/store/games/session.js';
import { Store } from '../../src/store/store.js';

// Posting the tables and opening the panels is not on the players' clocks.
const SET_UP_MS = 60_000;
const GAMES_PER_SERVER = 10;
export const LANGUAGES = [
  Locale.EnglishUS,
  Locale.German,
  Locale.SpanishES,
  Locale.French,
  Locale.PortugueseBR,
  Locale.Japanese,
  Locale.Russian,
];
export const NAMES = [
  'Ann',
  'Bruno',
  'Cleo',
  'Дмитрий',
  'Esi',
  'Νίκος',
  'Grete',
  '大翔',
  'Inès',
  '지우',
];

export const GAMES = {
  america: {
    engine: americaEngine,
    options: { map: 'usa', powers: 'all', confirm: false },
    movesEach: 44,
  },
  golf: { engine: golfEngine, options: { holes: null, course: 'designed' }, movesEach: 20 },
};

export interface Plan {
  readonly kind: keyof typeof GAMES;
  readonly players: number;
  readonly games: number;
  /** Otherwise each is played to a random point, so that they do not all end together. */
  readonly fresh?: true;
}

/** Some people who play game after game in one channel. */
export interface Party {
  readonly kind: Plan['kind'];
  readonly channelId: string;
  readonly userIds: readonly string[];
}

/** Makes the channels and people in the stand-in, and their games in the database. */
export function seatParties(
  world: World,
  databasePath: string,
  plans: readonly Plan[],
  random: Dice,
): Party[] {
  const store = new Store(databasePath);
  const sessions = new Sessions(store, [americaEngine, golfEngine], () => Date.now() + SET_UP_MS);
  // To measure what the other languages and scripts cost.
  const [locales, names] = process.env.LOAD_ENGLISH
    ? [[Locale.EnglishUS], NAMES.filter((name) => /^\w+$/.test(name))]
    : [LANGUAGES, NAMES];
  let guildId = '';
  const parties = store.transaction(() =>
    plans
      .flatMap((plan) => range(plan.games).map(() => plan))
      .map(({ kind, players, fresh }, index) => {
        if (index % GAMES_PER_SERVER === 0) guildId = world.addGuild('Game night').id;
        const channelId = world.addChannel({ kind: 'text', guildId }).id;
        const locale = itemAt(locales, index % locales.length);
        const people = range(players).map((): Actor => {
          const name = `${choose(names, random)} ${random.pick(10_000)}`;
          const { id, username } = world.addUser({
            username: 'player',
            globalName: name,
            bot: false,
          });
          world.admit(id, channelId);
          world.setLocale(id, locale);
          return { userId: id, name, username, locale, moderator: false, manager: false };
        });
        const moves = fresh ? 0 : random.pick(players * GAMES[kind].movesEach);
        playTo(sessions, begin(sessions, kind, { guildId, channelId }, people), moves);
        return { kind, channelId, userIds: people.map(({ userId }) => userId) };
      }),
  );
  store.close();
  return parties;
}

export function begin(
  sessions: Sessions,
  kind: Plan['kind'],
  place: { guildId: string; channelId: string },
  people: readonly Actor[],
): Session {
  const host = itemAt(people, 0);
  const { id } = granted(
    sessions.hosting.open({ kind, options: GAMES[kind].options, pace: 'live' }, place, host),
  );
  for (const guest of people.slice(1)) granted(sessions.join(id, guest));
  return granted(sessions.begin(id, host));
}

/** Makes this many plain moves, or ends the game. */
export function playTo(sessions: Sessions, start: Session, moves: number): Session {
  const engine: Engine = sessions.engineFor(start.kind);
  let session = start;
  while (session.logLength < moves && session.status === 'playing' && session.state) {
    const seat = itemAt(engine.awaited(session.state).seats, 0);
    const move = engine.plainMove(engine.view(session.state, seat));
    session = granted(sessions.play(session.id, itemAt(session.seats, seat).userId ?? '', move));
  }
  return session;
}

function granted(ruling: SessionRuling): Session {
  if (!ruling.ok) throw new Error(JSON.stringify(ruling.refusal));
  return ruling.value;
}
