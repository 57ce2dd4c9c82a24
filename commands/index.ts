import type { Command } from '../src/discord/command.js';
import type { Catalogue } from '../src/locale/catalogue.js';
import { dicebagCommand } from './dicebag.js';
import { help } from './help.js';
import { leaderboardCommand } from './leaderboard.js';
import { learnCommand } from './learn.js';
import type { GameCommand } from './shared/game-command.js';
import { statsCommand } from './stats.js';

/** The games' own commands, and those that serve them all. */
export function allCommands(gameCommands: readonly GameCommand[], catalogue: Catalogue): Command[] {
  const games = gameCommands.map(({ game }) => game);
  return [
    ...gameCommands,
    leaderboardCommand(games),
    statsCommand(games),
    help,
    learnCommand(games),
    dicebagCommand(games, catalogue),
  ];
}
