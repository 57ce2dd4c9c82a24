import type { Seat } from '../../../engine/engine.js';
import { cheapest, itemAt } from '../../../engine/lists.js';
import { count, list } from '../../../screens/text/words.js';
import type { Moment } from '../pictures/moment.js';
import type { Direction, Hex } from '../rules/course/hex.js';
import { DIRECTIONS, distance, neighbor, offLine, SIDES, steered } from '../rules/course/hex.js';
import type { Hole, LaidTile, Terrain } from '../rules/course/hole.js';
import { freeSlots, TEE, terrainAt } from '../rules/course/hole.js';
import { slotLetter } from '../rules/course/labels.js';
import { tileById } from '../rules/course/tiles.js';
import { wayToGreen } from '../rules/course/way.js';
import type { Ball } from '../rules/state.js';
import { lieOf } from '../rules/state.js';
import { tileName } from './design-controls.js';
import { COMPASS } from './words.js';

const NOTED: readonly Terrain[] = ['green', 'water', 'sand', 'trees', 'fairway'];

/** What a picture of the course shows, a line at a time: enough to play by. */
export function describeCourse(moment: Moment, names: readonly string[]): string[] {
  const { hole, holeNumber, phase, balls } = moment;
  if (hole.green === null) return describeDesign(moment);
  const lies = balls.flatMap((ball, seat) =>
    ball === null ? [] : `${itemAt(names, seat)}: ${describeBall(moment, ball, seat)}.`,
  );
  const from = phase.kind === 'aim' ? phase.from : 'at' in phase ? phase.at : undefined;
  const ahead = from
    ? [wayTo(hole, from), ...openWays(moment).map((way) => line(hole, from, way))]
    : [];
  return [`Hole ${holeNumber}.`, ...lies, ...ahead];
}

function describeBall({ hole, phase, active }: Moment, ball: Ball, seat: Seat): string {
  const cubes = ball.cubes > 0 ? `, with ${count(ball.cubes, 'cube')}` : '';
  if (ball.arrived !== null) return `home${cubes}`;
  const inAir = seat === active && 'at' in phase;
  const at = inAir ? phase.at : lieOf(ball);
  const terrain = terrainAt(hole, at);
  const place = inAir ? `in the air over ${terrain}, heading ${phase.heading}` : terrain;
  return `${place}, ${count(distance(at, hole.green ?? at), 'hex', 'hexes')} from the green${cubes}`;
}

function openWays({ phase }: Moment): readonly Direction[] {
  if (phase.kind === 'flight') return [phase.heading];
  if (phase.kind === 'curve') return SIDES.map((side) => steered(phase.heading, side));
  return DIRECTIONS;
}

function wayTo(hole: Hole, from: Hex): string {
  const legs = wayToGreen(hole, from).map(
    ({ hexes, direction }) => `${hexes} ${COMPASS[direction].letters}`,
  );
  return legs.length === 0 ? 'Over the green.' : `The way to the green is ${legs.join(', then ')}.`;
}

function line(hole: Hole, from: Hex, direction: Direction): string {
  const terrains: Terrain[] = [];
  for (let at = neighbor(from, direction); ; at = neighbor(at, direction)) {
    const terrain = terrainAt(hole, at);
    if (!terrain) break;
    terrains.push(terrain);
  }
  const noted = NOTED.flatMap((kind) => {
    const steps = terrains.flatMap((terrain, index) => (terrain === kind ? [index + 1] : []));
    return steps.length === 0 ? [] : [`${kind} at ${steps.join(', ')}`];
  });
  return `${COMPASS[direction].letters}: ${[...noted, `out at ${terrains.length + 1}`].join('; ')}.`;
}

function describeDesign({ hole, holeNumber, phase }: Moment): string[] {
  const placed = ({ id, center }: LaidTile): string => `${tileName(id)}, ${fromTee(center)}`;
  const laid = [
    `Hole ${holeNumber}, being built: the tee and ${count(hole.tiles.length, 'tile')}.`,
    ...hole.tiles.map((tile) => `Laid: ${placed(tile)}.`),
  ];
  if (phase.kind !== 'tiles') return laid;
  const { offered, preview } = phase;
  if (preview === null)
    return [...laid, ...offered.map((id) => `${tileName(id)} has ${groundsOf(id)}.`)];
  const tried = { tiles: [preview], green: null };
  const sides = DIRECTIONS.map((way) => {
    const near = neighbor(preview.center, way);
    return `${COMPASS[way].letters} ${terrainAt(tried, near)} then ${terrainAt(tried, neighbor(near, way))}`;
  });
  const slots = freeSlots(hole).map((slot, index) => `${slotLetter(index)} ${fromTee(slot)}`);
  return [
    ...laid,
    `Trying: ${placed(preview)}. From its middle: ${sides.join(', ')}.`,
    `Slots: ${slots.join('; ')}.`,
  ];
}

function groundsOf(id: string): string {
  const grounds = itemAt(tileById(id).rotations, 0);
  const counts = NOTED.map((kind) => [grounds.filter((ground) => ground === kind).length, kind]);
  return list(counts.flatMap(([hexes, kind]) => (hexes ? `${hexes} ${kind}` : [])));
}

/** How far a hex is from the tee, and roughly which way. */
function fromTee(hex: Hex): string {
  const way = cheapest(DIRECTIONS, (direction) => offLine(TEE, direction, hex));
  return `${distance(TEE, hex)} ${COMPASS[way].letters}`;
}
