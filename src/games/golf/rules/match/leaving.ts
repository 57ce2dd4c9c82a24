import type { Dice } from '../../../../engine/dice.js';
import type { Seat } from '../../../../engine/engine.js';
import { itemAt } from '../../../../engine/lists.js';
import { type Game, type Player, storyBeforeShot, withPlayer } from '../state.js';
import { endTurn, nextDesigner } from './rounds.js';

export function withdraw(before: Game, seat: Seat, dice: Dice): Game {
  const { ball } = itemAt(before.players, seat);
  const players = before.players.map((player) => movedUp(player, ball.arrived));
  const game = withPlayer({ ...before, players }, seat, {
    left: true,
    ball: { ...ball, at: null, arrived: null },
  });

  if (game.players.filter(({ left }) => !left).length < 2) {
    const story = storyBeforeShot(game);
    const justEnded = game.justEnded ?? { hole: game.hole, story };
    return { ...game, stage: { kind: 'over' }, story, justEnded };
  }
  if (seat !== game.active) return game;
  if (game.stage.kind === 'tiles' || game.stage.kind === 'green') {
    const designer = nextDesigner(game);
    return { ...game, designer, active: designer };
  }
  return endTurn(game, storyBeforeShot(game), dice);
}

function movedUp(player: Player, vacated: number | null): Player {
  const { ball } = player;
  if (vacated === null || ball.arrived === null || ball.arrived < vacated) return player;
  return { ...player, ball: { ...ball, arrived: ball.arrived - 1 } };
}
