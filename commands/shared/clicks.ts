import {
  type Click,
  type ClickHandlers,
  privately,
  type Reply,
} from '../../src/discord/command.js';
import { makeCustomId, parseCount } from '../../src/screens/custom-id.js';
import { earlierDailyNotice, isDaily } from '../../src/screens/daily.js';
import { gameOf, viewerAt } from '../../src/screens/presentation.js';
import { explainRefusal } from '../../src/screens/problems/refusals.js';
import { finishesOf } from '../../src/screens/table/result.js';
import { lastVoteScreen } from '../../src/screens/table/votes.js';
import { runsTable } from '../../src/sessions/lobby.js';
import { countPeople, seatEverHeld, seatOf } from '../../src/sessions/people.js';
import { seatToMove } from '../../src/sessions/play.js';
import { isPrivate } from '../../src/standings/contenders.js';
import { circleOf, todayIn } from '../../src/standings/periods.js';
import type { Session } from '../../src/store/games/session.js';
import { openDaily, share } from './dailies.js';
import { join, rematch, secondTable, waitForRematch } from './joining.js';
import { makeMove, showPanel } from './moves.js';
import { refusedOnlooker } from './offers.js';
import { reviewClicked } from './review.js';
import { replace, startClicked } from './start.js';
import { addComputer, after, begin, refused, showRules, showTable } from './table-actions.js';

export const clicks: ClickHandlers = {
  join: inGame((click, session) =>
    join(click, session, (lobby) =>
      click.inPrivate
        ? { kind: 'update', screen: { text: click.t('lobby-joined') } }
        : showTable(lobby),
    ),
  ),
  start: startClicked,
  second: inGame(secondTable),
  wait: inGame(waitForRematch),
  close: inGame(close),
  finish: inGame(({ sessions, actor, t }, { id, kind }) =>
    after(t, sessions.finishAlone(id, actor.userId), kind, (alone) => ({
      kind: 'panel',
      gameId: alone.id,
      seat: 0,
    })),
  ),
  leave: inGame(({ sessions, actor, t }, { id, kind, status }) =>
    // A lobby's button, pressed just too late, must not cost a game.
    status === 'playing'
      ? privately(t('refusal-just-begun', { kind }))
      : after(t, sessions.leave(id, actor.userId), kind),
  ),
  begin: inGame(begin),
  computer: inGame((click, session) => addComputer(click, session, click.args[0])),
  dismiss: inGame(({ sessions, actor, t }, { id, kind }) =>
    after(t, sessions.dismissComputer(id, actor), kind),
  ),
  vote: inGame(vote),
  resume: inGame((click, { id, kind }) =>
    after(click.t, click.sessions.resume(id, click.actor.userId), kind, (session) =>
      showWhereTapped(click, session),
    ),
  ),
  replace: inGame(replace),
  rematch: inGame(rematch),
  panel: inGame(orTodays(openPanel), 'or private'),
  press: inGame(orTodays(press), 'or private'),
  look: inGame(look),
  review: reviewClicked,
  share: inGame(share, 'or private'),
  daily: (click) =>
    openDaily(
      click,
      click.games.find(({ engine }) => engine.kind === click.args[0]),
    ),
  rules(click) {
    const game = click.games.find(({ engine }) => engine.kind === click.args[0]);
    return game ? showRules(click, game) : privately(click.t('unknown-control'));
  },
};

/** For controls whose first argument is a game: one of this channel, or one in which the clicker has a seat. */
function inGame(
  handle: (click: Click, session: Session) => Reply,
  orPrivate?: 'or private',
): (click: Click) => Reply {
  return (click) => {
    const [id = '', ...args] = click.args;
    const session = click.sessions.byId(id);
    if (session === undefined) return privately(click.t('unknown-game'));
    const isOwn = seatEverHeld(session, click.actor.userId) !== null;
    const isHere = [session.channelId, session.cardChannelId].includes(click.place.channelId);
    if (!(isPrivate(session) ? isOwn && orPrivate : isHere || (isOwn && click.inPrivate)))
      return privately(click.t('unknown-game'));
    return handle({ ...click, args }, session);
  };
}

/** A tap on an earlier day's challenge, which is over, opens today's. */
function orTodays(handle: (click: Click, session: Session) => Reply): typeof handle {
  return (click, session) => {
    if (!isDaily(session) || session.status === 'playing') return handle(click, session);
    if (
      session.day >=
      todayIn(click.store, circleOf(click.place.guildId, click.actor.userId), click.now())
    )
      return { kind: 'panel', gameId: session.id, seat: 0 };
    const game = gameOf(click.games, session.kind);
    const today = openDaily(click, game);
    const notice = earlierDailyNotice(click.t, game, session);
    return today.kind === 'panel' ? { ...today, notice } : today;
  };
}

function vote(
  { sessions, actor, args: [target, ask], inPrivate, t }: Click,
  session: Session,
): Reply {
  const kick = target === 'end' ? null : parseCount(target);
  if (kick === undefined) return privately(t('unknown-control'));
  const question = ask && lastVoteScreen(t, session, actor.userId, kick);
  if (question) return privately(question);
  return after(t, sessions.vote(session.id, actor, kick), session.kind, (voted) =>
    inPrivate ? { kind: 'update', screen: { text: t('vote-counted') } } : showTable(voted),
  );
}

function close(click: Click, session: Session): Reply {
  const {
    t,
    sessions,
    actor,
    args: [isSure],
  } = click;
  const isAlone =
    session.status === 'playing' && countPeople(session) === 1 && runsTable(session, actor);
  if (isAlone && !isSure) {
    const button = {
      id: makeCustomId('close', session.id, 'sure'),
      label: t('own-pace-close'),
      style: 'danger',
    } as const;
    return privately({ text: t('own-pace-close-alone'), rows: [[button]] });
  }
  return after(t, sessions.closeEarly(session.id, actor), session.kind, (closed) =>
    showWhereTapped(click, closed),
  );
}

function showWhereTapped({ actor, inPrivate }: Click, session: Session): Reply {
  const seat = seatOf(session, actor.userId);
  return inPrivate && seat !== null
    ? { kind: 'panel', gameId: session.id, seat }
    : showTable(session);
}

function look({ games, value, t }: Click, session: Session): Reply {
  const game = gameOf(games, session.kind);
  const seat = parseCount(value);
  if (seat === undefined || seat >= session.seats.length || session.state === null)
    return privately(t('unknown-control'));
  const viewer = viewerAt(game.engine, session, null, t);
  return privately(
    game.presentation.look?.(viewer, seat, finishesOf(game, session)) ?? t('unknown-control'),
  );
}

function openPanel(click: Click, session: Session): Reply {
  const { t, games, actor, place } = click;
  const seat = seatToMove(gameOf(games, session.kind).engine, session, actor.userId);
  if (seat.ok) return showPanel(click, session, seat.value);
  const { reason } = seat.refusal;
  if (reason === 'notBegun' && session.channelId !== place.channelId) return showTable(session);
  if (reason !== 'notSeated') return refused(t, seat.refusal, session.kind);
  return session.pace === 'own' ? join(click, session, showTable) : refusedOnlooker(click, session);
}

function press(click: Click, session: Session): Reply {
  const { t } = click;
  const [seatText, stepText, ...args] = click.args;
  const [seat, step] = [parseCount(seatText), parseCount(stepText)];
  if (seat === undefined || step === undefined) return privately(t('unknown-control'));
  const game = gameOf(click.games, session.kind);
  const panel = { kind: 'panel', gameId: session.id, seat } as const;

  const allowed = seatToMove(game.engine, session, click.actor.userId, { seat, step });
  if (!allowed.ok) {
    if (allowed.refusal.reason === 'notSeated' && !click.inPrivate)
      return refusedOnlooker(click, session);
    const notice = explainRefusal(t, allowed.refusal, session.kind);
    const ownPanel =
      isPrivate(session) ||
      (click.inPrivate && session.state !== null && seatOf(session, click.actor.userId) === seat);
    return ownPanel ? { ...panel, notice } : privately(notice);
  }

  const pressed = game.presentation.press(args, click.value);
  if (pressed === undefined) return privately(t('unknown-control'));
  if ('draft' in pressed) return showPanel(click, session, seat, pressed.draft);
  return makeMove(click, game, { gameId: session.id, seat }, pressed.move, {
    stamp: { seat, step },
    inPrivate: click.inPrivate,
  });
}
