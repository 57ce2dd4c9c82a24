import type { Seat } from '../../game/engine.js';
import { itemAt } from '../../game/lists.js';
import { legalPlays } from './plays.js';
import type { Game } from './state.js';

/** Raises the step of `mover`, and of everyone else whose buttons the change has outdated. */
export function raiseSteps(before: Game, after: Game, mover: Seat): Game {
  const players = after.players.map((player, seat) =>
    seat === mover || buttonsOf(before, seat) !== buttonsOf(after, seat)
      ? { ...player, step: player.step + 1 }
      : player,
  );
  return { ...after, players };
}

function buttonsOf(game: Game, seat: Seat): string {
  const { cards } = itemAt(game.players, seat);
  const hasTurn = seat === game.active && game.stage.kind !== 'over';
  return JSON.stringify([cards, hasTurn && [game.holeNumber, game.round, legalPlays(game)]]);
}
