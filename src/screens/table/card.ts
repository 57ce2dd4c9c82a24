import type { Engine } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { progressApart } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { HostedGame } from '../presentation.js';
import { showTitle } from '../presentation.js';
import type { Button, Screen } from '../screen.js';
import { linkButton } from '../screen.js';
import { named } from '../text/seat-names.js';
import { plainName, showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { closingTime, progressBar } from './own-pace.js';
import { resultInBrief } from './result.js';

const THREAD_NAME_LENGTH = 100;

/** What the channel shows of a game in one of its threads. */
export function cardScreen(t: Translate, game: HostedGame, session: Session): Screen {
  const { id, status, guildId, channelId, options } = session;
  const title = showTitle(t, game.presentation, options);
  const link = (label: string): Button[] =>
    guildId && channelId ? [linkButton(label, guildId, channelId)] : [];
  if (status === 'finished')
    return {
      text: lines(`🏁 **${title}**`, resultInBrief(t, game, session)),
      rows: [link(t('card-see-result'))],
    };
  if (status === 'ended')
    return { text: t(channelId === null ? 'card-no-thread' : 'card-ended', { title }) };

  const names = named(t, session.seats)
    .filter(({ departure }) => departure === null)
    .map(showName);
  return {
    text: lines(
      `🎲 **${title}**`,
      t('lobby-players', { count: names.length, names: t.list(names) }),
      `-# ${stateOf(t, game.engine, session)}`,
      status === 'lobby' &&
        channelId !== null &&
        `-# ${t('card-begin-there', { channel: `<#${channelId}>` })}`,
    ),
    rows: [
      [
        { id: makeCustomId('join', id), label: t('lobby-join'), style: 'success' },
        ...link(t('card-watch')),
      ],
    ],
  };
}

export function threadName(t: Translate, { presentation }: HostedGame, session: Session): string {
  const host = itemAt(named(t, session.seats), session.host);
  return `${presentation.title(t, session.options)} · ${plainName(host)}`.slice(
    0,
    THREAD_NAME_LENGTH,
  );
}

export function stateOf(t: Translate, engine: Engine, session: Session): string {
  const { state, pace } = session;
  if (state === null) return `${t('card-lobby')} · ${t(`pace-${pace}`)}`;
  if (pace !== 'own')
    return `${t('card-under-way')} ${progressBar(Math.min(1, engine.progress?.(state) ?? 0))}`;
  const done = session.seats.filter((_, seat) => progressApart(engine, session, seat) === 1).length;
  return t('card-own-pace', { done, when: closingTime(session) });
}
