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
import { drawFittedText, drawLabel, textWidth } from '../../../drawing/text.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { type Terrain, terrainAt } from '../rules/course/hole.js';
import { type Club, type Face, facesOf } from '../rules/shot/clubs.js';
import type { Odds } from '../rules/shot/odds.js';
import type { Event, Story } from '../rules/shot/story.js';
import { clubName } from '../screens/words.js';
import { percent } from './aim.js';
import { drawCaption } from './captions.js';
import { drawFace, drawRoll } from './faces.js';
import { MARGIN, WIDTH } from './frame.js';
import type { Moment } from './moment.js';
import { drawBall } from './pieces.js';
import { drawSwatch } from './terrain.js';
import { wentOut } from './trace.js';

export const STRIP_HEIGHT = 112;

const DICE = { left: 262, pitch: 84 };
const RIGHT = WIDTH - MARGIN;
const VERDICT_WIDTH = 250;
/** A longer name of a club or a terrain takes room from the dice, up to this. */
const WIDEST_NAME = 240;
/** A terrain's sample, with the space before its name. */
const SWATCH_WIDTH = 86;
const WORDS = { size: 42, color: PALETTE.ink, weight: 'heavy' } as const;

/** Under the map: the rolls of the shot in order and where it stands, or else what is aimed. */
export function drawShotStrip(t: Translate, ctx: Context, top: number, moment: Moment): void {
  const { story, phase, active, odds } = moment;
  const y = top + STRIP_HEIGHT / 2;
  const club = phase.kind === 'aim' ? phase.club : null;
  if (odds !== null && !story?.club) {
    drawTotals(t, ctx, y, odds);
  } else if (story?.club) {
    const left = drawClub(t, ctx, y, story.seat, story.club);
    drawEvents(ctx, y, story, left, drawVerdict(t, ctx, y, moment, story) - 16);
  } else if (active !== null && club !== null) {
    const left = drawClub(t, ctx, y, active, club);
    drawFaces(ctx, y, facesOf(club, moment.rulesVersion), left);
  } else if (phase.kind === 'aim') {
    const prompt = t(
      phase.direction === null ? 'golf-picture-choose-both' : 'golf-picture-choose-club',
    );
    drawCaption(ctx, prompt, [WIDTH / 2, y], WORDS.size, RIGHT - MARGIN, PALETTE.faintInk);
  }
}

/** The sign for out of bounds, where there is no hex to show. */
export function drawOutSign(ctx: Context, at: Point, width: number): void {
  drawCross(ctx, ...at, width * 0.3, { line: { color: PALETTE.alarm, width: width * 0.2 } });
}

/** Returns where the dice may start. */
function drawClub(t: Translate, ctx: Context, y: number, seat: Seat, club: Club): number {
  const [name, left] = [clubName(t, club), MARGIN + 74];
  const width = Math.min(WIDEST_NAME, textWidth(ctx, name, WORDS));
  drawBall(ctx, seat, [MARGIN + 30, y], 30);
  drawFittedText(ctx, name, left, y, { ...WORDS, width });
  return Math.max(DICE.left, left + width + 8);
}

/** Each different face once, with how many of it the die has. */
function drawFaces(ctx: Context, y: number, faces: readonly Face[], left: number): void {
  const keys = faces.map((face) => JSON.stringify(face));
  const kinds = [...new Set(keys)];
  const pitch = Math.min(DICE.pitch, (RIGHT - left) / kinds.length);
  for (const [index, kind] of kinds.entries()) {
    const x = left + (index + 0.5) * pitch;
    const copies = keys.filter((key) => key === kind).length;
    drawFace(ctx, itemAt(faces, keys.indexOf(kind)), [x, y - 4], pitch * 0.78);
    if (copies === 1) continue;
    drawRoundedBox(ctx, [x, y + 36], 48, 30, { fill: PALETTE.ink });
    drawLabel(ctx, `×${copies}`, [x, y + 36], 28, PALETTE.white);
  }
}

function drawEvents(ctx: Context, y: number, { events }: Story, left: number, right: number): void {
  const shown = events.filter((event) => event.kind === 'roll' || event.kind === 'card');
  const pitch = Math.min(DICE.pitch, (right - left) / shown.length);
  for (const [index, event] of shown.entries()) {
    const at: Point = [left + (index + 0.5) * pitch, y];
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

/** Returns its left edge. */
function drawVerdict(
  t: Translate,
  ctx: Context,
  y: number,
  { phase, hole, balls }: Moment,
  story: Story,
): number {
  if (phase.kind === 'flight' || phase.kind === 'curve') {
    drawToBeat(t, ctx, y, phase.toBeat);
    return RIGHT - VERDICT_WIDTH;
  }
  const ball = balls[story.seat];
  const rest = ball?.arrived ? 'green' : ball?.at && terrainAt(hole, ball.at);
  const end = wentOut(story) ? 'out' : rest;
  if (!end) return RIGHT - VERDICT_WIDTH;
  const name = t(`golf-picture-${end}`);
  const width = Math.min(WIDEST_NAME, textWidth(ctx, name, WORDS));
  const left = RIGHT - Math.max(VERDICT_WIDTH, SWATCH_WIDTH + width);
  drawPlace(ctx, [left, y], end, name, width);
  return left;
}

function drawToBeat(t: Translate, ctx: Context, y: number, number: number | null): void {
  const middle: Point = [RIGHT - VERDICT_WIDTH / 2, y];
  const words = number === null ? t('golf-picture-in-air') : t('golf-picture-beat', { number });
  const room = VERDICT_WIDTH - 24;
  const isLarge = number !== null && textWidth(ctx, words, { ...WORDS, size: 62 }) <= room;
  drawRoundedBox(ctx, middle, VERDICT_WIDTH, 84, inked(PALETTE.gold, 4));
  drawCaption(ctx, words, middle, isLarge ? 62 : WORDS.size, room);
}

function drawTotals(t: Translate, ctx: Context, y: number, odds: Odds): void {
  for (const [index, place] of (['green', 'water', 'out'] as const).entries()) {
    const words = `${t(`golf-picture-${place}`)} ${percent(t, odds[place])}`;
    drawPlace(ctx, [MARGIN + 12 + index * 388, y], place, words, 284);
  }
}

function drawPlace(
  ctx: Context,
  [left, y]: Point,
  place: Terrain | 'out',
  words: string,
  width: number,
): void {
  if (place === 'out') drawOutSign(ctx, [left + 36, y], 68);
  else drawSwatch(ctx, place, [left + 36, y], 68);
  drawFittedText(ctx, words, left + SWATCH_WIDTH, y, { ...WORDS, width });
}
