import { type Call, privately, type Reply } from '../../src/discord/command.js';
import type { Thought } from '../../src/game/thought.js';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Screen } from '../../src/screens/screen.js';
import { lines } from '../../src/screens/words.js';
import { type Seated, seatHere } from './finding.js';
import { after, refused } from './table-actions.js';

export function hint(call: Call, game: HostedGame): Reply {
  const { kind } = game.engine;
  const seated = seatHere(call, game);
  if (!seated.ok) return refused(seated.refusal, kind);
  const formality = game.presentation.formality?.(seated.value);
  if (formality) return privately(formality);
  return after(call.sessions.takeHint(seated.value.gameId, call.actor.userId), kind, () => ({
    kind: 'thought',
    thought: hintScreen(game, seated.value),
  }));
}

function* hintScreen({ presentation }: HostedGame, seated: Seated): Thought<Screen> {
  const screen = yield* presentation.hint(seated);
  const cost = '-# The table is told, and your result is marked as assisted.';
  return { ...screen, text: lines(screen.text, cost) };
}
