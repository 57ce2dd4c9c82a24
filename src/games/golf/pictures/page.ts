import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawRect, drawRoundedBox, paint } from '../../../drawing/shapes.js';
import { drawFittedText, textWidth } from '../../../drawing/text.js';
import { itemAt, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { type Hole, hexesOf, parOf } from '../rules/course/hole.js';
import { clubName } from '../screens/words.js';
import { drawCaption } from './captions.js';
import { type Frame, HEADER_HEIGHT, MARGIN, WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { traceOutline } from './outlines.js';
import { drawBall } from './pieces.js';
import { drawTerrain } from './terrain.js';

const MIDDLE = HEADER_HEIGHT / 2;
const TITLE = { size: 60, color: PALETTE.paper, weight: 'heavy' } as const;
const TASK = { size: 42, color: PALETTE.gold } as const;
const NOTE = { size: 38, color: PALETTE.ink, weight: 'heavy' } as const;
const WIDEST_NOTE = 440;
/** How much of the heading a long name keeps, however long the words around it. */
const NAME_SHARE = 0.35;
/** Marks the name's place in a sentence, so that it can be drawn in its own type. */
const NAME_MARK = '\u{fffc}';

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
  const width = drawNote(ctx, note) - 2 * MARGIN;
  drawFittedText(ctx, title, MARGIN, MIDDLE, { ...TITLE, width });
}

/** Whose turn it is, on which hole. */
export function drawCourseHeading(t: Translate, ctx: Context, moment: Moment, names: Names): void {
  const { active, hole, holeNumber, holes } = moment;
  const par = hole.green === null ? '' : ` · ${t('golf-picture-par', { par: parOf(hole) })}`;
  const note = `${t('golf-hole-of', { hole: holeNumber, holes })}${par}`;
  if (active === null) {
    const isComplete = moment.balls.some((ball) => ball?.arrived);
    drawHeading(ctx, t(isComplete ? 'golf-picture-hole-complete' : 'golf-picture-stopped'), note);
    return;
  }
  const right = drawNote(ctx, note) - MARGIN;
  drawBall(ctx, active, [MARGIN + 34, MIDDLE], 38);
  drawTask(ctx, taskOf(t, moment), drawableName(itemAt(names, active)), MARGIN + 88, right);
}

function taskOf(t: Translate, { hole, odds, phase, isPast }: Moment): string {
  const name = NAME_MARK;
  if (isPast) return name;
  if (hole.green === null) return t('golf-picture-to-build', { name });
  // Anyone may ask for the odds, whoever's turn it is.
  return odds && phase.kind === 'aim' && phase.club
    ? t('golf-picture-aims', { name, club: clubName(t, phase.club) })
    : t('golf-picture-to-play', { name });
}

function drawTask(ctx: Context, task: string, name: string, left: number, right: number): void {
  const [before = '', after = ''] = task.split(NAME_MARK);
  const widthOf = (words: string): number => textWidth(ctx, words, TASK);
  const [room, wanted] = [right - left, sum([before, after].map(widthOf))];
  const width = Math.min(textWidth(ctx, name, TITLE), Math.max(room - wanted, NAME_SHARE * room));
  const share = Math.min(1, (room - width) / wanted);
  const write = (words: string, x: number): void => {
    if (words)
      drawFittedText(ctx, words, x, MIDDLE + 6, { ...TASK, width: share * widthOf(words) });
  };
  const start = before ? left + share * widthOf(before) + 4 : left;
  write(before, left);
  drawFittedText(ctx, name, start, MIDDLE, { ...TITLE, width });
  write(after, start + width + 4);
}

/** Returns the box's left edge. */
function drawNote(ctx: Context, note: string): number {
  const width = Math.min(WIDEST_NOTE, textWidth(ctx, note, NOTE)) + 48;
  const middle = [WIDTH - MARGIN - width / 2, MIDDLE] as const;
  drawRoundedBox(ctx, middle, width, 72, { fill: PALETTE.paper });
  drawCaption(ctx, note, middle, NOTE.size, WIDEST_NOTE);
  return WIDTH - MARGIN - width;
}
