import type { Translate } from '../locale/translate.js';
import type { Invitation } from '../store/games/challenges.js';
import { makeCustomId } from './custom-id.js';
import type { HostedGame } from './presentation.js';
import { gameOf } from './presentation.js';
import type { Menu, Screen } from './screen.js';
import { relativeTime } from './table/clock.js';
import { showName } from './text/user-text.js';
import { lines } from './text/words.js';

export function challengeScreen(
  t: Translate,
  games: readonly HostedGame[],
  challenge: Invitation,
  pings: boolean,
): Screen {
  const { id, kind, rivalId, lapsesAt } = challenge;
  const { presentation } = gameOf(games, kind);
  const others = games.filter(({ engine }) => engine.kind !== kind);
  const call = { rival: `<@${rivalId}>`, name: showName(challenge), game: presentation.name(t) };
  const menu: Menu = {
    id: makeCustomId('challenge', id, 'game'),
    placeholder: t('challenge-other-game'),
    options: others.map((game) => ({ value: game.engine.kind, label: game.presentation.name(t) })),
  };
  return {
    text: lines(
      `🎲 ${t('challenge-call', call)}`,
      `-# ${presentation.pitch(t)}`,
      `-# ${t('challenge-lapses', { when: relativeTime(lapsesAt) })}`,
    ),
    pings: pings ? [rivalId] : [],
    rows: [
      [
        {
          id: makeCustomId('challenge', id, 'accept'),
          label: t('challenge-accept'),
          style: 'success',
        },
        { id: makeCustomId('challenge', id, 'decline'), label: t('challenge-decline') },
      ],
      others.length > 0 ? menu : [],
    ],
  };
}
