import type { Dice } from '../../../engine/dice.js';
import { cheapest, itemAt, sum } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { Golfer } from '../rules/cards/cards.js';
import { distance, type Hex } from '../rules/course/hex.js';
import { greenSpots, MOST_TILES } from '../rules/course/hole.js';
import { greenAppeal, surpriseHole } from '../rules/course/surprise.js';
import { type Ground, TILE_RADIUS, tileById } from '../rules/course/tiles.js';
import type { Move } from '../rules/moves.js';
import type { Game } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { raceOf, standing } from './costs/race.js';
import { MATCH_PLAY } from './costs/tactics.js';
import { cardsHeld } from './expert/imagine.js';

/** The hazard that each of these golfers minds less than others do. */
export const AT_HOME_IN: Partial<Record<Golfer, Ground>> = {
  ranger: 'trees',
  beachcomber: 'sand',
  diplomat: 'water',
};
const GREENS_TRIED = 2;

/** Builds a hole that looks like one, as Surprise me does, but to its designer's advantage. */
export function* designMove(
  view: View,
  game: Game,
  random: Dice,
  tactics = MATCH_PLAY,
): Thought<Move> {
  const { phase } = view;
  const { hole } = game;
  const offered = phase.kind === 'tiles' ? phase.offered : [];
  const favorites = offered
    .toSorted((a, b) => liking(game, b) - liking(game, a))
    .slice(0, Math.min(2, MOST_TILES - hole.tiles.length));
  yield;
  const sketch = surpriseHole(hole, favorites, random);
  const tile = sketch.tiles[hole.tiles.length];
  if (tile) return { kind: 'lay', tile };

  yield;
  const near = greenSpots(hole)
    .filter((hex) => distance(hex, sketch.green ?? hex) <= TILE_RADIUS)
    .map((hex) => ({ hex, appeal: greenAppeal(hole, hex) }))
    .sort((a, b) => b.appeal - a.appeal);
  const greens: { hex: Hex; cost: number }[] = [];
  for (const { hex } of near.slice(0, GREENS_TRIED)) {
    const built = { ...game, hole: { ...hole, green: hex } };
    greens.push({
      hex,
      cost: standing(yield* raceOf(built, cardsHeld(view), tactics), built, true),
    });
  }
  return { kind: 'green', hex: cheapest(greens, ({ cost }) => cost).hex };
}

/** Hexes of the designer's own hazard, less those of the rivals'. */
function liking({ players, active }: Game, id: string): number {
  const grounds = itemAt(tileById(id).rotations, 0);
  return sum(
    players.map(({ golfer, left }, seat) => {
      const hexes = left ? 0 : grounds.filter((ground) => ground === AT_HOME_IN[golfer]).length;
      return seat === active ? hexes : -hexes / (players.length - 1);
    }),
  );
}
