import { itemAt } from '../../engine/lists.js';
import { seatOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { learnButton } from '../lesson.js';
import { type HostedGame, rulesButton } from '../presentation.js';
import type { Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines, list } from '../text/words.js';
import { PACES } from './clock.js';
import { computerRow } from './computers.js';

export const HOUSE_RULE = 'With a house rule, a game does not count in the standings.';

export const JOINED = 'You are in. The host will begin.';

// Leaves room in a plain message for a warning, which is needed most where embeds are barred.
const NAMES_LENGTH = 1100;

export function lobbyScreen({ engine, presentation }: HostedGame, session: Session): Screen {
  const { id, seats, options } = session;
  const names = seats.map((occupant, seat) =>
    seat === session.host ? `${showName(occupant)} (host)` : showName(occupant),
  );
  const inServer = session.guildId !== null;
  const details = [
    ...presentation.describeOptions(options),
    ...(inServer ? [PACES[session.pace]] : []),
  ];
  return {
    text: lines(
      `## 🎲 ${presentation.title(options)}`,
      presentation.pitch,
      details.length > 0 && `-# ${details.join(' · ')}`,
      engine.weight(options, seats.length) === 'nothing' && `-# ${HOUSE_RULE}`,
      '',
      `**Players (${seats.length}):** ${roster(names)}`,
      invitation(session, engine.think !== undefined),
    ),
    rows: [
      [
        ...(inServer
          ? [{ id: makeCustomId('join', id), label: 'Join', style: 'success' } as const]
          : []),
        { id: makeCustomId('begin', id), label: 'Begin', style: 'primary' },
        { id: makeCustomId('leave', id), label: 'Leave' },
      ],
      computerRow(engine, session),
      [...(presentation.lesson ? [learnButton(session.kind)] : []), rulesButton(session.kind)],
    ],
  };
}

/** For someone who asked for a rematch where another game is being set up. */
export function otherLobbyScreen(
  { presentation }: HostedGame,
  lobby: Session,
  userId: string,
): Screen {
  const host = showName(itemAt(lobby.seats, lobby.host));
  const news = `Another lobby is open here: **${presentation.title(lobby.options)}**, hosted by ${host}.`;
  if (seatOf(lobby, userId) !== null) return { text: `${news} You have a seat in it.` };
  return {
    text: `${news} Do you want to join it? Otherwise the rematch can wait, or be started in a thread.`,
    rows: [[{ id: makeCustomId('join', lobby.id), label: 'Join that game', style: 'success' }]],
  };
}

function invitation({ guildId, seats }: Session, hasComputers: boolean): string {
  if (guildId === null)
    return hasComputers ? 'Add computer players if you like, and tap **Begin**.' : 'Tap **Begin**.';
  const alone = hasComputers
    ? ', or to play alone, and can add computer players'
    : ', or to play alone';
  return `Tap **Join** to take a seat. The host taps **Begin** when all are in${seats.length === 1 ? alone : ''}.`;
}

function roster(names: readonly string[]): string {
  let most = names.length;
  while (list(names, 'and', most).length > NAMES_LENGTH) most--;
  return list(names, 'and', most);
}
