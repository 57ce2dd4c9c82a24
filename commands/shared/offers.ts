import type { Reply, Request } from '../../src/discord/command.js';
import { privately } from '../../src/discord/command.js';
import type { Translate } from '../../src/locale/translate.js';
import { makeCustomId } from '../../src/screens/custom-id.js';
import { dailyButton } from '../../src/screens/daily.js';
import { gameOf, rulesButton } from '../../src/screens/presentation.js';
import { whyNoThread } from '../../src/screens/problems/permissions.js';
import { explainRefusal } from '../../src/screens/problems/refusals.js';
import type { Button } from '../../src/screens/screen.js';
import { lines } from '../../src/screens/text/words.js';
import { whyNotSeated } from '../../src/sessions/lobby.js';
import type { SessionRefusal } from '../../src/sessions/refusals.js';
import type { Session } from '../../src/store/games/session.js';
import { isOver } from '../../src/store/games/session.js';
import { refused } from './table-actions.js';

/** What someone has asked for, and could not have. */
export interface Wanted {
  readonly kind: string;
  /** The game at which they wanted a seat. */
  readonly session?: Session;
  /** The options of the game that they wanted to start. */
  readonly given?: Readonly<Record<string, string>>;
}

/** A refusal of a seat, with the other ways into a game. There is always at least one. */
export function refusedSeat(request: Request, refusal: SessionRefusal, wanted: Wanted): Reply {
  const { t } = request;
  if (refusal.reason === 'alreadySeated') return refused(t, refusal, wanted.kind);
  const session = refusal.reason === 'channelBusy' ? refusal.session : wanted.session;
  const parent = request.threadParent();
  const hasThreads = 'channelId' in parent || parent.missing.length > 0;
  const needsThread =
    session !== undefined && !isOver(session) && hasThreads && 'missing' in parent;
  return privately({
    text: lines(
      explainRefusal(t, refusal, wanted.kind),
      needsThread && `-# ${whyNoThread(t, parent.missing)}`,
    ),
    rows: [offers(request, refusal, { ...wanted, session })],
  });
}

/** For someone without a seat who has tapped a game's controls. */
export function refusedOnlooker(request: Request, session: Session): Reply {
  const { t, actor, games } = request;
  const { kind } = session;
  const refusal = whyNotSeated(gameOf(games, kind).engine, session, actor.userId);
  if (refusal)
    return refusedSeat(
      request,
      refusal.reason === 'alreadyBegun' ? { reason: 'notSeated' } : refusal,
      { kind, session },
    );
  const text = t(
    session.status === 'lobby' || session.pace === 'own' ? 'refusal-not-seated' : 'late-offer',
  );
  return privately({ text, rows: [[joinButton(t, session)]] });
}

export function startButton(kind: string, label: string, given: Wanted['given'] = {}): Button {
  return { id: makeCustomId('start', kind, `${new URLSearchParams(given)}`), label };
}

export function offers(request: Request, refusal: SessionRefusal, wanted: Wanted): Button[] {
  const atLimit = refusal.reason === 'serverFull' || refusal.reason === 'hostingTooMany';
  const tables = atLimit ? [] : tableOffers(request, wanted);
  const [first, ...rest] = tables.length > 0 ? tables : aloneOffers(request);
  return first ? [{ ...first, style: 'success' }, ...rest] : [];
}

function tableOffers(request: Request, { kind, session, given }: Wanted): Button[] {
  const { t, store, games, actor, place } = request;
  const mayThread = 'channelId' in request.threadParent();
  if (session === undefined || isOver(session)) {
    const thread = store.games.idOpenIn(place.channelId) !== undefined;
    if (thread && !mayThread) return [];
    return [
      startButton(kind, t(thread ? 'offer-thread' : 'offer-start'), {
        ...given,
        thread: `${thread}`,
      }),
    ];
  }
  const { id } = session;
  const { engine } = gameOf(games, session.kind);
  const obstacle = whyNotSeated(engine, session, actor.userId)?.reason;
  const waiting = store.waitingList.of(id).length;
  const mayWait =
    (obstacle === 'tableFull' || obstacle === 'alreadyBegun') && waiting < engine.maxSeats - 1;
  const ownTable = given
    ? startButton(kind, t('offer-thread'), { ...given, thread: 'true' })
    : { id: makeCustomId('second', id), label: t('offer-second-table') };
  return [
    ...(mayThread ? [ownTable] : []),
    ...(obstacle === undefined && session.kind === kind ? [joinButton(t, session)] : []),
    ...(mayWait ? [{ id: makeCustomId('wait', id), label: t('offer-rematch') }] : []),
  ];
}

/** What takes no channel. */
function aloneOffers({ t, games }: Request): Button[] {
  const daily = games.find(({ presentation }) => presentation.daily);
  return daily
    ? [dailyButton(daily.engine.kind, t('daily-play'))]
    : games.map(({ engine }) => rulesButton(t, engine.kind));
}

function joinButton(t: Translate, { id, status, pace }: Session): Button {
  const label = t(status === 'lobby' || pace === 'own' ? 'offer-join' : 'late-join');
  return { id: makeCustomId('join', id), label, style: 'primary' };
}
