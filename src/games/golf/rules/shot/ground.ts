import type { Seat } from '../../../../engine/engine.js';
import { itemAt } from '../../../../engine/lists.js';
import type { Golfer } from '../cards/cards.js';
import { type Direction, type Hex, neighbor, sameHex } from '../course/hex.js';
import { type Hole, type Terrain, terrainAt } from '../course/hole.js';
import { type Game, lieOf, seatsFrom, withBall, withPlayer } from '../state.js';
import type { Event } from './story.js';

/** Balls on the move, and what has happened to them since they last lay still. */
export interface Scene {
  readonly game: Game;
  readonly events: readonly Event[];
}

type Cause = Extract<Event, { kind: 'ground' }>['cause'];

export function tell({ game, events }: Scene, ...more: Event[]): Scene {
  return { game, events: [...events, ...more] };
}

/** For a hex known to be in bounds. */
export function terrainUnder(hole: Hole, hex: Hex): Terrain {
  const terrain = terrainAt(hole, hex);
  if (terrain === undefined) throw new RangeError('A ball lies out of bounds');
  return terrain;
}

/** Moves balls that share a hex, together, as far as the course allows. */
export function rollAlong(
  scene: Scene,
  seats: readonly Seat[],
  direction: Direction,
  cause: Cause,
  hexes = 1,
): Scene {
  const { hole, players } = scene.game;
  const from = lieOf(itemAt(players, itemAt(seats, 0)).ball);
  const path = pathInBounds(hole, from, direction, hexes);
  const to = path.at(-1);
  if (to === undefined) return scene;

  const terrain = terrainUnder(hole, to);
  let now = tell(
    scene,
    ...seats.map((seat): Event => ({ kind: 'ground', cause, seat, from, to, terrain })),
  );
  for (const at of path) {
    const game = seats.reduce((moved, seat) => withBall(moved, seat, { at }), now.game);
    now = push({ ...now, game }, seats, at, direction);
  }
  return now;
}

/** The balls of `pushers` have just come to `at`. */
export function push(scene: Scene, pushers: readonly Seat[], at: Hex, direction: Direction): Scene {
  const { players } = scene.game;
  const isBulldozer = (seat: Seat) => itemAt(players, seat).golfer === 'bulldozer';
  const struck = players.flatMap(({ ball }, seat) =>
    ball.at && sameHex(ball.at, at) && !pushers.includes(seat) && !isBulldozer(seat) ? [seat] : [],
  );
  if (struck.length === 0) return scene;
  return rollAlong(scene, struck, direction, 'push', pushers.some(isBulldozer) ? 2 : 1);
}

/** Judges water and the green for every ball that moved: the player's own, then in turn order. */
export function comeToRest(scene: Scene): Scene {
  const { game, events } = scene;
  const moved = (seat: Seat) =>
    events.some((event) =>
      event.kind === 'ground' ? event.seat === seat : event.kind === 'land' && seat === game.active,
    );
  const order = new Set([game.active, ...seatsFrom(game, game.designer)]);
  return [...order].filter(moved).reduce(judge, scene);
}

/** Whether the golfer's power, once a hole, covers such a cube. */
export function pardons(golfer: Golfer, cause: 'water' | 'out', rulesVersion: number): boolean {
  return golfer === 'diplomat' && (rulesVersion < 3 || cause === 'out');
}

export function takeCube(scene: Scene, seat: Seat, cause: 'water' | 'out'): Scene {
  const { golfer, powerUsed, ball } = itemAt(scene.game.players, seat);
  const waived = pardons(golfer, cause, scene.game.rulesVersion) && !powerUsed;
  const game = waived
    ? withPlayer(scene.game, seat, { powerUsed: true })
    : withBall(scene.game, seat, { cubes: ball.cubes + 1 });
  return tell({ ...scene, game }, { kind: 'cube', seat, cause, at: lieOf(ball), waived });
}

function judge(scene: Scene, seat: Seat): Scene {
  const { hole, players } = scene.game;
  const terrain = terrainUnder(hole, lieOf(itemAt(players, seat).ball));
  if (terrain === 'water') return takeCube(scene, seat, 'water');
  if (terrain !== 'green') return scene;
  const arrived = 1 + players.filter(({ ball }) => ball.arrived !== null).length;
  const game = withBall(scene.game, seat, { at: null, arrived });
  return tell({ ...scene, game }, { kind: 'arrive', seat });
}

function pathInBounds(hole: Hole, from: Hex, direction: Direction, hexes: number): Hex[] {
  const next = neighbor(from, direction);
  if (hexes === 0 || terrainAt(hole, next) === undefined) return [];
  return [next, ...pathInBounds(hole, next, direction, hexes - 1)];
}
