import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawPolygon, drawRect, inked, type Point } from '../../../drawing/shapes.js';
import { drawFittedText } from '../../../drawing/text.js';
import { chunks, range, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { CLUBS, type Club, FACES, type Face } from '../rules/shot/clubs.js';
import { clubName } from '../screens/words.js';
import { drawCaption } from './captions.js';
import { drawFace } from './faces.js';
import { HEADER_HEIGHT, MARGIN, moved, WIDTH } from './frame.js';
import { drawHeading, drawPage } from './page.js';
import { drawOutSign } from './shot-strip.js';
import { drawSwatch } from './terrain.js';

const FACE = { left: 414, across: 66, pitch: 72, side: 56, perLine: 12 };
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

const FACE_KEY: readonly Face[] = [
  { kind: 'number', value: 3, triangle: false },
  { kind: 'carry', triangle: false },
  { kind: 'curve', triangle: false },
  { kind: 'dots', value: 3, triangle: false },
  { kind: 'number', value: 2, triangle: true },
];
const TERRAIN_KEY = ['fairway', 'rough', 'trees', 'sand', 'water', 'green'] as const;

/** The six dice, and a key to their faces and to the terrain. */
export function clubsScene(t: Translate): Scene {
  const keyTop = HEADER_HEIGHT + sum(CLUBS.map(rowHeight));
  const height = keyTop + TERRAIN_KEY.length * KEY_PITCH + 32;
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: `golf:clubs:${t.locale}`,
      draw(ctx) {
        drawPage(ctx, height);
        drawHeading(ctx, t('golf-picture-clubs'), t('golf-name'));
        for (const [index, club] of CLUBS.entries()) {
          drawClubRow(t, ctx, club, HEADER_HEIGHT + sum(CLUBS.slice(0, index).map(rowHeight)));
        }
        drawKeys(t, ctx, keyTop, height);
      },
    },
    draw() {},
  };
}

function rowHeight(club: Club): number {
  return Math.ceil(FACES[club].length / FACE.perLine) * FACE.pitch + ROW_PADDING;
}

function drawClubRow(t: Translate, ctx: Context, club: Club, top: number): void {
  const y = top + rowHeight(club) / 2;
  drawDie(t, ctx, club, [MARGIN + 44, y]);
  drawFittedText(ctx, clubName(t, club), MARGIN + 108, y, {
    size: 44,
    color: PALETTE.ink,
    weight: 'heavy',
    width: 240,
  });
  for (const [line, faces] of chunks(FACES[club], FACE.perLine).entries()) {
    const middle = top + ROW_PADDING / 2 + (line + 0.5) * FACE.pitch;
    for (const [index, face] of faces.entries()) {
      drawFace(ctx, face, [FACE.left + index * FACE.across, middle], FACE.side);
    }
  }
  drawRect(ctx, PALETTE.rule, MARGIN, top + rowHeight(club) - 2, WIDTH - 2 * MARGIN, 2);
}

function drawDie(t: Translate, ctx: Context, club: Club, [x, y]: Point): void {
  const { corners, fill } = DICE[club];
  const at: Point = [x, corners === 3 ? y + 12 : y];
  const tilt = club === 'wedge' ? Math.PI / 4 : -Math.PI / 2;
  const radius = corners === 3 ? 48 : 41;
  const outline = range(corners).map((n) => moved(at, tilt + (2 * Math.PI * n) / corners, radius));
  drawPolygon(ctx, inked(fill, 4), ...outline);
  drawCaption(ctx, t('golf-picture-die', { sides: FACES[club].length }), at, 28, 64);
}

function drawKeys(t: Translate, ctx: Context, top: number, bottom: number): void {
  drawRect(ctx, PALETTE.sea, 0, top, WIDTH, bottom - top);
  drawRect(ctx, PALETTE.ink, 0, top - 2, WIDTH, 4);
  const place = (column: number, row: number): Point => [
    MARGIN + 38 + column * 586,
    top + 16 + (row + 0.5) * KEY_PITCH,
  ];
  for (const [row, face] of FACE_KEY.entries()) {
    const key = face.triangle ? 'triangle' : face.kind;
    drawFace(ctx, face, place(0, row), 64);
    drawEntry(ctx, place(0, row), t(`golf-key-${key}`), t(`golf-key-${key}-effect`));
  }
  drawOutSign(ctx, place(0, FACE_KEY.length), 68);
  drawEntry(ctx, place(0, FACE_KEY.length), t('golf-key-out'), t('golf-key-out-effect'));
  for (const [row, terrain] of TERRAIN_KEY.entries()) {
    drawSwatch(ctx, terrain, place(1, row), 72);
    drawEntry(ctx, place(1, row), t(`golf-picture-${terrain}`), t(`golf-key-${terrain}-effect`));
  }
}

function drawEntry(ctx: Context, [x, y]: Point, name: string, effect: string): void {
  drawFittedText(ctx, name, x + 54, y - 18, {
    size: 34,
    color: PALETTE.ink,
    weight: 'heavy',
    width: 480,
  });
  drawFittedText(ctx, effect, x + 54, y + 19, { size: 28, color: PALETTE.slate, width: 480 });
}
