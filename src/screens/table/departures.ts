import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { hasMoved, holdingUp, isScoredSolo } from '../../sessions/fairness.js';
import { countPeople, seatedHumans } from '../../sessions/people.js';
import type { Departed, Departure, Session } from '../../store/games/session.js';
import type { HostedGame } from '../presentation.js';
import type { Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines, list } from '../text/words.js';

export const DEPARTURES: Record<Departure, string> = {
  left: 'left',
  kicked: 'removed',
  timedOut: 'timed out',
};

/** Says who has gone, and how. */
export function withDepartures({ seats, departed }: Session, table: Screen): Screen {
  const gone: readonly Departed[] = [...seats, ...departed];
  const news = Object.entries(DEPARTURES).flatMap(([how, verb]) => {
    const names = gone.filter(({ departure }) => departure === how).map(showName);
    const was = how !== 'kicked' ? '' : names.length > 1 ? 'were ' : 'was ';
    return names.length > 0 ? `${list(names, 'and', 3)} ${was}${verb}.` : [];
  });
  return news.length === 0
    ? table
    : { ...table, text: lines(table.text, `-# 🚪 ${news.join(' ')}`) };
}

/** What it has cost someone to give up this seat, in a game that had begun. */
export function costOfLeaving(game: HostedGame, session: Session, seat: Seat): string {
  const { engine, presentation } = game;
  const { options, seats, state } = session;
  if (session.status === 'ended') return costOfEnding(game, session);
  if (engine.weight(options, seats.length) === 'nothing')
    return 'With its house rule, it does not count.';
  if (countPeople(session) > 1) return 'It counts as last place, in your rating too.';
  const finish = state && engine.outcome(state)?.finishes.find((one) => one.seat === seat);
  if (!finish || !isScoredSolo(engine, session))
    return 'It counts as an abandoned game, and wins nothing.';
  const score = finish.score + (engine.merits?.(state)[seat]?.penalty ?? 0);
  return `It counts as abandoned: it wins nothing, and goes into the mean score as ${presentation.describeScore(score, 1)}.`;
}

export function costOfEnding({ engine }: HostedGame, session: Session): string {
  const unplayed = isScoredSolo(engine, session) && !hasMoved(engine, session, session.host);
  return `It does not count.${unplayed ? ' The next solo begins the same way.' : ''}`;
}

/** Asked before a tap closes an idle game. */
export function costOfReplacing({ engine }: HostedGame, session: Session): string | undefined {
  const seated = session.status === 'playing' ? seatedHumans(session) : [];
  const alone = seated.filter(
    (seat) => seated.length === 1 && (countPeople(session) > 1 || hasMoved(engine, session, seat)),
  );
  const names = [...alone, ...holdingUp(engine, session)].map((seat) =>
    showName(itemAt(session.seats, seat)),
  );
  return names.length > 0
    ? `It then counts against ${list(names, 'and', 3)}, as a game given up.`
    : undefined;
}
