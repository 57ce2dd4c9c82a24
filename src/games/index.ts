import { america } from '../../commands/america.js';
import { golf } from '../../commands/golf.js';
import type { GameCommand } from '../../commands/shared/game-command.js';

/** Every game, by its slash command, which brings its engine and presentation. */
export const GAME_COMMANDS: readonly GameCommand[] = [america, golf];
