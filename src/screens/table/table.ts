import type { Seat } from '../../engine/engine.js';
import type { Translate } from '../../locale/translate.js';
import { catchingUp } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import type { RatingChanges } from '../../store/standings/results.js';
import { type HostedGame, ownScreen, viewerAt } from '../presentation.js';
import type { Screen } from '../screen.js';
import { withClock, withOwnClock } from './clock.js';
import { withHintsTaken } from './computers.js';
import { ownDepartureScreen, withDepartures } from './departures.js';
import { leftBehindScreen, withCatchingUp, withLatecomers } from './latecomers.js';
import { lobbyScreen } from './lobby.js';
import { ownPaceScreen, withOwnDeadline } from './own-pace.js';
import { endedScreen, ownResultScreen, resultScreen } from './result.js';
import { withVotes } from './votes.js';

/** The game's one public message. */
export function tableScreen(
  t: Translate,
  game: HostedGame,
  session: Session,
  ratings?: RatingChanges,
): Screen {
  switch (session.status) {
    case 'lobby':
      return lobbyScreen(t, game, session);
    case 'playing':
      return session.pace === 'own'
        ? withAll(
            t,
            session,
            [withHintsTaken, withDepartures, withVotes],
            ownPaceScreen(t, game, session),
          )
        : withAll(
            t,
            session,
            [withHintsTaken, withDepartures, withClock, withVotes],
            withLatecomers(
              t,
              game.engine,
              session,
              game.presentation.table(viewerAt(game.engine, session, null, t)),
            ),
          );
    case 'finished':
      return resultScreen(t, game, session, ratings);
    case 'ended':
      return endedScreen(t, game, session);
  }
}

/** A player's one private message. */
export function panelScreen(
  t: Translate,
  game: HostedGame,
  session: Session,
  seat: Seat,
  draft?: string,
  ratings?: RatingChanges,
): Screen {
  const { engine } = game;
  if (session.status === 'lobby') return lobbyScreen(t, game, session);
  const isBehind = catchingUp(engine, session).includes(seat);
  if (session.status === 'finished' && isBehind) return leftBehindScreen(t, session);
  if (session.status !== 'playing')
    return ownResultScreen(t, game, session, seat, ratings?.get(seat));
  const departure = session.seats[seat]?.departure;
  if (departure) return ownDepartureScreen(t, departure);
  const panel = ownScreen(game.presentation, viewerAt(game.engine, session, seat, t), draft);
  if (session.pace === 'own') return withOwnDeadline(t, engine, session, seat, panel);
  return isBehind ? withCatchingUp(t, panel) : withOwnClock(t, session, seat, panel);
}

function withAll(
  t: Translate,
  session: Session,
  additions: readonly (typeof withClock)[],
  table: Screen,
): Screen {
  return additions.reduce((screen, add) => add(t, session, screen), table);
}
