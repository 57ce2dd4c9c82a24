import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { hasMoved, holdingUp, isScoredSolo } from '../../sessions/fairness.js';
import { countPeople, seatedHumans } from '../../sessions/people.js';
import { isPrivate } from '../../standings/contenders.js';
import { scoreWithPenalty } from '../../standings/counting.js';
import type { Departed, Departure, Session } from '../../store/games/session.js';
import type { HostedGame } from '../presentation.js';
import type { Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

const IDS = { left: 'left', kicked: 'kicked', timedOut: 'timed-out' } as const;

/** A note to follow a name, in lower case. */
export function describeDeparture(t: Translate, departure: Departure): string {
  return t(`departure-${IDS[departure]}`);
}

/** All that is left on the panel of a player who has gone. */
export function ownDepartureScreen(t: Translate, departure: Departure): Screen {
  return { text: t(`departure-own-${IDS[departure]}`) };
}

/** Says who has gone, and how. */
export function withDepartures(
  t: Translate,
  { seats, departed, status }: Session,
  table: Screen,
): Screen {
  const gone: readonly Departed[] = [...named(t, seats), ...(status === 'lobby' ? departed : [])];
  const news = Object.entries(IDS).flatMap(([how, id]) => {
    const names = gone.filter(({ departure }) => departure === how).map(showName);
    if (names.length === 0) return [];
    return t(`departure-news-${id}`, { names: t.list(names, 'and', 3), count: names.length });
  });
  return news.length === 0
    ? table
    : { ...table, text: lines(table.text, `-# 🚪 ${news.join(' ')}`) };
}

/** What it has cost someone to give up this seat, in a game that had begun. */
export function costOfLeaving(
  t: Translate,
  game: HostedGame,
  session: Session,
  seat: Seat,
): string {
  const { engine, presentation } = game;
  const { options, seats, state } = session;
  if (session.status === 'ended') return costOfEnding(t, game, session);
  if (seats[seat]?.late || isPrivate(session)) return t('cost-nothing');
  if (engine.weight(options, seats.length) === 'nothing') return t('cost-house-rule');
  if (countPeople(session) > 1) return t('cost-last-place');
  const finish = state && engine.outcome(state)?.finishes.find((one) => one.seat === seat);
  if (!finish || !isScoredSolo(engine, session)) return t('cost-abandoned');
  const score = scoreWithPenalty(engine, session, finish);
  return t('cost-abandoned-scored', { score: presentation.describeScore(t, score, 1) });
}

export function costOfEnding(t: Translate, { engine }: HostedGame, session: Session): string {
  const unplayed = isScoredSolo(engine, session) && !hasMoved(engine, session, session.host);
  return t(unplayed ? 'cost-nothing-same-dice' : 'cost-nothing');
}

/** Asked before a tap closes an idle game. */
export function costOfReplacing(
  t: Translate,
  { engine }: HostedGame,
  session: Session,
): string | undefined {
  const seated = session.status === 'playing' ? seatedHumans(session) : [];
  const alone = seated.filter(
    (seat) => seated.length === 1 && (countPeople(session) > 1 || hasMoved(engine, session, seat)),
  );
  const names = [...alone, ...holdingUp(engine, session)].map((seat) =>
    showName(itemAt(named(t, session.seats), seat)),
  );
  return names.length > 0 ? t('replace-cost', { names: t.list(names, 'and', 3) }) : undefined;
}
