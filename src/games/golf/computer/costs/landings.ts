import { cached } from '../../../../engine/cache.js';
import { itemAt } from '../../../../engine/lists.js';
import type { Terrain } from '../../rules/course/hole.js';
import type { Play } from '../../rules/moves.js';
import { land } from '../../rules/shot/shot.js';
import { activePlayer, type Game, lieOf, withBall } from '../../rules/state.js';
import { afterFairway, byLie, headingOf, lieAt, lieUnder, rolled, turn } from './grid.js';
import type { Prices } from './prices.js';
import { prospects, type Race, standing } from './race.js';

export interface Appraisal {
  readonly race: Race;
  readonly prices: Prices;
}

export type Spin = 'backspin' | 'topspin';

/** What a position costs the active player, once their ball has come to rest. */
export function restingCost({ race, prices }: Appraisal, game: Game): number {
  return standing(race, game) + prices.cubes(activePlayer(game)) - prices.finds(game);
}

/** By track, what it costs to come down there, with a spin or without. */
export function landingsOf(appraisal: Appraisal, game: Game): (spin?: Spin) => Float64Array {
  const { race, prices } = appraisal;
  const { grid } = race;
  const player = activePlayer(game);
  const from = prospects(race, game);
  const theirCubes = standing(race, game) - from(lieAt(grid, lieOf(player.ball)));
  const [clean, wet] = [prices.cubes(player), prices.cubes(player, 'water')];
  const out = prices.cubes(player, 'out');
  const finds = new Map<Terrain, number>();
  const foundAt = (lie: number): number =>
    cached(finds, itemAt(grid.terrain, lie), () =>
      prices.finds(withBall(game, game.active, { at: itemAt(grid.hexes, lie) })),
    );
  const lying = byLie(grid, (lie) => from(lie) + theirCubes - foundAt(lie));
  const resting = lying.map((cost, lie) => cost + (grid.terrain[lie] === 'water' ? wet : clean));
  const putBack = lying.map((cost) => cost + out);
  const occupied = new Uint8Array(grid.hexes.length);
  for (const seat of race.rivals) {
    const { at } = itemAt(game.players, seat).ball;
    if (at) occupied[lieAt(grid, at)] = 1;
  }

  // Where another ball is in the way, the rules themselves say what happens.
  const costOf = (track: number, via: number, end: number, card?: Play['card']): number => {
    if (!(occupied[lieUnder(track)] || occupied[lieUnder(via)] || occupied[lieUnder(end)])) {
      return resting[lieUnder(end)] as number;
    }
    const flight = { at: itemAt(grid.hexes, lieUnder(track)), heading: headingOf(track) };
    const after = land({ game, events: [] }, flight, true, card && { kind: 'card', card });
    return restingCost(appraisal, after.game);
  };
  const costWith = (track: number, spin?: Spin): number => {
    const via = afterFairway(grid, track);
    if (spin === 'topspin') return costOf(track, via, rolled(grid, via), spin);
    if (spin === 'backspin') return costOf(track, track, rolled(grid, turn(track, 3)), spin);
    const cost = costOf(track, via, via);
    const mayHold = player.golfer === 'greenkeeper' && via !== track;
    return mayHold ? Math.min(cost, costOf(track, track, track, 'power')) : cost;
  };
  return (spin) => {
    const landings = new Float64Array(grid.ahead.length);
    for (let track = 0; track < grid.out; track++) landings[track] = costWith(track, spin);
    landings.set(putBack, grid.out);
    return landings;
  };
}
