import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawCircle, drawRoundedBox, inked, type Point, paint } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import { add, type Hex, sameHex } from '../rules/course/hex.js';
import {
  freeSlots,
  greenSpots,
  type Hole,
  hexesOf,
  type LaidTile,
  MOST_TILES,
  TEE,
} from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import { groundOf, TILE_HEXES, tileById } from '../rules/course/tiles.js';
import type { Phase } from '../rules/view.js';
import { tileName } from '../screens/words.js';
import { drawCaption } from './captions.js';
import { drawEmblem, drawEmblemWords } from './emblem.js';
import { frameAround, type Grid, gridAt, WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { holeKey } from './moment.js';
import { traceOutline } from './outlines.js';
import { drawCourseHeading, drawMap, drawPage } from './page.js';
import { drawSwatch, drawTerrain } from './terrain.js';

const OFFER = { height: 272, pitch: 234, step: 41 };
const KEY_HEIGHT = 110;
const KEY = ['fairway', 'rough', 'trees', 'sand', 'water'] as const;
const KEY_WORDS = { size: 34, color: PALETTE.ink, width: 152 };

/** The hole so far among its lettered slots, over the tiles on offer. */
export function tilesScene(
  t: Translate,
  moment: Moment,
  { offered, preview }: Extract<Phase, { kind: 'tiles' }>,
  names: Names,
): Scene {
  const { hole } = moment;
  const slots = hole.tiles.length < MOST_TILES ? freeSlots(hole) : [];
  const frame = frameAround([...hexesOf(hole).map(({ hex }) => hex), ...slots.flatMap(hexesAt)]);
  const height = frame.bottom + OFFER.height;
  const offerAt = (id: string): Point => [
    WIDTH / 2 + (offered.indexOf(id) - (offered.length - 1) / 2) * OFFER.pitch,
    frame.bottom + 114,
  ];
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: `golf:tiles:${holeKey(hole)}`,
      draw(ctx) {
        drawPage(ctx, height);
        drawMap(ctx, frame, hole);
        for (const [index, slot] of slots.entries()) drawSlot(ctx, frame, slot, slotLetter(index));
        drawTerrain(ctx, frame, hexesOf(hole));
      },
    },
    draw(ctx) {
      drawCourseHeading(t, ctx, moment, names);
      for (const id of offered) drawOffer(t, ctx, id, offerAt(id), id === preview?.id);
      if (preview === null) return;
      const slot = slots.findIndex((center) => sameHex(center, preview.center));
      drawPreview(ctx, frame, preview, slotLetter(slot));
    },
  };
}

/** The finished tiles, with a name on every hex that may take the green. */
export function greenScene(t: Translate, moment: Moment, names: Names): Scene {
  const { hole } = moment;
  const frame = frameAround(hexesOf(hole).map(({ hex }) => hex));
  const height = frame.bottom + KEY_HEIGHT;
  const keyAt = (terrain: (typeof KEY)[number]): Point => [
    56 + KEY.indexOf(terrain) * 234,
    frame.bottom + KEY_HEIGHT / 2,
  ];
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: `golf:green:${holeKey(hole)}`,
      draw(ctx) {
        drawPage(ctx, height);
        drawMap(ctx, frame, hole);
        drawEmblem(ctx, frame, hole);
        drawSpots(ctx, frame, hole);
        for (const terrain of KEY) drawSwatch(ctx, terrain, keyAt(terrain), 66);
      },
    },
    draw(ctx) {
      drawEmblemWords(t, ctx, frame, hole);
      for (const terrain of KEY) {
        const [x, y] = keyAt(terrain);
        drawFittedText(ctx, t(`golf-picture-${terrain}`), x + 42, y, KEY_WORDS);
      }
      drawCourseHeading(t, ctx, moment, names);
    },
  };
}

function drawSlot(ctx: Context, grid: Grid, center: Hex, letter: string): void {
  traceOutline(ctx, grid, hexesAt(center));
  paint(ctx, { fill: PALETTE.paper, line: { color: PALETTE.darkAsh, width: 3 } });
  drawLabel(ctx, letter, grid.at(center), grid.step * 1.9, PALETTE.slate);
}

// Not in the backdrop, which every hole can then share until its first tile is laid.
function drawOffer(t: Translate, ctx: Context, id: string, [x, y]: Point, chosen: boolean): void {
  if (chosen)
    drawRoundedBox(ctx, [x, y + 22], OFFER.pitch - 6, OFFER.height - 16, { fill: PALETTE.gold });
  drawLooseTile(ctx, gridAt([x, y], OFFER.step), { id, center: TEE, rotation: 0 });
  drawCaption(ctx, tileName(t, id), [x, y + 122], 38, OFFER.pitch - 16);
}

function drawPreview(ctx: Context, grid: Grid, tile: LaidTile, letter: string): void {
  traceOutline(ctx, grid, hexesAt(tile.center));
  paint(ctx, { line: { color: PALETTE.ink, width: 28 } });
  paint(ctx, { line: { color: PALETTE.gold, width: 22 } });
  drawLooseTile(ctx, grid, tile);
  const [x, y] = grid.at(tile.center);
  const badge: Point = [x + 1.7 * grid.step, y - 2 * grid.step];
  drawCircle(ctx, ...badge, 30, inked(PALETTE.gold, 4));
  drawLabel(ctx, letter, badge, 44);
}

function drawLooseTile(ctx: Context, grid: Grid, { id, center, rotation }: LaidTile): void {
  const patches = TILE_HEXES.map((offset) => ({
    hex: add(center, offset),
    terrain: groundOf(tileById(id), rotation, offset),
  }));
  drawTerrain(ctx, grid, patches);
}

function drawSpots(ctx: Context, grid: Grid, hole: Hole): void {
  const size = Math.max(22, grid.step * 0.4);
  for (const hex of greenSpots(hole)) {
    const label = hexLabel(hole, hex);
    const width = Math.min(grid.step - 3, size * (0.6 * label.length + 0.4));
    drawRoundedBox(ctx, grid.at(hex), width, size * 1.1, { fill: PALETTE.paper });
    drawLabel(ctx, label, grid.at(hex), size);
  }
}

function hexesAt(center: Hex): Hex[] {
  return TILE_HEXES.map((offset) => add(center, offset));
}
