import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawBox, drawCircle, drawRect, drawTile } from '../../../drawing/shapes.js';
import { drawFittedText, drawText, textWidth } from '../../../drawing/text.js';
import { chunks, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { HeadToHead } from '../../../store/standings/careers.js';
import type { Fact } from '../../presentation.js';
import type { CostBar } from './charts.js';
import {
  type Bar,
  drawBars,
  drawCosts,
  drawEmptyChart,
  drawRatings,
  type Hue,
  LABEL,
} from './charts.js';

const WIDTH = 1200;
const HEADER = 100;
const MARGIN = 28;
const BAND = 76;
const LEFT = 2 * MARGIN;
const INNER = WIDTH - 2 * LEFT;
const FACTS_PER_ROW = 3;
const WIDEST_NOTE = 480;
const OUTLINE = { color: PALETTE.ink, width: 4 } as const;
const HEAVY = { color: PALETTE.ink, weight: 'heavy' } as const;

/** A stripe across a game's section. */
interface Strip {
  readonly height: number;
  draw(ctx: Context, top: number): void;
}

export function cardScene(t: Translate, card: Card): Scene {
  const parts = card.sections.map((section) => {
    const strips = stripsOf(t, card, section);
    return { section, strips, height: BAND + sum(strips.map(({ height }) => height)) };
  });
  const height = HEADER + MARGIN + sum(parts.map((part) => part.height + MARGIN));
  return {
    width: WIDTH,
    height,
    backdrop: {
      key: 'stats',
      draw(ctx) {
        drawRect(ctx, PALETTE.sea, 0, 0, WIDTH, height);
        drawRect(ctx, PALETTE.ink, 0, 0, WIDTH, HEADER);
      },
    },
    draw(ctx) {
      drawHeader(ctx, card);
      let top = HEADER + MARGIN;
      for (const part of parts) {
        drawSection(ctx, part.section, part.strips, top, part.height);
        top += part.height + MARGIN;
      }
    },
  };
}

function stripsOf(t: Translate, card: Card, section: Section): Strip[] {
  const { invitation, headlines, facts, headToHead, costs } = section;
  const hue = HUES[section.hue];
  return [
    ...(invitation
      ? [invitationStrip(invitation, hue)]
      : [factStrip(headlines, 76, hue), chartStrip(t, section, hue)]),
    ...(costs ? [costStrip(costs, hue)] : []),
    ...chunks(facts, FACTS_PER_ROW).map((row) => factStrip(row, 46, hue)),
    ...(headToHead ? [rivalStrip(t, card, headToHead, hue, section.severalMaps)] : []),
  ];
}

function drawHeader(ctx: Context, { name, note }: Card): void {
  const style = { ...HEAVY, size: 38, align: 'center', width: WIDEST_NOTE } as const;
  const width = Math.min(textWidth(ctx, note, style), WIDEST_NOTE) + 48;
  const x = WIDTH - MARGIN - width;
  drawBox(ctx, { x, y: 14, width, height: 72 }, 16, { fill: PALETTE.paper });
  drawFittedText(ctx, note, x + width / 2, HEADER / 2, style);
  const title = { ...HEAVY, size: 60, color: PALETTE.paper, width: x - 2 * MARGIN };
  drawFittedText(ctx, name, MARGIN, HEADER / 2, title);
}

function drawSection(
  ctx: Context,
  { title, map, hue }: Section,
  strips: readonly Strip[],
  top: number,
  height: number,
): void {
  const box = { x: MARGIN, y: top, width: WIDTH - 2 * MARGIN, height };
  const { tint, deep } = HUES[hue];
  drawBox(ctx, box, 20, { fill: PALETTE.white });
  drawBox(ctx, { ...box, height: BAND }, [20, 20, 0, 0], { fill: tint, line: OUTLINE });
  const mapStyle = { size: 38, color: deep, align: 'right', width: INNER / 2 } as const;
  const taken = map ? Math.min(textWidth(ctx, map, mapStyle), mapStyle.width) + MARGIN : 0;
  drawFittedText(ctx, title, LEFT, top + BAND / 2, { ...HEAVY, size: 46, width: INNER - taken });
  if (map) drawFittedText(ctx, map, LEFT + INNER, top + BAND / 2, mapStyle);
  let y = top + BAND;
  for (const [index, strip] of strips.entries()) {
    ctx.fillStyle = PALETTE.rule;
    if (index > 0) ctx.fillRect(LEFT, y - 1, INNER, 3);
    strip.draw(ctx, y);
    y += strip.height;
  }
  drawBox(ctx, box, 20, { line: OUTLINE });
}

function factStrip(facts: readonly Fact[], size: number, hue: Hue): Strip {
  const step = INNER / facts.length;
  const centered = { align: 'center', width: step - 16 } as const;
  return {
    height: size + 68,
    draw(ctx, top) {
      for (const [index, { label, value }] of facts.entries()) {
        const x = LEFT + (index + 0.5) * step;
        const figure = { ...HEAVY, ...centered, size, color: hue.deep };
        drawFittedText(ctx, value, x, top + 16 + size / 2, figure);
        drawFittedText(ctx, label, x, top + size + 38, { ...LABEL, ...centered });
      }
    },
  };
}

function chartStrip(t: Translate, { ratings, bars, scoreName }: Section, hue: Hue): Strip {
  const width = INNER / 2 - 20;
  const height = ratings.length + bars.length > 0 ? 190 : 120;
  return {
    height: height + 86,
    draw(ctx, top) {
      const left = { x: LEFT, y: top + 66, width, height };
      const right = { ...left, x: LEFT + INNER - width };
      const heading = { ...HEAVY, size: 34, width };
      drawFittedText(ctx, t('stats-ratings-title'), left.x, top + 34, heading);
      drawFittedText(ctx, scoreName, right.x, top + 34, heading);
      if (ratings.length > 0) drawRatings(ctx, left, ratings, hue);
      else drawEmptyChart(ctx, left, t('stats-no-ratings'));
      if (bars.length > 0) drawBars(ctx, right, bars, hue);
      else drawEmptyChart(ctx, right, t('stats-no-scores'));
    },
  };
}

function costStrip({ name, bars }: NonNullable<Section['costs']>, hue: Hue): Strip {
  return {
    height: 230,
    draw(ctx, top) {
      drawFittedText(ctx, name, LEFT, top + 34, { ...HEAVY, size: 34, width: INNER });
      drawCosts(ctx, { x: LEFT, y: top + 60, width: INNER, height: 150 }, bars, hue);
    },
  };
}

function invitationStrip({ label, value }: Fact, hue: Hue): Strip {
  return {
    height: 210,
    draw(ctx, top) {
      drawDie(ctx, LEFT + 90, top + 100, -0.2, hue.strong, PALETTE.white);
      drawDie(ctx, LEFT + 240, top + 112, 0.25, PALETTE.gold, PALETTE.ink);
      drawFittedText(ctx, label, LEFT + 380, top + 66, { ...LABEL, size: 42, width: INNER - 380 });
      drawText(ctx, value, LEFT + 380, top + 136, { ...HEAVY, size: 64, color: hue.deep });
    },
  };
}

function drawDie(
  ctx: Context,
  x: number,
  y: number,
  tilt: number,
  fill: string,
  pip: string,
): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(tilt);
  drawTile(ctx, 0, 0, 120, { fill, line: { ...OUTLINE, width: 5 } });
  drawCircle(ctx, 0, 0, 11, { fill: pip });
  for (const across of [-30, 30]) {
    for (const down of [-30, 30]) drawCircle(ctx, across, down, 11, { fill: pip });
  }
  ctx.restore();
}

function rivalStrip(
  t: Translate,
  { name, rival }: Card,
  { ahead, level, behind }: HeadToHead,
  hue: Hue,
  severalMaps: boolean,
): Strip {
  const shares = [
    { games: ahead, fill: hue.strong },
    { games: level, fill: PALETTE.rule },
    { games: behind, fill: HUES.orange.tint },
  ].filter(({ games }) => games > 0);
  const side = { ...HEAVY, size: 38, width: 340 };
  return {
    height: severalMaps ? 164 : 126,
    draw(ctx, top) {
      if (severalMaps) {
        const caption = { ...LABEL, align: 'center', width: INNER } as const;
        drawFittedText(ctx, t('stats-all-maps'), WIDTH / 2, top + 130, caption);
      }
      const y = top + 38;
      const record =
        level > 0 ? t('stats-tally-level', { ahead, behind, level }) : `${ahead} – ${behind}`;
      drawFittedText(ctx, name, LEFT, y, side);
      drawFittedText(ctx, record, WIDTH / 2, y, { ...side, size: 46, align: 'center', width: 380 });
      drawFittedText(ctx, rival, LEFT + INNER, y, { ...side, align: 'right' });
      let x = LEFT;
      for (const { games, fill } of shares) {
        const width = (INNER * games) / (ahead + level + behind);
        drawBox(ctx, { x, y: top + 72, width, height: 30 }, 6, { fill, line: OUTLINE });
        x += width;
      }
    },
  };
}

/** One game's part of the card. */
export interface Section {
  readonly title: string;
  readonly hue: keyof typeof HUES;
  /** The map that every figure is of, unless its label says otherwise. */
  readonly map: string | undefined;
  /** What stands in place of the charts until they have played. */
  readonly invitation: Fact | undefined;
  readonly headlines: readonly Fact[];
  readonly ratings: readonly number[];
  /** What their choices cost in each of their latest games, the earliest first. */
  readonly costs: { readonly name: string; readonly bars: readonly CostBar[] } | undefined;
  readonly scoreName: string;
  readonly bars: readonly Bar[];
  readonly facts: readonly Fact[];
  readonly headToHead: HeadToHead | undefined;
  /** Whether that record covers more than the section's map. */
  readonly severalMaps: boolean;
}

/** All that the picture shows. Names are ready to be drawn. */
export interface Card {
  readonly name: string;
  readonly rival: string;
  readonly note: string;
  readonly sections: readonly Section[];
}
