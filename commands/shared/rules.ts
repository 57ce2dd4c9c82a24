import { privately, type Reply, type Request } from '../../src/discord/command.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { gameHere } from './finding.js';

/** The rules of the game that is open in the caller's channel, or else the usual ones. */
export function showRules(request: Request, game: HostedGame): Reply {
  const open = gameHere(request, game);
  return privately(game.presentation.rules(open.ok ? open.value.options : undefined));
}
