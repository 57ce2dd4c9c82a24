import type { Seat } from '../../../engine/engine.js';
import { cheapest, itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Moment } from '../pictures/moment.js';
import type { Direction, Hex } from '../rules/course/hex.js';
import { DIRECTIONS, distance, neighbor, offLine, SIDES, steered } from '../rules/course/hex.js';
import type { Hole, LaidTile, Terrain } from '../rules/course/hole.js';
import { freeSlots, TEE, terrainAt } from '../rules/course/hole.js';
import { slotLetter } from '../rules/course/labels.js';
import { tileById } from '../rules/course/tiles.js';
import { wayToGreen } from '../rules/course/way.js';
import { terrainUnder } from '../rules/shot/ground.js';
import type { Ball } from '../rules/state.js';
import { lieOf } from '../rules/state.js';
import { compassLetters, groundName, sentences, tileName } from './words.js';

const NOTED: readonly Terrain[] = ['green', 'water', 'sand', 'trees', 'fairway'];

/** What a picture of the course shows, a line at a time: enough to play by. */
export function describeCourse(t: Translate, moment: Moment, names: readonly string[]): string[] {
  const { hole, holeNumber, phase, balls } = moment;
  if (hole.green === null) return describeDesign(t, moment);
  const lies = balls.flatMap((ball, seat) =>
    ball === null
      ? []
      : sentences(
          describeBall(t, moment, ball, seat, itemAt(names, seat)),
          ball.cubes > 0 && t('golf-words-cubes', { count: ball.cubes }),
        ),
  );
  const from = phase.kind === 'aim' ? phase.from : 'at' in phase ? phase.at : undefined;
  const ahead = from
    ? [wayTo(t, hole, from), ...openWays(moment).map((way) => line(t, hole, from, way))]
    : [];
  return [t('golf-words-hole', { hole: holeNumber }), ...lies, ...ahead];
}

function describeBall(
  t: Translate,
  { hole, phase, active }: Moment,
  ball: Ball,
  seat: Seat,
  name: string,
): string {
  if (ball.arrived !== null) return t('golf-words-ball-home', { name });
  const inAir = seat === active && 'at' in phase;
  const at = inAir ? phase.at : lieOf(ball);
  const terrain = terrainUnder(hole, at);
  const lie = { name, distance: distance(at, hole.green ?? at) };
  return inAir
    ? t('golf-words-ball-flying', { ...lie, terrain, direction: phase.heading })
    : t('golf-words-ball', { ...lie, ground: groundName(t, terrain) });
}

function openWays({ phase }: Moment): readonly Direction[] {
  if (phase.kind === 'flight') return [phase.heading];
  if (phase.kind === 'curve') return SIDES.map((side) => steered(phase.heading, side));
  return DIRECTIONS;
}

function wayTo(t: Translate, hole: Hole, from: Hex): string {
  const [first, ...rest] = wayToGreen(hole, from).map(({ hexes, direction }) =>
    leg(t, hexes, direction),
  );
  if (first === undefined) return t('golf-words-over-green');
  if (rest.length === 0) return t('golf-words-way', { first });
  return t('golf-words-way-bends', { first, rest: t.list(rest, 'and', rest.length) });
}

function line(t: Translate, hole: Hole, from: Hex, direction: Direction): string {
  const terrains: Terrain[] = [];
  for (let at = neighbor(from, direction); ; at = neighbor(at, direction)) {
    const terrain = terrainAt(hole, at);
    if (!terrain) break;
    terrains.push(terrain);
  }
  const noted = NOTED.flatMap((kind) => {
    const steps = terrains.flatMap((terrain, index) => (terrain === kind ? [index + 1] : []));
    return steps.length === 0
      ? []
      : t('golf-words-ahead', { terrain: kind, steps: steps.join(', ') });
  });
  const text = sentences(...noted, t('golf-words-out', { distance: terrains.length + 1 }));
  return t('golf-entry', { label: compassLetters(t, direction), text });
}

function describeDesign(t: Translate, { hole, holeNumber, phase }: Moment): string[] {
  const placed = ({ id, center }: LaidTile): { tile: string; place: string } => ({
    tile: tileName(t, id),
    place: fromTee(t, center),
  });
  const laid = [
    t('golf-words-building', { hole: holeNumber, count: hole.tiles.length }),
    ...hole.tiles.map((tile) => t('golf-words-laid', placed(tile))),
  ];
  if (phase.kind !== 'tiles') return laid;
  const { offered, preview } = phase;
  if (preview === null) return [...laid, ...offered.map((id) => describeTile(t, id))];
  const groundAt = (hex: Hex): string =>
    groundName(t, terrainUnder({ tiles: [preview], green: null }, hex));
  const sides = DIRECTIONS.map((way) => {
    const next = neighbor(preview.center, way);
    const [near, far] = [groundAt(next), groundAt(neighbor(next, way))];
    return t('golf-words-side', { compass: compassLetters(t, way), near, far });
  });
  const slots = freeSlots(hole).map((slot, index) => `${slotLetter(index)} ${fromTee(t, slot)}`);
  return [
    ...laid,
    sentences(t('golf-words-trying', placed(preview)), ...sides),
    t('golf-words-slots', { slots: slots.join('; ') }),
  ];
}

function describeTile(t: Translate, id: string): string {
  const grounds = itemAt(tileById(id).rotations, 0);
  const amounts = NOTED.flatMap((terrain) => {
    const count = grounds.filter((ground) => ground === terrain).length;
    return count === 0 ? [] : t('golf-words-amount', { count, terrain });
  });
  return t('golf-words-offered', { tile: tileName(t, id), amounts: t.list(amounts) });
}

/** How far a hex is from the tee, and roughly which way. */
function fromTee(t: Translate, hex: Hex): string {
  const way = cheapest(DIRECTIONS, (direction) => offLine(TEE, direction, hex));
  return leg(t, distance(TEE, hex), way);
}

function leg(t: Translate, hexes: number, direction: Direction): string {
  return t('golf-words-leg', { hexes, compass: compassLetters(t, direction) });
}
