import { privately, type Reply, type Request } from '../../src/discord/command.js';
import { explainRefusal } from '../../src/screens/refusals.js';
import { seatOf } from '../../src/sessions/people.js';
import type { SessionRefusal, SessionRuling } from '../../src/sessions/refusals.js';
import type { Session } from '../../src/store/session.js';

export function refused(refusal: SessionRefusal, kind: string): Reply {
  return privately(explainRefusal(refusal, kind));
}

export function showTable({ id }: Session): Reply {
  return { kind: 'table', gameId: id };
}

/** The reply to a change: the table, unless `show` has something better. */
export function after(
  ruling: SessionRuling,
  kind: string,
  show: (session: Session) => Reply = showTable,
): Reply {
  return ruling.ok ? show(ruling.value) : refused(ruling.refusal, kind);
}

/** Whoever begins is there to play, so their panel opens without another tap. */
export function begin({ sessions, actor }: Request, { id, kind }: Session): Reply {
  return after(sessions.begin(id, actor), kind, (session) => {
    const seat = seatOf(session, actor.userId);
    return seat === null ? showTable(session) : { kind: 'panel', gameId: id, seat };
  });
}
