import { LRUCache } from 'lru-cache';
import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawCircle, drawPolygon, type Point } from '../../../drawing/shapes.js';
import { cached } from '../../../engine/cache.js';
import { cheapest } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { DIRECTIONS } from '../rules/course/hex.js';
import { type Hole, hexesOf } from '../rules/course/hole.js';
import { compassLetters } from '../screens/words.js';
import { drawCaption } from './captions.js';
import { angleOf, type Frame, gap, HEADER_HEIGHT, moved, WIDTH } from './frame.js';
import { holeKey } from './moment.js';

const REACH = 124;

const places = new LRUCache<string, { readonly center?: Point }>({ max: 400 });

/** The compass, without the words that would tie a backdrop to one language. */
export function drawEmblem(ctx: Context, frame: Frame, hole: Hole): void {
  const center = placeCompass(frame, hole);
  if (center) drawCompass(ctx, center);
}

/** The compass's letters, and the game's name under it. */
export function drawEmblemWords(t: Translate, ctx: Context, frame: Frame, hole: Hole): void {
  const center = placeCompass(frame, hole);
  if (!center) return;
  for (const direction of DIRECTIONS) {
    const at = moved(center, angleOf(direction), 72);
    drawCaption(ctx, compassLetters(t, direction), at, 26, 60, PALETTE.slate);
  }
  drawCaption(ctx, t('golf-picture-name'), [center[0], center[1] + 106], 32, 2 * REACH);
}

/** In the emptiest corner of the map, if there is room. */
function placeCompass(frame: Frame, hole: Hole): Point | undefined {
  const key = `${frame.step} ${frame.bottom} ${holeKey(hole)}`;
  return cached(places, key, () => ({ center: emptiestCorner(frame, hole) })).center;
}

function emptiestCorner(frame: Frame, hole: Hole): Point | undefined {
  const land = hexesOf(hole).map(({ hex }) => frame.at(hex));
  const room = (corner: Point) => Math.min(...land.map((point) => gap(point, corner)));
  const corners = [REACH + 8, WIDTH - REACH - 8].flatMap((x) =>
    [HEADER_HEIGHT + REACH, frame.bottom - REACH].map((y): Point => [x, y]),
  );
  const [x, y] = cheapest(corners, (corner) => -room(corner));
  return room([x, y]) < REACH + frame.step * 0.8 ? undefined : [x, y - 22];
}

function drawCompass(ctx: Context, center: Point): void {
  drawCircle(ctx, ...center, 32, { line: { color: PALETTE.faintInk, width: 3 } });
  for (const direction of DIRECTIONS) {
    const angle = angleOf(direction);
    const half = (side: number) => [
      center,
      moved(center, angle, 50),
      moved(center, angle + (side * Math.PI) / 6, 18),
    ];
    drawPolygon(ctx, { fill: PALETTE.ink }, ...half(1));
    drawPolygon(ctx, { fill: PALETTE.darkAsh }, ...half(-1));
  }
}
