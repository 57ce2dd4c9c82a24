import type { Services, Written } from '../../src/discord/command.js';
import type { Translate } from '../../src/locale/translate.js';
import { callScreen } from '../../src/screens/events/tournament.js';
import { gameOf } from '../../src/screens/presentation.js';
import { erasedGameScreen } from '../../src/screens/privacy.js';
import type { Screen } from '../../src/screens/screen.js';
import { cardScreen, threadName } from '../../src/screens/table/card.js';
import type { Session } from '../../src/store/games/session.js';
import { isOver } from '../../src/store/games/session.js';
import type { Post } from '../../src/store/posts.js';

export function writeCard(services: Services, post: Post): Written {
  const { sessions, games, languages } = services;
  const { subject } = post;
  const t = languages.inPublic(post);
  const session = sessions.byId(subject);
  if (session === undefined) return { t, screen: erasedGameScreen(t), isFinal: true };
  const game = gameOf(games, session.kind);
  const settle = (threadId: string | null): void =>
    void (threadId === null
      ? sessions.close(subject)
      : sessions.hosting.moveInto(subject, threadId));
  const lacksThread = session.channelId === null && !isOver(session);
  return {
    t,
    screen: callFor(services, t, session, 0) ?? cardScreen(t, game, session),
    isFinal: isOver(session),
    thread: lacksThread ? { name: threadName(t, game, session), settle } : undefined,
  };
}

/** For a tournament's table while it is being played. */
export function callFor(
  { store, games }: Services,
  t: Translate,
  session: Session,
  page: number,
): Screen | undefined {
  const tournament =
    session.tournamentId !== null &&
    !isOver(session) &&
    store.tournaments.byId(session.tournamentId);
  if (!tournament) return undefined;
  const field = { tournament, game: gameOf(games, session.kind) };
  return callScreen(t, field, session, page, (userId) => store.preferences.of(userId).pings);
}
