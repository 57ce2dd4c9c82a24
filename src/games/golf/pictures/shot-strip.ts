import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import {
  drawCross,
  drawLine,
  drawPolygon,
  drawRoundedBox,
  drawScaled,
  inked,
  type Point,
} from '../../../drawing/shapes.js';
import { drawLabel, drawText } from '../../../drawing/text.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { type Terrain, terrainAt } from '../rules/course/hole.js';
import { type Club, type Face, facesOf } from '../rules/shot/clubs.js';
import type { Odds } from '../rules/shot/odds.js';
import type { Event, Story } from '../rules/shot/story.js';
import { clubName } from '../screens/words.js';
import { percent } from './aim.js';
import { drawFace, drawRoll } from './faces.js';
import { MARGIN, WIDTH } from './frame.js';
import type { Moment } from './moment.js';
import { drawBall } from './pieces.js';
import { drawSwatch, LOOKS } from './terrain.js';
import { wentOut } from './trace.js';

export const STRIP_HEIGHT = 112;

const DICE = { left: 262, pitch: 84 };
const VERDICT = { left: 922, width: 250 };
const WORDS = { size: 42, color: PALETTE.ink, weight: 'heavy' } as const;

/** Under the map: the rolls of the shot in order and where it stands, or else what is aimed. */
export function drawShotStrip(ctx: Context, top: number, moment: Moment): void {
  const { story, phase, active, odds } = moment;
  const y = top + STRIP_HEIGHT / 2;
  const club = phase.kind === 'aim' ? phase.club : null;
  if (odds !== null && !story?.club) {
    drawTotals(ctx, y, odds);
  } else if (story?.club) {
    drawClub(ctx, y, story.seat, story.club);
    drawEvents(ctx, y, story);
    drawVerdict(ctx, y, moment, story);
  } else if (active !== null && club !== null) {
    drawClub(ctx, y, active, club);
    drawFaces(ctx, y, facesOf(club, moment.rulesVersion));
  } else if (phase.kind === 'aim') {
    const prompt = phase.direction === null ? 'Choose a direction and a club' : 'Choose a club';
    drawLabel(ctx, prompt, [WIDTH / 2, y], WORDS.size, PALETTE.faintInk);
  }
}

/** The sign for out of bounds, where there is no hex to show. */
export function drawOutSign(ctx: Context, at: Point, width: number): void {
  drawCross(ctx, ...at, width * 0.3, { line: { color: PALETTE.alarm, width: width * 0.2 } });
}

function drawClub(ctx: Context, y: number, seat: Seat, club: Club): void {
  drawBall(ctx, seat, [MARGIN + 30, y], 30);
  drawText(ctx, clubName(club), MARGIN + 74, y, WORDS);
}

/** Each different face once, with how many of it the die has. */
function drawFaces(ctx: Context, y: number, faces: readonly Face[]): void {
  const keys = faces.map((face) => JSON.stringify(face));
  const kinds = [...new Set(keys)];
  const pitch = Math.min(DICE.pitch, (WIDTH - MARGIN - DICE.left) / kinds.length);
  for (const [index, kind] of kinds.entries()) {
    const x = DICE.left + (index + 0.5) * pitch;
    const copies = keys.filter((key) => key === kind).length;
    drawFace(ctx, itemAt(faces, keys.indexOf(kind)), [x, y - 4], pitch * 0.78);
    if (copies === 1) continue;
    drawRoundedBox(ctx, [x, y + 36], 48, 30, { fill: PALETTE.ink });
    drawLabel(ctx, `×${copies}`, [x, y + 36], 28, PALETTE.white);
  }
}

function drawEvents(ctx: Context, y: number, { events }: Story): void {
  const shown = events.filter((event) => event.kind === 'roll' || event.kind === 'card');
  const pitch = Math.min(DICE.pitch, (VERDICT.left - 16 - DICE.left) / shown.length);
  for (const [index, event] of shown.entries()) {
    const at: Point = [DICE.left + (index + 0.5) * pitch, y];
    if (event.kind === 'roll') drawRoll(ctx, event, at, pitch * 0.82);
    else drawPlay(ctx, event, at, pitch * 0.82);
  }
}

function drawPlay(
  ctx: Context,
  { face }: Extract<Event, { kind: 'card' }>,
  at: Point,
  side: number,
): void {
  if (face !== undefined) drawFace(ctx, face, at, side, 'wasted');
  drawScaled(ctx, at, side, () => {
    if (face !== undefined) {
      drawLine(ctx, PALETTE.alarm, 11, [-46, 46], [46, -46]);
      return;
    }
    ctx.rotate(0.14);
    drawRoundedBox(ctx, [0, 0], 72, 102, inked(HUES.green.deep, 6));
    drawPolygon(ctx, { fill: PALETTE.gold }, [0, -30], [20, 0], [0, 30], [-20, 0]);
  });
}

function drawVerdict(ctx: Context, y: number, { phase, hole, balls }: Moment, story: Story): void {
  if (phase.kind === 'flight' || phase.kind === 'curve') {
    const middle: Point = [VERDICT.left + VERDICT.width / 2, y];
    drawRoundedBox(ctx, middle, VERDICT.width, 84, inked(PALETTE.gold, 4));
    if (phase.toBeat === null) drawLabel(ctx, 'In the air', middle, WORDS.size);
    else drawLabel(ctx, `Beat ${phase.toBeat}`, middle, 62);
    return;
  }
  const ball = balls[story.seat];
  const rest = ball?.arrived ? 'green' : ball?.at && terrainAt(hole, ball.at);
  const end = wentOut(story) ? 'out' : rest;
  if (end) drawPlace(ctx, [VERDICT.left, y], end, nameOf(end));
}

function drawTotals(ctx: Context, y: number, odds: Odds): void {
  for (const [index, place] of (['green', 'water', 'out'] as const).entries()) {
    drawPlace(
      ctx,
      [MARGIN + 30 + index * 392, y],
      place,
      `${nameOf(place)} ${percent(odds[place])}`,
    );
  }
}

function drawPlace(ctx: Context, [left, y]: Point, place: Terrain | 'out', words: string): void {
  if (place === 'out') drawOutSign(ctx, [left + 36, y], 68);
  else drawSwatch(ctx, place, [left + 36, y], 68);
  drawText(ctx, words, left + 86, y, WORDS);
}

function nameOf(place: Terrain | 'out'): string {
  return place === 'out' ? 'Out' : LOOKS[place].name;
}
