import {
  type Click,
  type ClickHandlers,
  privately,
  type Reply,
} from '../../src/discord/command.js';
import { dayOf } from '../../src/engine/time.js';
import { parseCount } from '../../src/screens/custom-id.js';
import { earlierDailyNotice, isDaily } from '../../src/screens/daily.js';
import { gameOf, viewerAt } from '../../src/screens/presentation.js';
import { explainRefusal } from '../../src/screens/problems/refusals.js';
import { otherLobbyScreen } from '../../src/screens/table/lobby.js';
import { finishesOf } from '../../src/screens/table/result.js';
import { lastVoteScreen } from '../../src/screens/table/votes.js';
import { seatEverHeld, seatOf } from '../../src/sessions/people.js';
import { seatToMove } from '../../src/sessions/play.js';
import type { Session } from '../../src/store/games/session.js';
import { makeMove, showPanel } from './moves.js';
import { reviewClicked } from './review.js';
import { openDaily, replace, share } from './start.js';
import { addComputer, after, begin, refused, showRules, showTable } from './table-actions.js';

export const clicks: ClickHandlers = {
  join: inGame(({ sessions, actor, inPrivate, t }, { id, kind }) =>
    after(t, sessions.join(id, actor), kind, (lobby) =>
      inPrivate ? { kind: 'update', screen: { text: t('lobby-joined') } } : showTable(lobby),
    ),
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
  resume: inGame(({ sessions, actor, inPrivate, t }, { id, kind }) =>
    after(t, sessions.resume(id, actor.userId), kind, (session) => {
      const seat = seatOf(session, actor.userId);
      return inPrivate && seat !== null ? { kind: 'panel', gameId: id, seat } : showTable(session);
    }),
  ),
  replace: inGame(replace),
  rematch: inGame(rematch),
  panel: inGame(orTodays(openPanel), 'or daily'),
  press: inGame(orTodays(press), 'or daily'),
  look: inGame(look),
  review: reviewClicked,
  share: inGame(share, 'or daily'),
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

/** For controls whose first argument is a game: one of this channel, or the clicker's daily. */
function inGame(
  handle: (click: Click, session: Session) => Reply,
  daily?: 'or daily',
): (click: Click) => Reply {
  return (click) => {
    const [id = '', ...args] = click.args;
    const session = click.sessions.byId(id);
    if (session === undefined) return privately(click.t('unknown-game'));
    const ownDaily = daily && isDaily(session) && seatEverHeld(session, click.actor.userId) === 0;
    if (!ownDaily && session.channelId !== click.place.channelId)
      return privately(click.t('unknown-game'));
    return handle({ ...click, args }, session);
  };
}

/** A tap on an earlier day's challenge, which is over, opens today's. */
function orTodays(handle: (click: Click, session: Session) => Reply): typeof handle {
  return (click, session) => {
    if (!isDaily(session) || session.status === 'playing') return handle(click, session);
    if (session.day >= dayOf(click.now())) return { kind: 'panel', gameId: session.id, seat: 0 };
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

function rematch({ sessions, games, actor, place, t }: Click, { id, kind }: Session): Reply {
  const ruling = sessions.hosting.rematch(id, place, actor);
  if (ruling.ok) return showTable(ruling.value);
  // Friends tap Rematch together: the first opens the lobby, and the rest mean to join it.
  const open = ruling.refusal.reason === 'channelBusy' ? ruling.refusal.session : undefined;
  if (open?.status !== 'lobby') return refused(t, ruling.refusal, kind);
  if (open.rematchOf !== id)
    return privately(otherLobbyScreen(t, gameOf(games, open.kind), open, actor.userId));
  return after(t, sessions.join(open.id, actor), kind, () => privately(t('lobby-joined-rematch')));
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
  const seat = seatToMove(gameOf(click.games, session.kind).engine, session, click.actor.userId);
  return seat.ok
    ? showPanel(click, session, seat.value)
    : refused(click.t, seat.refusal, session.kind);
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
    const notice = explainRefusal(t, allowed.refusal, session.kind);
    const ownPanel =
      isDaily(session) ||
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
