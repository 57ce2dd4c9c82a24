import { sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { afterPlay, legalPlays } from '../../rules/cards/plays.js';
import type { Move } from '../../rules/moves.js';
import { type Face, facesOf } from '../../rules/shot/clubs.js';
import { takeOff } from '../../rules/shot/flight.js';
import { openRoll, replacingLastRoll, withAct } from '../../rules/shot/shot.js';
import { activePlayer, type Game, lieOf, type Shot } from '../../rules/state.js';
import { choicesDuringShot } from '../expert/during-shot.js';
import type { Position } from './position.js';

/**
 * Of the dice that one move rolled. Each is set against the mean of its own faces, weighed in the
 * same way, so luck averages zero however wrong the expert's estimates are.
 */
export function* luckOf({ game, plan, scale }: Position, move: Move, after: Game): Thought<number> {
  const ready = beforeDice(game, move);
  if (ready.stage.kind !== 'shot') return 0;
  let shot = ready.stage;
  const faces = facesOf(shot.club, game.rulesVersion);
  let luck = 0;
  for (const rolled of facesRolled(after).slice(facesIn(shot).length)) {
    const costs = new Map<string, number>();
    for (const [key, face] of new Map(faces.map((each) => [keyOf(each), each]))) {
      const stage = withAct(shot, { kind: 'roll', face });
      const then = { ...ready, stage };
      const choices = yield* choicesDuringShot(plan, then, stage, legalPlays(then));
      costs.set(key, Math.min(...choices.map(({ cost }) => cost)));
    }
    const costOf = (face: Face): number => costs.get(keyOf(face)) as number;
    luck += sum(faces.map(costOf)) / faces.length - costOf(rolled);
    shot = withAct(shot, { kind: 'roll', face: rolled });
  }
  return scale * luck;
}

/** The move, made as far as it goes without a die. */
function beforeDice(game: Game, move: Move): Game {
  const { stage, hole } = game;
  if (move.kind === 'card') return afterPlay(game, move);
  if (move.kind === 'steer' && stage.kind === 'shot') {
    const curve = openRoll(stage);
    return curve
      ? { ...game, stage: replacingLastRoll(stage, { ...curve, side: move.side }) }
      : game;
  }
  if (move.kind !== 'roll' || stage.kind !== 'aim') return game;
  const { club, direction } = move.swing ?? stage;
  if (club === null || direction === null) throw new Error('A shot was rolled with no aim');
  const start = takeOff(hole, lieOf(activePlayer(game).ball), direction, club, stage.ignores);
  return { ...game, stage: { kind: 'shot', club, start, acts: [], letFly: move.all, events: [] } };
}

/** In the shot that is under way, or has just ended. */
function facesRolled({ stage, justEnded, story }: Game): Face[] {
  if (stage.kind === 'shot') return facesIn(stage);
  const events = (justEnded?.story ?? story)?.events ?? [];
  return events.flatMap((event) => (event.kind === 'roll' ? event.face : []));
}

function facesIn({ acts }: Shot): Face[] {
  return acts.flatMap((act) => (act.kind === 'roll' ? act.face : []));
}

function keyOf(face: Face): string {
  return [face.kind, 'value' in face && face.value, face.triangle].join();
}
