import type { Seat } from '../../engine/engine.js';
import type { Session } from '../../store/games/session.js';
import type { RatingChanges } from '../../store/standings/results.js';
import { type HostedGame, ownScreen, viewerAt } from '../presentation.js';
import type { Screen } from '../screen.js';
import { withClock, withOwnClock } from './clock.js';
import { withHintsTaken } from './computers.js';
import { withDepartures } from './departures.js';
import { lobbyScreen } from './lobby.js';
import { endedScreen, ownResultScreen, resultScreen } from './result.js';
import { withVotes } from './votes.js';

/** The game's one public message. */
export function tableScreen(game: HostedGame, session: Session, ratings?: RatingChanges): Screen {
  switch (session.status) {
    case 'lobby':
      return withDepartures(session, lobbyScreen(game, session));
    case 'playing':
      return withVotes(
        session,
        withClock(
          session,
          withDepartures(
            session,
            withHintsTaken(session, game.presentation.table(viewerAt(game.engine, session, null))),
          ),
        ),
      );
    case 'finished':
      return resultScreen(game, session, ratings);
    case 'ended':
      return endedScreen(game, session);
  }
}

/** A player's one private message. */
export function panelScreen(
  game: HostedGame,
  session: Session,
  seat: Seat,
  draft?: string,
  ratings?: RatingChanges,
): Screen {
  if (session.status !== 'playing') return ownResultScreen(game, session, seat, ratings?.get(seat));
  const departure = session.seats[seat]?.departure;
  if (departure === 'timedOut')
    return { text: 'You kept the others waiting too long, and lost your seat.' };
  if (departure)
    return {
      text:
        departure === 'kicked' ? 'You were removed from this game.' : 'You have left this game.',
    };
  const panel = ownScreen(game.presentation, viewerAt(game.engine, session, seat), draft);
  return withOwnClock(session, seat, panel);
}
