import type { Context } from '../../drawing/canvas.js';
import { HUES, PALETTE } from '../../drawing/palette.js';
import type { Scene } from '../../drawing/scene.js';
import { drawCircle, drawRect, drawRoundedBox, inked } from '../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../drawing/text.js';
import { drawPaper, drawTitle, HEADER, MARGIN, WIDTH } from './podium-scene.js';

const ROW = 76;
const TOTAL_WIDTH = 170;
const NAME_LEFT = 136;
const MEDALS = [PALETTE.gold, PALETTE.ash, HUES.orange.tint];

export interface Ranking {
  readonly title: string;
  readonly note: string;
  /** Of the rounds, and then of the total. */
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly place: number;
    /** Drawable. */
    readonly name: string;
    readonly figures: readonly string[];
    readonly isOwn: boolean;
  }[];
}

export function rankingScene({ title, note, headings, rows }: Ranking): Scene {
  const height = HEADER + (rows.length + 1) * ROW + 8;
  const rounds = headings.length - 1;
  const pitch = Math.min(110, 532 / rounds);
  const nameWidth = WIDTH - MARGIN - TOTAL_WIDTH - rounds * pitch - NAME_LEFT - 12;
  const drawFigures = (ctx: Context, figures: readonly string[], y: number, size: number): void => {
    for (const [index, figure] of figures.entries()) {
      const isTotal = index === rounds;
      const x =
        WIDTH - MARGIN - (isTotal ? TOTAL_WIDTH / 2 : TOTAL_WIDTH + (rounds - index - 0.5) * pitch);
      const style = isTotal
        ? ({
            size: size + 6,
            color: PALETTE.ink,
            weight: 'heavy',
            width: TOTAL_WIDTH - 24,
          } as const)
        : { size, color: PALETTE.slate, width: pitch - 6 };
      drawFittedText(ctx, figure, x, y, { ...style, align: 'center' });
    }
  };
  return {
    width: WIDTH,
    height,
    backdrop: { key: 'event', draw: (ctx) => drawPaper(ctx, height) },
    draw(ctx) {
      drawTitle(ctx, title, note);
      drawFigures(ctx, headings, HEADER + ROW / 2, 34);
      for (const [index, { place, name, figures, isOwn }] of rows.entries()) {
        const top = HEADER + (index + 1) * ROW;
        const y = top + ROW / 2;
        if (index % 2 === 0) drawRect(ctx, PALETTE.white, 0, top, WIDTH, ROW);
        if (isOwn)
          drawRoundedBox(ctx, [WIDTH / 2, y], WIDTH - 16, ROW - 4, inked(HUES.blue.tint, 4));
        const medal = MEDALS[place - 1];
        if (medal) drawCircle(ctx, 72, y, 30, inked(medal, 4));
        drawLabel(ctx, `${place}`, [72, y], 42);
        drawFittedText(ctx, name, NAME_LEFT, y, {
          size: 46,
          color: PALETTE.ink,
          weight: 'heavy',
          width: nameWidth,
        });
        drawFigures(ctx, figures, y, 42);
      }
    },
  };
}
