import { itemAt } from '../../../engine/lists.js';
import { count } from '../../../screens/text/words.js';
import {
  DIRECTIONS,
  type Direction,
  distance,
  type Hex,
  neighbor,
  sameHex,
} from '../rules/course/hex.js';
import { type Hole, TEE, terrainAt } from '../rules/course/hole.js';
import type { View } from '../rules/view.js';
import { COMPASS } from './words.js';

const HAZARDS = ['water', 'sand', 'trees'];

/** Enough to play by for someone who cannot see the picture. */
export function describeCourse(view: View, names: readonly string[]): string {
  const { hole, holeNumber, players, phase } = view;
  const { green } = hole;
  if (green === null)
    return `Hole ${holeNumber}, being built: the tee and ${count(hole.tiles.length, 'tile')}.`;
  const balls = players.flatMap(({ ball, left }, seat) => {
    if (left) return [];
    const at = ball.at ?? TEE;
    const lie = `${terrainAt(hole, at)}, ${count(distance(at, green), 'hex', 'hexes')} from the green`;
    return [`${itemAt(names, seat)}: ${ball.arrived === null ? lie : 'home'}.`];
  });
  const from = phase.kind === 'aim' ? phase.from : 'at' in phase ? phase.at : undefined;
  const ahead = from ? [wayTo(green, from), ...DIRECTIONS.map((way) => line(hole, from, way))] : [];
  return [`Hole ${holeNumber}.`, ...balls, ...ahead].join(' ');
}

function wayTo(green: Hex, from: Hex): string {
  const legs: string[] = [];
  let at = from;
  for (const direction of DIRECTIONS) {
    const start = at;
    while (distance(neighbor(at, direction), green) < distance(at, green))
      at = neighbor(at, direction);
    if (!sameHex(at, start)) legs.push(`${distance(start, at)} ${COMPASS[direction].letters}`);
  }
  return legs.length === 0 ? 'Over the green.' : `The green is ${legs.join(' and ')}.`;
}

function line(hole: Hole, from: Hex, direction: Direction): string {
  const terrains: string[] = [];
  for (let at = neighbor(from, direction); ; at = neighbor(at, direction)) {
    const terrain = terrainAt(hole, at);
    if (!terrain) break;
    terrains.push(terrain);
  }
  const hazards = HAZARDS.flatMap((hazard) => {
    const steps = terrains.flatMap((terrain, index) => (terrain === hazard ? [index + 1] : []));
    return steps.length === 0 ? [] : [`${hazard} at ${steps.join(', ')}`];
  });
  return `${COMPASS[direction].letters}: ${[...hazards, `out at ${terrains.length + 1}`].join('; ')}.`;
}
