import { type Engine, LEVELS, type Level } from '../../engine/engine.js';
import { computersIn, roomForComputer } from '../../sessions/lobby.js';
import type { Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Button, Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { capitalize, lines, list } from '../text/words.js';

export function readLevel(text: string | undefined): Level {
  return LEVELS.find((level) => level === text) ?? 'normal';
}

/** "Expert Bot", and then "Expert Bot 2". */
export function computerName({ seats }: Session, level: Level): string {
  const name = `${capitalize(level)} Bot`;
  const same = seats.filter(({ computerLevel }) => computerLevel === level).length;
  return same === 0 ? name : `${name} ${same + 1}`;
}

export function computerRow(engine: Engine, session: Session): Button[] {
  const add = LEVELS.map((level) => ({
    id: makeCustomId('computer', session.id, level),
    label: `Add ${level}`,
    emoji: '🤖',
  }));
  const remove = { id: makeCustomId('dismiss', session.id), label: 'Remove a bot' };
  return [
    ...(roomForComputer(engine, session) ? add : []),
    ...(computersIn(session).length > 0 ? [remove] : []),
  ];
}

export function withHintsTaken({ seats }: Session, table: Screen): Screen {
  const names = seats.filter(({ assisted }) => assisted).map(showName);
  if (names.length === 0) return table;
  return { ...table, text: lines(table.text, `-# 💡 ${list(names, 'and', 4)} took a hint.`) };
}
