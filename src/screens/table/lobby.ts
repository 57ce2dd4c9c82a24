import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { seatOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import { learnButton } from '../lesson.js';
import { type HostedGame, rulesButton, showTitle } from '../presentation.js';
import { longestWarning } from '../problems/permissions.js';
import type { Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { computerRow } from './computers.js';
import { withDepartures } from './departures.js';

const PLAIN_MESSAGE_LENGTH = 2000;

export function lobbyScreen(
  t: Translate,
  { engine, presentation }: HostedGame,
  session: Session,
): Screen {
  const { id, seats, options } = session;
  const names = named(t, seats).map((occupant, seat) =>
    seat === session.host ? t('lobby-host', { name: showName(occupant) }) : showName(occupant),
  );
  const inCompany = hasCompany(session);
  const details = [
    ...presentation.describeOptions(t, options),
    ...(inCompany ? [t(`pace-${session.pace}`)] : []),
  ];
  const listing = (players: string): Screen =>
    withDepartures(t, session, {
      text: lines(
        `## 🎲 ${showTitle(t, presentation, options)}`,
        presentation.pitch(t),
        details.length > 0 && `-# ${details.join(' · ')}`,
        engine.weight(options, seats.length) === 'nothing' && `-# ${t('lobby-house-rule')}`,
        '',
        t('lobby-players', { count: seats.length, names: players }),
        invitation(t, session, engine.think !== undefined),
      ),
    });
  // Leaves room in a plain message for a warning, which is needed most where embeds are barred.
  const room = PLAIN_MESSAGE_LENGTH - listing('').text.length - longestWarning(t);
  return {
    ...listing(roster(t, names, room)),
    rows: [
      [
        ...(inCompany
          ? [{ id: makeCustomId('join', id), label: t('lobby-join'), style: 'success' } as const]
          : []),
        { id: makeCustomId('begin', id), label: t('lobby-begin'), style: 'primary' },
        { id: makeCustomId('leave', id), label: t('lobby-leave') },
      ],
      computerRow(t, engine, session),
      [
        ...(presentation.lesson ? [learnButton(t, session.kind)] : []),
        rulesButton(t, session.kind),
      ],
    ],
  };
}

/** For someone who asked for a rematch where another game is being set up. */
export function otherLobbyScreen(
  t: Translate,
  { presentation }: HostedGame,
  lobby: Session,
  userId: string,
): Screen {
  const name = showName(itemAt(named(t, lobby.seats), lobby.host));
  const news = t('lobby-other', { title: showTitle(t, presentation, lobby.options), name });
  if (seatOf(lobby, userId) !== null) return { text: `${news} ${t('lobby-other-seated')}` };
  return {
    text: `${news} ${t('lobby-other-offer')}`,
    rows: [
      [{ id: makeCustomId('join', lobby.id), label: t('lobby-join-other'), style: 'success' }],
    ],
  };
}

/** False in a direct message with the bot, where nobody else can join. */
export function hasCompany({ guildId, byToken }: Session): boolean {
  return guildId !== null || byToken;
}

function invitation(t: Translate, session: Session, hasComputers: boolean): string {
  if (!hasCompany(session)) return t(hasComputers ? 'lobby-private-computers' : 'lobby-private');
  if (session.seats.length > 1) return t('lobby-invite');
  return t(hasComputers ? 'lobby-invite-or-computers' : 'lobby-invite-or-alone');
}

function roster(t: Translate, names: readonly string[], room: number): string {
  let most = names.length;
  while (most > 2 && t.list(names, 'and', most).length > room) most--;
  return t.list(names, 'and', most);
}
