import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import type { Box } from '../../../drawing/shapes.js';
import { drawRect, drawScaled } from '../../../drawing/shapes.js';
import { drawFittedText, drawText } from '../../../drawing/text.js';
import type { Hex } from '../rules/course/hex.js';
import { hexesOf, TEE } from '../rules/course/hole.js';
import { drawAim, drawPointers, drawShading } from './aim.js';
import { drawCaption } from './captions.js';
import { type Frame, frameAround, WIDTH } from './frame.js';
import { holeKey, type Moment } from './moment.js';
import { drawBalls, placeBalls } from './pieces.js';
import { drawTerrain } from './terrain.js';
import { drawTrace } from './trace.js';

/** A choice, drawn on the hole as it stood. */
export interface Side {
  readonly title: string;
  readonly note: string;
  readonly caption: string;
  readonly moment: Moment;
}

const BAND = 76;
const INSET = 18;
const RULE = 6;
/** Three in a row would be too small for a phone. */
const PER_ROW = 2;

const MAP_HEIGHT = 440;
/** Around what matters, in steps. */
const BORDER = 1.3;

interface Cell extends Side {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly frame: Frame;
  /** The part of the hole that it shows. */
  readonly focus: Box;
}

/** With `alike`, all show the same part of one hole. */
export function sidesScene(sides: readonly Side[], alike: boolean): Scene {
  const rowHeight = MAP_HEIGHT + 2 * BAND;
  const height = rowHeight * Math.ceil(sides.length / PER_ROW);
  const cells = sides.map((side, index): Cell => {
    const isAlone = index === sides.length - 1 && index % PER_ROW === 0;
    const frame = frameAround(hexesOf(side.moment.hole).map(({ hex }) => hex));
    return {
      ...side,
      left: ((index % PER_ROW) * WIDTH) / PER_ROW,
      width: isAlone ? WIDTH : WIDTH / PER_ROW,
      top: Math.floor(index / PER_ROW) * rowHeight,
      frame,
      focus: boxAround(
        frame,
        (alike ? sides : [side]).flatMap(({ moment }) => hexesInPlay(moment)),
      ),
    };
  });
  const onMap = (ctx: Context, { left, top, width, focus }: Cell, draw: () => void): void => {
    const scale = Math.min(1, width / focus.width, MAP_HEIGHT / focus.height);
    const x = left + width / 2 - scale * (focus.x + focus.width / 2);
    const y = top + BAND + MAP_HEIGHT / 2 - scale * (focus.y + focus.height / 2);
    ctx.save();
    ctx.beginPath();
    ctx.rect(left, top + BAND, width, MAP_HEIGHT);
    ctx.clip();
    drawScaled(ctx, [x, y], 100 * scale, draw);
    ctx.restore();
  };
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: `golf:sides:${JSON.stringify(cells.map(({ moment, focus }) => [holeKey(moment.hole), focus]))}`,
      draw(ctx) {
        drawRect(ctx, PALETTE.paper, 0, 0, WIDTH, height);
        for (let top = 0; top < height; top += rowHeight) {
          drawRect(ctx, PALETTE.ink, 0, top, WIDTH, BAND);
          drawRect(ctx, PALETTE.sea, 0, top + BAND, WIDTH, MAP_HEIGHT);
        }
        for (const cell of cells) {
          onMap(ctx, cell, () => drawTerrain(ctx, cell.frame, hexesOf(cell.moment.hole)));
          if (cell.left > 0)
            drawRect(ctx, PALETTE.ink, cell.left - RULE / 2, cell.top, RULE, rowHeight);
        }
      },
    },
    draw(ctx) {
      const heading = { size: 46, color: PALETTE.paper, weight: 'heavy' } as const;
      for (const cell of cells) {
        const { left, top, width, title, note, caption } = cell;
        drawFittedText(ctx, title, left + INSET, top + BAND / 2, {
          ...heading,
          width: width - 170,
        });
        if (note)
          drawText(ctx, note, left + width - 2 * INSET, top + BAND / 2, {
            ...heading,
            color: PALETTE.gold,
            align: 'right',
          });
        onMap(ctx, cell, () => drawChoice(ctx, cell.frame, cell.moment));
        drawCaption(
          ctx,
          caption,
          [left + width / 2, top + rowHeight - BAND / 2],
          46,
          width - 2 * INSET,
        );
      }
    },
  };
}

function drawChoice(ctx: Context, frame: Frame, moment: Moment): void {
  drawAim(ctx, frame, moment);
  if (moment.story !== null) drawTrace(ctx, frame, moment.story, []);
  if (moment.odds !== null) drawShading(ctx, frame, moment.odds);
  drawBalls(ctx, placeBalls(frame, moment), moment);
  drawPointers(ctx, frame, moment);
}

/** The ball, where it has flown or may end, and the green. */
function hexesInPlay({ hole, phase, story, odds, balls, active }: Moment): Hex[] {
  return [
    hole.green ?? TEE,
    'from' in phase ? phase.from : (balls[active ?? 0]?.at ?? hole.green ?? TEE),
    ...(odds?.ends ?? []).filter(({ chance }) => chance >= 0.02).map(({ hex }) => hex),
    ...(story?.events ?? []).flatMap((event) =>
      event.kind === 'roll' ? [event.from, ...event.path] : [],
    ),
  ];
}

function boxAround({ at, step }: Frame, hexes: readonly Hex[]): Box {
  const spanOf = (axis: 0 | 1): [number, number] => {
    const values = hexes.map((hex) => at(hex)[axis]);
    const least = Math.min(...values) - BORDER * step;
    return [least, Math.max(...values) + BORDER * step - least];
  };
  const [[x, width], [y, height]] = [spanOf(0), spanOf(1)];
  return { x, y, width, height };
}
