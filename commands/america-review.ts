import { type Click, privately, type Reply, type Request } from '../src/discord/command.js';
import type { LogEntry } from '../src/engine/log.js';
import type { Thought } from '../src/engine/thought.js';
import { type America, americaEngine } from '../src/games/america/engine.js';
import { analyse, judgeRoll } from '../src/games/america/review/analysis.js';
import { resolutionsOf } from '../src/games/america/review/history.js';
import { ROLLS } from '../src/games/america/rules/dice.js';
import { reviewScreen, rollReviewScreen } from '../src/games/america/screens/review.js';
import { parseCount } from '../src/screens/custom-id.js';
import { viewerAt } from '../src/screens/presentation.js';
import { UNKNOWN_CONTROL, UNKNOWN_GAME } from '../src/screens/problems/refusals.js';
import type { Screen } from '../src/screens/screen.js';
import { seatOf } from '../src/sessions/people.js';
import { isGameOf, type Session } from '../src/store/games/session.js';

const MOST_PAGES = 4;

export function reviewLast(request: Request): Reply {
  const session = request.store.games.lastFinishedBy(request.actor.userId, americaEngine.kind);
  return session
    ? review(request, session, [])
    : privately('There is nothing to review yet. Play a game to its end: `/america start`.');
}

/** Anyone may press it, and gets their own seat's review or none. */
export function reviewClicked(click: Click): Reply {
  const [id = '', ...args] = click.args;
  const session = click.sessions.byId(id);
  if (session === undefined) return privately(UNKNOWN_GAME);
  const pages = args.flatMap((arg) => parseCount(arg) ?? []).filter((roll) => roll <= ROLLS);
  const marked = pages.slice(1);
  if (
    pages.length !== args.length ||
    pages.length > MOST_PAGES ||
    new Set([0, ...marked]).size <= marked.length
  )
    return privately(UNKNOWN_CONTROL);
  return review(click, session, pages, click.inPrivate && pages.length > 0);
}

function review(
  { store, actor }: Request,
  session: Session,
  [roll, ...marked]: readonly number[],
  inPlace = false,
): Reply {
  const seat = seatOf(session, actor.userId);
  if (!isGameOf(americaEngine, session) || session.status !== 'finished' || session.state === null)
    return privately(UNKNOWN_CONTROL);
  if (seat === null) return privately('A review is for those who played that game to its end.');

  const game = session.state;
  const viewer = { ...viewerAt(americaEngine, session, seat), seat };
  const log = store.games.log(session.id) as LogEntry<America>[];
  function* thought(): Thought<Screen> {
    const played = yield* resolutionsOf(game, log, viewer.seat);
    return roll
      ? rollReviewScreen(viewer, yield* judgeRoll(game, played, roll), marked)
      : reviewScreen(viewer, yield* analyse(game, played));
  }
  return { kind: 'thought', thought: thought(), inPlace };
}
