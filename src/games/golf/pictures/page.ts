import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawRect, drawRoundedBox, paint } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel, drawText, textWidth } from '../../../drawing/text.js';
import { itemAt } from '../../../engine/lists.js';
import { type Hole, hexesOf, parOf } from '../rules/course/hole.js';
import { clubName } from '../screens/words.js';
import { type Frame, HEADER_HEIGHT, MARGIN, WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { traceOutline } from './outlines.js';
import { drawBall } from './pieces.js';
import { drawTerrain } from './terrain.js';

const MIDDLE = HEADER_HEIGHT / 2;
const TITLE = { size: 60, color: PALETTE.paper, weight: 'heavy' } as const;
const TASK = { size: 42, color: PALETTE.gold } as const;
const NOTE = { size: 38, color: PALETTE.ink, weight: 'heavy' } as const;

/** Blank paper under a band of ink. */
export function drawPage(ctx: Context, height: number): void {
  drawRect(ctx, PALETTE.paper, 0, 0, WIDTH, height);
  drawRect(ctx, PALETTE.ink, 0, 0, WIDTH, HEADER_HEIGHT);
}

/** The hole with nothing on it. */
export function drawMap(ctx: Context, frame: Frame, hole: Hole): void {
  const patches = hexesOf(hole);
  drawRect(ctx, PALETTE.sea, 0, HEADER_HEIGHT, WIDTH, frame.bottom - HEADER_HEIGHT);
  drawRect(ctx, PALETTE.ink, 0, frame.bottom - 4, WIDTH, 4);
  traceOutline(
    ctx,
    frame,
    patches.map(({ hex }) => hex),
  );
  paint(ctx, { line: { color: PALETTE.rule, width: frame.step * 0.4 } });
  drawTerrain(ctx, frame, patches);
}

/** Writes on the band: a title, and a note in a box. */
export function drawHeading(ctx: Context, title: string, note: string): void {
  drawNote(ctx, note);
  drawText(ctx, title, MARGIN, MIDDLE, TITLE);
}

/** Whose turn it is, on which hole. */
export function drawCourseHeading(ctx: Context, moment: Moment, names: Names): void {
  const { active, hole, holeNumber, holes } = moment;
  const par = hole.green === null ? '' : ` · Par ${parOf(hole)}`;
  const right = drawNote(ctx, `Hole ${holeNumber} of ${holes}${par}`) - MARGIN;
  if (active === null) {
    drawText(
      ctx,
      moment.balls.some((ball) => ball?.arrived) ? 'Hole complete' : 'Play has stopped',
      MARGIN,
      MIDDLE,
      TITLE,
    );
    return;
  }
  const name = drawableName(itemAt(names, active));
  const task = taskOf(moment);
  const left = MARGIN + 88;
  const width = Math.min(textWidth(ctx, name, TITLE), right - left - textWidth(ctx, task, TASK));
  drawBall(ctx, active, [MARGIN + 34, MIDDLE], 38);
  drawFittedText(ctx, name, left, MIDDLE, { width, ...TITLE });
  drawText(ctx, task, left + width + 4, MIDDLE + 6, TASK);
}

function taskOf({ hole, odds, phase }: Moment): string {
  if (hole.green === null) return ' to build';
  // Anyone may ask for the odds, whoever's turn it is.
  return odds && phase.kind === 'aim' && phase.club
    ? ` aims the ${clubName(phase.club)}`
    : ' to play';
}

/** Returns the box's left edge. */
function drawNote(ctx: Context, note: string): number {
  const width = textWidth(ctx, note, NOTE) + 48;
  const middle = [WIDTH - MARGIN - width / 2, MIDDLE] as const;
  drawRoundedBox(ctx, middle, width, 72, { fill: PALETTE.paper });
  drawLabel(ctx, note, middle, NOTE.size);
  return WIDTH - MARGIN - width;
}
