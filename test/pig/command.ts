import { subcommand } from '../../commands/shared/definitions.js';
import { type GameCommand, gameCommand } from '../../commands/shared/game-command.js';
import { typedMove } from '../../commands/shared/moves.js';
import { accept } from '../../src/engine/ruling.js';
import { pigEngine } from './engine.js';
import { pigPresentation } from './presentation.js';

const game = { engine: pigEngine, presentation: pigPresentation };

export const pig: GameCommand = gameCommand(game, [
  {
    definition: () => subcommand('roll', 'Roll, to grow the pot'),
    run: (call) => typedMove(call, game, () => accept({ kind: 'roll' })),
  },
  {
    definition: () => subcommand('bank', 'Add the pot to your score'),
    run: (call) => typedMove(call, game, () => accept({ kind: 'bank' })),
  },
]);
