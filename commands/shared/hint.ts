import { type Call, privately, type Reply } from '../../src/discord/command.js';
import type { Thought } from '../../src/engine/thought.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import { UNKNOWN_COMMAND } from '../../src/screens/problems/refusals.js';
import type { Screen } from '../../src/screens/screen.js';
import { lines } from '../../src/screens/text/words.js';
import { seatHere } from './finding.js';
import { after, refused } from './table-actions.js';

export function hint(call: Call, game: HostedGame): Reply {
  const { kind } = game.engine;
  const seated = seatHere(call, game);
  if (!seated.ok) return refused(seated.refusal, kind);
  const thought = game.presentation.hint?.(seated.value);
  if (thought === undefined) return privately(UNKNOWN_COMMAND);
  const forcedMove = game.presentation.forcedMove?.(seated.value);
  if (forcedMove) return privately(forcedMove);
  return after(call.sessions.takeHint(seated.value.gameId, call.actor.userId), kind, () => ({
    kind: 'thought',
    thought: withCost(thought),
  }));
}

function* withCost(advice: Thought<Screen>): Thought<Screen> {
  const screen = yield* advice;
  const cost = '-# The table is told, and your result is marked as assisted.';
  return { ...screen, text: lines(screen.text, cost) };
}
