import { privately, type Reply, type Request } from '../../src/discord/command.js';
import type { Translate } from '../../src/locale/translate.js';
import { learnButton } from '../../src/screens/lesson.js';
import { gameOf, type HostedGame } from '../../src/screens/presentation.js';
import { explainRefusal } from '../../src/screens/problems/refusals.js';
import type { Screen } from '../../src/screens/screen.js';
import { linkButton, withButtons } from '../../src/screens/screen.js';
import { readLevel } from '../../src/screens/table/computers.js';
import { seatOf } from '../../src/sessions/people.js';
import type { SessionRefusal, SessionRuling } from '../../src/sessions/refusals.js';
import type { Session } from '../../src/store/games/session.js';
import type { Defaults } from '../../src/store/guilds.js';
import { gameHere } from './finding.js';

export function refused(t: Translate, refusal: SessionRefusal, kind: string): Reply {
  return privately(explainRefusal(t, refusal, kind));
}

export function showTable({ id }: Session): Reply {
  return { kind: 'table', gameId: id };
}

/** With a link to the game's channel, once it has one. */
export function wayTo(t: Translate, { guildId, channelId }: Session, text: string): Screen {
  return {
    text,
    rows: [guildId && channelId ? [linkButton(t('card-go'), guildId, channelId)] : []],
  };
}

/** The reply to a change: the table, unless `show` has something better. */
export function after(
  t: Translate,
  ruling: SessionRuling,
  kind: string,
  show: (session: Session) => Reply = showTable,
): Reply {
  return ruling.ok ? show(ruling.value) : refused(t, ruling.refusal, kind);
}

export function addComputer(
  { sessions, actor, t }: Request,
  { id, kind }: Session,
  level: string | undefined,
): Reply {
  return after(t, sessions.seatComputer(id, actor, readLevel(level)), kind);
}

/** Whoever begins is there to play, so their controls appear without another tap. */
export function begin({ sessions, store, games, actor, t }: Request, { id, kind }: Session): Reply {
  return after(t, sessions.begin(id, actor), kind, (session) => {
    const seat = seatOf(session, actor.userId);
    const onPanel =
      gameOf(games, kind).presentation.playedOn === 'panel' ||
      !store.preferences.of(actor.userId).pictures;
    return onPanel && seat !== null ? { kind: 'panel', gameId: id, seat } : showTable(session);
  });
}

export function serverDefaults({ store, place: { guildId } }: Request): Defaults {
  return guildId === null ? {} : store.guilds.defaults(guildId);
}

/** The rules of the game that is open in the caller's channel, or else of the one that `start` would open. */
export function showRules(request: Request, game: HostedGame): Reply {
  const { t } = request;
  const { presentation } = game;
  const open = gameHere(request, game);
  const options = open.ok ? open.value.options : presentation.readOptions(serverDefaults(request));
  const rules = presentation.rules(t, options);
  const learn = presentation.lesson ? [learnButton(t, game.engine.kind)] : [];
  return privately({ ...rules, rows: withButtons(rules.rows ?? [], learn) });
}
