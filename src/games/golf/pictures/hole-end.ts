import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawRect, drawRoundedBox, drawScaled } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../../drawing/text.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { hexesOf } from '../rules/course/hole.js';
import type { View } from '../rules/view.js';
import { drawCaption } from './captions.js';
import { frameAround, HEADER_HEIGHT, MARGIN, WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { holeKey } from './moment.js';
import { drawBall, drawBalls, placeBalls } from './pieces.js';
import { rowsOf } from './score-rows.js';
import { drawTerrain } from './terrain.js';
import { drawTrace } from './trace.js';

const HEIGHT = 400;
const MAP_WIDTH = 600;
const TITLE_HEIGHT = 76;
const RIGHT = WIDTH - MARGIN;

/** A band to stand over the next hole: how the last one ended, and the scores that it leaves. */
export function holeEndScene(t: Translate, moment: Moment, view: View, names: Names): Scene {
  const { hole, story } = moment;
  const frame = frameAround(hexesOf(hole).map(({ hex }) => hex));
  const mapHeight = frame.bottom - HEADER_HEIGHT;
  const scale = Math.min(MAP_WIDTH / WIDTH, HEIGHT / mapHeight);
  const origin: Point = [
    (MAP_WIDTH - scale * WIDTH) / 2,
    (HEIGHT - scale * mapHeight) / 2 - scale * HEADER_HEIGHT,
  ];
  return {
    width: WIDTH,
    height: HEIGHT,
    backdrop: {
      key: `golf:hole-end:${holeKey(hole)}`,
      draw(ctx) {
        drawRect(ctx, PALETTE.paper, 0, 0, WIDTH, HEIGHT);
        drawRect(ctx, PALETTE.sea, 0, 0, MAP_WIDTH, HEIGHT);
        drawScaled(ctx, origin, 100 * scale, () => drawTerrain(ctx, frame, hexesOf(hole)));
      },
    },
    draw(ctx) {
      drawScaled(ctx, origin, 100 * scale, () => {
        if (story !== null) drawTrace(ctx, frame, story, []);
        drawBalls(ctx, placeBalls(frame, moment), moment);
      });
      drawScores(t, ctx, moment, view, names);
    },
  };
}

function drawScores(
  t: Translate,
  ctx: Context,
  { holeNumber }: Moment,
  view: View,
  names: Names,
): void {
  const heavy = { size: 44, color: PALETTE.ink, weight: 'heavy' } as const;
  const caption = { size: 34, color: PALETTE.slate, align: 'right', width: 120 } as const;
  const left = MAP_WIDTH + MARGIN;
  drawFittedText(ctx, t('golf-hole', { hole: holeNumber }), left, TITLE_HEIGHT / 2 + 8, {
    ...heavy,
    width: 260,
  });
  drawFittedText(ctx, t('golf-picture-score'), RIGHT - 130, TITLE_HEIGHT / 2 + 10, caption);
  drawFittedText(ctx, t('golf-picture-total'), RIGHT, TITLE_HEIGHT / 2 + 10, caption);
  const rows = rowsOf(t, view).filter(
    ({ label }) => view.players.length === 1 || typeof label === 'number',
  );
  const pitch = Math.min(84, (HEIGHT - TITLE_HEIGHT - 12) / rows.length);
  for (const [index, { label, cells, total, leading }] of rows.entries()) {
    const y = TITLE_HEIGHT + (index + 0.5) * pitch;
    const isSeat = typeof label === 'number';
    if (isSeat) drawBall(ctx, label, [left + 26, y], 26);
    const name = isSeat ? drawableName(itemAt(names, label)) : label;
    drawFittedText(ctx, name, left + 66, y, { ...heavy, size: 40, width: 270 });
    if (leading) drawRoundedBox(ctx, [RIGHT - 40, y], 92, 56, { fill: PALETTE.gold });
    drawLabel(ctx, cells.at(-1)?.text ?? '', [RIGHT - 174, y], 44);
    drawCaption(ctx, total.text, [RIGHT - 40, y], 44, 124);
  }
}
