import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawCasedLine, drawCircle, drawCross, drawLine, inked } from '../../../drawing/shapes.js';
import { cheapest, sum } from '../../../engine/lists.js';
import type { Event, Story } from '../rules/shot/story.js';
import { drawArrowhead, drawRoll, type Roll } from './faces.js';
import { bearing, between, type Frame, type Grid, gap, HEADER_HEIGHT, moved } from './frame.js';
import { ballColor, ballRadius, drawCube } from './pieces.js';

type GroundMove = Extract<Event, { kind: 'ground' }>;

/** How far past the last hex in bounds a lost ball's flight is drawn, in steps. */
const OVERSHOOT = 0.8;
/** Where a die may stand aside to, in sixths of a turn from the line of flight. */
const ASIDES = [-1.5, 1.5, -2, 2, -1, 1, 3];

/** The flight, each face on the hex where it was rolled, and every roll along the ground. */
export function drawTrace(ctx: Context, grid: Frame, story: Story, taken: readonly Point[]): void {
  const flight = flightOf(grid, story);
  const color = ballColor(story.seat);
  drawCasedLine(ctx, flight, color, Math.max(8, grid.step * 0.14));
  for (const point of flight.slice(1, -1)) {
    drawCircle(ctx, ...point, grid.step * 0.12, inked(PALETTE.white, 3));
  }

  const grounds = story.events.filter((event) => event.kind === 'ground');
  for (const move of grounds) drawGroundMove(ctx, grid, move);
  const rolls = story.events.filter((event) => event.kind === 'roll');
  drawRolls(ctx, grid, rolls, flight, [...taken, ...cubeSpots(grid, story)]);
}

/** What must show over the balls: pushes, the way out of bounds, and cubes. */
export function drawMishaps(ctx: Context, grid: Grid, story: Story): void {
  const lost = wentOut(story) ? flightOf(grid, story).at(-1) : undefined;
  if (lost !== undefined) {
    const reach = Math.max(12, grid.step * 0.17);
    drawCross(ctx, ...lost, reach, { line: { color: PALETTE.white, width: reach + 7 } });
    drawCross(ctx, ...lost, reach, { line: { color: PALETTE.alarm, width: reach * 0.8 } });
  }
  for (const event of story.events) {
    if (event.kind === 'ground' && event.cause === 'push') {
      const [from, to] = [grid.at(event.from), grid.at(event.to)];
      const angle = bearing(from, to);
      const length = Math.max(24, grid.step * 0.36);
      const tip = moved(to, angle, -ballRadius(grid) * 0.6);
      drawArrowhead(ctx, tip, angle, length, inked(HUES.orange.strong, 3));
    }
  }
  for (const spot of cubeSpots(grid, story)) drawCube(ctx, spot, Math.max(38, grid.step * 0.52));
}

export function wentOut(story: Story): boolean {
  return story.events.some(({ kind }) => kind === 'out');
}

/** On the ball's shoulder, where no line of flight passes. */
function cubeSpots(grid: Grid, { events }: Story): Point[] {
  return events.flatMap((event) =>
    event.kind === 'cube' && !event.waived
      ? [moved(grid.at(event.at), -Math.PI / 2, ballRadius(grid) * 1.5)]
      : [],
  );
}

function flightOf(grid: Grid, story: Story): Point[] {
  const rolls = story.events.filter((event) => event.kind === 'roll');
  const points = rolls
    .flatMap(({ from, path }, index) => (index === 0 ? [from, ...path] : path))
    .map(grid.at);
  const [inside, outside] = points.slice(-2);
  if (!wentOut(story) || inside === undefined || outside === undefined) return points;
  return points.with(-1, between(inside, outside, OVERSHOOT));
}

function drawGroundMove(ctx: Context, grid: Grid, move: GroundMove): void {
  const [from, to] = [grid.at(move.from), grid.at(move.to)];
  ctx.setLineDash([0, Math.max(11, grid.step * 0.15)]);
  drawLine(ctx, PALETTE.ink, Math.max(8, grid.step * 0.11), from, to);
  ctx.setLineDash([]);
  drawCircle(ctx, ...from, grid.step * 0.2, inked(PALETTE.white, 3));
  drawCircle(ctx, ...from, grid.step * 0.12, { fill: ballColor(move.seat) });
}

function drawRolls(
  ctx: Context,
  grid: Frame,
  rolls: readonly Roll[],
  flight: readonly Point[],
  taken: Point[],
): void {
  const side = Math.max(42, grid.step * 0.68);
  const crowding = (point: Point, others: readonly Point[]) =>
    sum(others.map((other) => Math.max(0, 0.85 * grid.step - gap(point, other))));

  // A roll that moves the ball has the first claim to its hex.
  const placed = rolls
    .toSorted((a, b) => Math.sign(b.path.length) - Math.sign(a.path.length))
    .map((roll) => {
      const home = grid.at(roll.from);
      const [next] = roll.path;
      const angle = next === undefined ? 0 : bearing(home, grid.at(next));
      const asides = ASIDES.map((turn) =>
        moved(home, angle + (turn * Math.PI) / 3, ballRadius(grid) + side * 0.75),
      ).filter(([, y]) => y > HEADER_HEIGHT + side / 2 && y < grid.bottom - side / 2);
      const at = taken.some((other) => gap(home, other) < grid.step * 0.55)
        ? cheapest(asides, (point) => Math.round(crowding(point, [...taken, ...flight])))
        : home;
      taken.push(at);
      drawLine(ctx, PALETTE.ink, 5, home, at);
      return { roll, at, angle };
    });
  for (const { roll, at, angle } of placed) drawRoll(ctx, roll, at, side, angle);
}
