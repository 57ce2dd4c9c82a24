import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import {
  drawCasedLine,
  drawCircle,
  drawRoundedBox,
  inked,
  type Point,
  paint,
} from '../../../drawing/shapes.js';
import { drawLabel, drawText, textWidth } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import { type Direction, type Hex, neighbor, SIDES, steered } from '../rules/course/hex.js';
import { type Hole, terrainAt } from '../rules/course/hole.js';
import type { Odds } from '../rules/shot/odds.js';
import type { Phase } from '../rules/view.js';
import { drawArrowhead } from './faces.js';
import { bearing, between, type Grid, gap, moved } from './frame.js';
import type { Moment } from './moment.js';
import { traceHexes } from './outlines.js';
import { ballRadius, type PlacedBall } from './pieces.js';

/** By percentage, from the likeliest down. Anything less likely than the last gets a dot. */
const SHADES = [
  { from: 25, fill: HUES.orange.soft },
  { from: 10, fill: PALETTE.gold },
  { from: 2, fill: PALETTE.white },
];
const FAINTEST = 0.002;

export function drawAim(ctx: Context, grid: Grid, { phase, hole, odds }: Moment): void {
  if (phase.kind !== 'aim' || phase.direction === null) return;
  drawRange(ctx, grid, hole, phase.from, phase.direction, odds === null);
}

/** Where the ball may go next. Only a choice is worth covering a neighboring ball for. */
export function drawPointers(ctx: Context, grid: Grid, { phase, odds }: Moment): void {
  if (phase.kind === 'aim' && phase.direction !== null && odds === null) {
    drawPointer(ctx, grid, phase.from, neighbor(phase.from, phase.direction));
  }
  if (!('at' in phase)) return;
  const shaft = phase.kind === 'curve' ? grid.step * 0.36 : 0;
  for (const hex of hexesAhead(phase)) drawPointer(ctx, grid, phase.at, hex, shaft);
}

/** Shades each hex where the ball may end, leaving a rim of its terrain. */
export function drawShading(ctx: Context, grid: Grid, odds: Odds): void {
  for (const { hex, chance } of odds.ends.filter(({ chance }) => chance >= FAINTEST)) {
    const shade = shadeOf(chance);
    traceHexes(ctx, grid, [hex], shade === undefined ? 0.25 : 0.82);
    paint(ctx, inked(shade ?? PALETTE.white, 3));
  }
}

/** Writes each shaded hex's chance on it, or on a tag beside the ball that covers it. */
export function drawChances(
  ctx: Context,
  grid: Grid,
  odds: Odds,
  balls: readonly PlacedBall[],
): void {
  const size = Math.round(Math.max(24, grid.step * 0.44));
  const number = { size, color: PALETTE.ink, weight: 'heavy', align: 'right' } as const;
  const sign = { ...number, size: Math.round(size * 0.55), align: 'left' } as const;
  const alongRow = new Set(odds.ends.map(({ hex }) => hex.r)).size === 1;
  const tagBeside = (ball: Point) =>
    moved(
      ball,
      alongRow ? Math.PI / 2 : Math.PI,
      ballRadius(grid) + size * (alongRow ? 0.5 : 0.85),
    );
  for (const { hex, chance } of odds.ends) {
    const shade = shadeOf(chance);
    if (shade === undefined) continue;
    const center = grid.at(hex);
    const hidden = balls.some(({ at, radius }) => gap(at, center) < 1.5 * radius);
    const [x, y] = hidden ? tagBeside(center) : center;
    if (hidden) drawRoundedBox(ctx, [x, y], size * 2, size * 1.2, inked(shade, 3));
    const digits = String(wholePercent(chance));
    const joint = x + (textWidth(ctx, digits, number) - textWidth(ctx, '%', sign)) / 2;
    drawText(ctx, digits, joint, y, number);
    drawText(ctx, '%', joint, y + size * 0.14, sign);
  }
}

/** The hexes that the arrows from a flying ball lie over. */
export function hexesAhead(phase: Phase): Hex[] {
  if (phase.kind === 'flight') return [neighbor(phase.at, phase.heading)];
  if (phase.kind !== 'curve') return [];
  return SIDES.map((side) => neighbor(phase.at, steered(phase.heading, side)));
}

/** Never rounds a chance to a certainty. */
export function percent(t: Translate, chance: number): string {
  const whole = wholePercent(chance);
  return whole === 0 && chance > 1e-9 ? `<${t.percent(0.01)}` : t.percent(whole / 100);
}

export function wholePercent(chance: number): number {
  const whole = Math.round(chance * 100);
  return whole === 100 && chance < 1 - 1e-9 ? 99 : whole;
}

/** The line from the ball to the boundary. Its markers are black, as no ball is. */
function drawRange(
  ctx: Context,
  grid: Grid,
  hole: Hole,
  from: Hex,
  direction: Direction,
  counted: boolean,
): void {
  const hexes: Hex[] = [];
  for (let hex = neighbor(from, direction); terrainAt(hole, hex); hex = neighbor(hex, direction)) {
    hexes.push(hex);
  }
  const last = hexes.at(-1) ?? from;
  const edge = between(grid.at(last), grid.at(neighbor(last, direction)), 1 / 2);
  drawCasedLine(ctx, [grid.at(from), edge], PALETTE.gold, 5);
  if (!counted) return;
  const radius = Math.max(18, grid.step * 0.27);
  for (const [index, hex] of hexes.entries()) {
    if (index === 0 || terrainAt(hole, hex) === 'green') continue;
    drawCircle(ctx, ...grid.at(hex), radius, { fill: PALETTE.ink });
    drawLabel(
      ctx,
      String(index + 1),
      grid.at(hex),
      radius * (index < 9 ? 1.5 : 1.25),
      PALETTE.gold,
    );
  }
}

function drawPointer(ctx: Context, grid: Grid, from: Hex, to: Hex, shaft = 0): void {
  const angle = bearing(grid.at(from), grid.at(to));
  const length = Math.max(26, grid.step * 0.38);
  const out = (reach: number) => moved(grid.at(from), angle, ballRadius(grid) + reach);
  if (shaft > 0) drawCasedLine(ctx, [out(8), out(shaft + length / 2)], PALETTE.gold, 8);
  drawArrowhead(ctx, out(shaft + 1.2 * length), angle, length, inked(PALETTE.gold, 4));
}

function shadeOf(chance: number): string | undefined {
  return SHADES.find(({ from }) => Math.round(chance * 100) >= from)?.fill;
}
