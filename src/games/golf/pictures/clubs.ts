import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawPolygon, drawRect, inked, type Point } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel, drawText } from '../../../drawing/text.js';
import { chunks, range, sum } from '../../../engine/lists.js';
import type { Terrain } from '../rules/course/hole.js';
import { CLUBS, type Club, FACES, type Face } from '../rules/shot/clubs.js';
import { clubName } from '../screens/words.js';
import { drawFace } from './faces.js';
import { HEADER_HEIGHT, MARGIN, moved, WIDTH } from './frame.js';
import { drawHeading, drawPage } from './page.js';
import { drawOutSign } from './shot-strip.js';
import { drawSwatch, LOOKS } from './terrain.js';

const FACE = { left: 342, pitch: 72, side: 56, perLine: 12 };
const ROW_PADDING = 24;
const KEY_PITCH = 92;

/** Each die's outline: its corners, and its color. */
const DICE: Readonly<Record<Club, { readonly corners: number; readonly fill: string }>> = {
  putter: { corners: 3, fill: HUES.green.tint },
  wedge: { corners: 4, fill: HUES.yellow.tint },
  '9-iron': { corners: 4, fill: HUES.orange.tint },
  '6-iron': { corners: 5, fill: HUES.red.tint },
  '4-iron': { corners: 10, fill: HUES.purple.tint },
  wood: { corners: 6, fill: HUES.blue.tint },
};

const FACE_KEY: readonly (readonly [Face, string, string])[] = [
  [{ kind: 'number', value: 3, triangle: false }, 'Number', 'Fly 1. Not a new high? Land.'],
  [{ kind: 'carry', triangle: false }, 'Carry', 'Fly 1 and roll again.'],
  [{ kind: 'curve', triangle: false }, 'Curve', 'Steer, fly 1 and roll again.'],
  [{ kind: 'dots', value: 3, triangle: false }, 'Dots', 'Fly 1 for each dot, and land.'],
  [{ kind: 'number', value: 2, triangle: true }, 'Triangle', 'Over trees, drop on the spot.'],
];

const TERRAIN_KEY: readonly (readonly [Terrain, string])[] = [
  ['fairway', 'Land here and roll on 1.'],
  ['rough', 'The ball stays where it lands.'],
  ['trees', 'A triangle brings the ball down.'],
  ['sand', 'No move on roll 1, except a Wedge.'],
  ['water', 'Stop here and take a cube.'],
  ['green', 'Stop here to finish the hole.'],
];

/** The six dice, and a key to their faces and to the terrain. */
export function clubsScene(): Scene {
  const keyTop = HEADER_HEIGHT + sum(CLUBS.map(rowHeight));
  const height = keyTop + TERRAIN_KEY.length * KEY_PITCH + 32;
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: 'golf:clubs',
      draw(ctx) {
        drawPage(ctx, height);
        drawHeading(ctx, 'Clubs and course', 'Roll In One');
        for (const [index, club] of CLUBS.entries()) {
          drawClubRow(ctx, club, HEADER_HEIGHT + sum(CLUBS.slice(0, index).map(rowHeight)));
        }
        drawKeys(ctx, keyTop, height);
      },
    },
    draw() {},
  };
}

function rowHeight(club: Club): number {
  return Math.ceil(FACES[club].length / FACE.perLine) * FACE.pitch + ROW_PADDING;
}

function drawClubRow(ctx: Context, club: Club, top: number): void {
  const y = top + rowHeight(club) / 2;
  drawDie(ctx, club, [MARGIN + 44, y]);
  drawText(ctx, clubName(club), MARGIN + 108, y, {
    size: 44,
    color: PALETTE.ink,
    weight: 'heavy',
  });
  for (const [line, faces] of chunks(FACES[club], FACE.perLine).entries()) {
    const middle = top + ROW_PADDING / 2 + (line + 0.5) * FACE.pitch;
    for (const [index, face] of faces.entries()) {
      drawFace(ctx, face, [FACE.left + index * FACE.pitch, middle], FACE.side);
    }
  }
  drawRect(ctx, PALETTE.rule, MARGIN, top + rowHeight(club) - 2, WIDTH - 2 * MARGIN, 2);
}

function drawDie(ctx: Context, club: Club, [x, y]: Point): void {
  const { corners, fill } = DICE[club];
  const at: Point = [x, corners === 3 ? y + 12 : y];
  const tilt = club === 'wedge' ? Math.PI / 4 : -Math.PI / 2;
  const radius = corners === 3 ? 48 : 41;
  const outline = range(corners).map((n) => moved(at, tilt + (2 * Math.PI * n) / corners, radius));
  drawPolygon(ctx, inked(fill, 4), ...outline);
  drawLabel(ctx, `d${FACES[club].length}`, at, 28);
}

function drawKeys(ctx: Context, top: number, bottom: number): void {
  drawRect(ctx, PALETTE.sea, 0, top, WIDTH, bottom - top);
  drawRect(ctx, PALETTE.ink, 0, top - 2, WIDTH, 4);
  const place = (column: number, row: number): Point => [
    MARGIN + 38 + column * 586,
    top + 16 + (row + 0.5) * KEY_PITCH,
  ];
  for (const [row, [face, name, effect]] of FACE_KEY.entries()) {
    drawFace(ctx, face, place(0, row), 64);
    drawEntry(ctx, place(0, row), name, effect);
  }
  drawOutSign(ctx, place(0, FACE_KEY.length), 68);
  drawEntry(ctx, place(0, FACE_KEY.length), 'Out of bounds', 'The shot ends. Take a cube.');
  for (const [row, [terrain, effect]] of TERRAIN_KEY.entries()) {
    drawSwatch(ctx, terrain, place(1, row), 72);
    drawEntry(ctx, place(1, row), LOOKS[terrain].name, effect);
  }
}

function drawEntry(ctx: Context, [x, y]: Point, name: string, effect: string): void {
  drawText(ctx, name, x + 54, y - 18, { size: 34, color: PALETTE.ink, weight: 'heavy' });
  drawFittedText(ctx, effect, x + 54, y + 19, { size: 28, color: PALETTE.slate, width: 480 });
}
