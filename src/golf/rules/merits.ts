import type { Merit } from '../../game/engine.js';
import type { Game } from './state.js';

/** About what a hole costs when all fifteen rounds go by, so that leaving never pays. */
export const UNPLAYED_HOLE_PENALTY = 12;

/** The feats are `holesInOne`, and the shots taken with each club under its name. */
export function merits(game: Game): Merit[] {
  return game.players.map(({ shotsByClub, left }, seat) => {
    const balls = game.scorecard.flatMap(({ lines }) => lines[seat]?.ball ?? []);
    const aces = balls.filter(
      ({ arrived, shots, cubes }) => arrived !== null && shots === 1 && cubes === 0,
    );
    return {
      penalty: left ? (game.holes - balls.length) * UNPLAYED_HOLE_PENALTY : 0,
      feats: { ...shotsByClub, holesInOne: aces.length },
    };
  });
}
