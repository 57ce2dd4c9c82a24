import { type Engine, LEVELS, type Level } from '../../engine/engine.js';
import type { Translate } from '../../locale/translate.js';
import { computersIn, roomForComputer } from '../../sessions/lobby.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Button, Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

export function readLevel(text: string | undefined): Level {
  return LEVELS.find((level) => level === text) ?? 'normal';
}

export function computerRow(t: Translate, engine: Engine, session: Session): Button[] {
  const add = LEVELS.map((level) => ({
    id: makeCustomId('computer', session.id, level),
    label: t(`lobby-add-${level}`),
    emoji: '🤖',
  }));
  const remove = { id: makeCustomId('dismiss', session.id), label: t('lobby-remove-computer') };
  return [
    ...(roomForComputer(engine, session) ? add : []),
    ...(computersIn(session).length > 0 ? [remove] : []),
  ];
}

export function withHintsTaken(t: Translate, { seats }: Session, table: Screen): Screen {
  const names = named(t, seats)
    .filter(({ assisted }) => assisted)
    .map(showName);
  if (names.length === 0) return table;
  const news = t('table-hints-taken', { names: t.list(names, 'and', 4), count: names.length });
  return { ...table, text: lines(table.text, `-# 💡 ${news}`) };
}
