import type { Context } from '../../drawing/canvas.js';
import { HUES, PALETTE } from '../../drawing/palette.js';
import { drawCircle } from '../../drawing/paths.js';
import { type Direction, type Hex, neighbor, SIDES, steered } from '../rules/hex.js';
import { type Hole, terrainAt } from '../rules/hole.js';
import type { Odds } from '../rules/odds.js';
import { ballRadius, type PlacedBall } from './balls.js';
import { angleOf, type Grid, gap, moved, type Point } from './frame.js';
import type { Moment } from './moment.js';
import { drawArrowhead, drawCasedLine, drawLabel, drawPlate, inked } from './shapes.js';

/** From the likeliest down. Anything less likely than the last gets a dot. */
const SHADES = [
  { from: 0.25, fill: HUES.orange.strong },
  { from: 0.1, fill: PALETTE.gold },
  { from: 0.02, fill: PALETTE.white },
];
const FAINTEST = 0.002;

/** Where the ball is about to go. */
export function drawAim(ctx: Context, grid: Grid, { phase, hole, odds }: Moment): void {
  if (phase.kind === 'aim' && phase.direction !== null) {
    if (odds === null) drawRange(ctx, grid, hole, phase.from, phase.direction);
    drawPointer(ctx, grid, phase.from, phase.direction, odds === null ? 0.42 : 0.3);
  }
  if (phase.kind === 'flight') drawPointer(ctx, grid, phase.at, phase.heading, 0.55);
  if (phase.kind === 'curve') drawFork(ctx, grid, phase.at, phase.heading);
}

export function drawOdds(ctx: Context, grid: Grid, odds: Odds, balls: readonly PlacedBall[]): void {
  const size = Math.max(24, grid.step * 0.36);
  for (const { hex, chance } of odds.ends) {
    const center = grid.at(hex);
    const hidden = balls.some(({ at, radius }) => gap(at, center) < 1.5 * radius);
    const at: Point = hidden ? [center[0], center[1] + ballRadius(grid) + size * 0.3] : center;
    const shade = SHADES.find(({ from }) => chance >= from);
    if (shade !== undefined) {
      const text = percent(chance);
      const width = Math.min(grid.step, size * (0.6 * text.length + 0.7));
      drawPlate(ctx, at, width, size * 1.35, inked(shade.fill, 3));
      drawLabel(ctx, text, at, Math.min(size, (1.38 * width) / text.length));
    } else if (chance >= FAINTEST && !hidden) {
      drawCircle(ctx, ...at, grid.step * 0.1, inked(PALETTE.white, 3));
    }
  }
}

/** Never rounds a chance to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return `${whole === 100 && chance < 1 - 1e-9 ? 99 : whole}%`;
}

/** Counts the hexes from the ball to the boundary. */
function drawRange(ctx: Context, grid: Grid, hole: Hole, from: Hex, direction: Direction): void {
  const hexes: Hex[] = [];
  for (let hex = neighbor(from, direction); terrainAt(hole, hex); hex = neighbor(hex, direction)) {
    hexes.push(hex);
  }
  const edge = moved(grid.at(from), angleOf(direction), (hexes.length + 0.5) * grid.step);
  drawCasedLine(ctx, [grid.at(from), edge], PALETTE.gold, 5);
  const radius = Math.max(17, grid.step * 0.24);
  for (const [index, hex] of hexes.entries()) {
    if (index === 0 || terrainAt(hole, hex) === 'green') continue;
    drawCircle(ctx, ...grid.at(hex), radius, inked(PALETTE.gold, 3));
    drawLabel(ctx, String(index + 1), grid.at(hex), radius * (index < 9 ? 1.5 : 1.25));
  }
}

function drawPointer(
  ctx: Context,
  grid: Grid,
  from: Hex,
  direction: Direction,
  steps: number,
): void {
  const angle = angleOf(direction);
  const length = steps * grid.step;
  const tip = moved(grid.at(from), angle, ballRadius(grid) + 8 + length);
  drawArrowhead(ctx, tip, angle, length, inked(PALETTE.gold, 4));
}

function drawFork(ctx: Context, grid: Grid, from: Hex, heading: Direction): void {
  for (const side of SIDES) {
    const direction = steered(heading, side);
    const to = grid.at(neighbor(from, direction));
    const angle = angleOf(direction);
    drawCasedLine(ctx, [grid.at(from), to], PALETTE.gold, 8);
    const length = Math.max(28, grid.step * 0.4);
    drawArrowhead(ctx, moved(to, angle, 0.75 * length), angle, length, inked(PALETTE.gold, 4));
  }
}
