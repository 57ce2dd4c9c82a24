import type { Command } from '../src/discord/command.js';
import type { Catalogue } from '../src/locale/catalogue.js';
import { challengeCommand, challengeFromMenu } from './challenge.js';
import { dailyCommand } from './daily.js';
import { dicebagCommand } from './dicebag.js';
import { openGames } from './games.js';
import { help } from './help.js';
import { history } from './history.js';
import { leaderboardCommand } from './leaderboard.js';
import { learnCommand } from './learn.js';
import { replayCommand } from './replay.js';
import { reviewCommand } from './review.js';
import type { GameCommand } from './shared/game-command.js';
import { statsCommand } from './stats.js';
import { tournamentCommand } from './tournament.js';

/** The games' own commands, and those that serve them all. */
export function allCommands(gameCommands: readonly GameCommand[], catalogue: Catalogue): Command[] {
  const games = gameCommands.map(({ game }) => game);
  return [
    ...gameCommands.flatMap((command) => [command, ...(command.companions ?? [])]),
    dailyCommand(games),
    tournamentCommand(games),
    openGames,
    history,
    replayCommand(),
    reviewCommand,
    challengeCommand(games),
    challengeFromMenu,
    leaderboardCommand(games),
    statsCommand(),
    help,
    learnCommand(games),
    dicebagCommand(games, catalogue),
  ];
}
