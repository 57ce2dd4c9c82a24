import { america } from '../../commands/america.js';
import { golf } from '../../commands/golf.js';
import { parseCount, parseCustomId } from '../../src/screens/custom-id.js';
import { gameOf } from '../../src/screens/presentation.js';
import type { Session } from '../../src/store/games/session.js';

/** All that the run knows of each game. The rest it reads from the bot's messages and commands. */
export const KINDS = [
  {
    game: america.game,
    starts: [{}, {}, {}, { powers: 'color-change' }, { confirm: true }],
    typedMoves: ['place', 'cross', 'skip', 'undo', 'done'],
  },
  {
    game: golf.game,
    starts: [
      { holes: 1, course: 'random' },
      { holes: 1, course: 'designed' },
    ],
    typedMoves: ['tile', 'green', 'surprise', 'shot', 'roll', 'steer', 'card', 'accept'],
  },
];

export type Kind = (typeof KINDS)[number];

const GAMES = KINDS.map(({ game }) => game);

export const gameFor = ({ kind }: Pick<Session, 'kind'>) => gameOf(GAMES, kind);

/** A button, or one option of a menu. */
export interface Control {
  readonly customId: string;
  readonly value?: string;
}

export const actionOf = ({ customId }: Control) => parseCustomId(customId)?.action;

/** What one of this game's own controls stands for. Those that only change a draft have no move. */
export function readControl(session: Session, { customId, value }: Control) {
  const id = parseCustomId(customId);
  const [gameId, seat, step, ...args] = id?.args ?? [];
  if (id?.action !== 'press' || gameId !== session.id) return undefined;
  const press = gameFor(session).presentation.press(args, value);
  const move = press && 'move' in press ? JSON.parse(JSON.stringify(press.move)) : undefined;
  return { seat: parseCount(seat), step: parseCount(step), move: move as object | undefined };
}
