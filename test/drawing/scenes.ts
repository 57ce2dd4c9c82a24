import type { Context } from '../../src/drawing/canvas.js';
import type { Scene } from '../../src/drawing/scene.js';
import { drawCircle, paint, tracePolygon } from '../../src/drawing/shapes.js';
import { drawText } from '../../src/drawing/text.js';
import { choose, type Dice, seededDice } from '../../src/engine/dice.js';
import { range } from '../../src/engine/lists.js';

const TURF = ['#7cb85c', '#82bd61', '#4f8f45', '#2f6b3a', '#e8d59a', '#5aa7d6', '#a5dc7a'];

function hexagon(ctx: Context, column: number, row: number): [number, number] {
  const [x, y] = [60 + column * 72, 60 + (row + (column % 2) / 2) * 83];
  const angles = range(6).map((n) => (n * Math.PI) / 3);
  ctx.beginPath();
  tracePolygon(
    ctx,
    angles.map((angle) => [x + 48 * Math.cos(angle), y + 48 * Math.sin(angle)]),
  );
  return [x, y];
}

/** Textures and translucent shading, in colors that are not in our palette. */
export function meadow(field: string, turn: number): Scene {
  return {
    width: 1200,
    height: 860,
    backdrop: {
      key: `test:meadow:${field}`,
      draw(ctx) {
        const dice = seededDice(field, 'turf');
        ctx.fillStyle = '#23452c';
        ctx.fillRect(0, 0, 1200, 860);
        for (const n of range(16 * 9)) {
          const [x, y] = hexagon(ctx, n % 16, Math.floor(n / 16));
          paint(ctx, { fill: choose(TURF, dice), line: { color: '#00000030', width: 2 } });
          for (const _ of range(6)) {
            const fill = choose(['#ffffff28', '#00200020'], dice);
            drawCircle(ctx, x - 28 + dice.pick(56), y - 28 + dice.pick(56), 5, { fill });
          }
        }
      },
    },
    draw(ctx) {
      const dice = seededDice(field, turn);
      const [column, row] = [dice.pick(8), dice.pick(8)];
      const flight = range(8).map((n) => {
        const spot = hexagon(ctx, column + n, row);
        paint(ctx, { fill: n < 5 ? '#ffffff60' : '#10204070' });
        return spot;
      });
      for (const [n, [x, y]] of flight.entries()) {
        drawCircle(ctx, x, y, 18, { fill: '#e0218a', line: { color: '#ffffff', width: 3 } });
        drawText(ctx, String(n), x, y, { size: 26, color: '#ffffff', align: 'center' });
      }
    },
  };
}

/** Squares of `count` different colors, on the backdrop or over it. */
export function swatches(count: number, layer: 'backdrop' | 'marks'): Scene {
  const squares = (ctx: Context) => {
    const dice = seededDice('swatches', 0);
    for (const n of range(count)) {
      ctx.fillStyle = `rgb(${dice.pick(256)}, ${dice.pick(256)}, ${dice.pick(256)})`;
      ctx.fillRect((n % 32) * 8, Math.floor(n / 32) * 8, 8, 8);
    }
  };
  return layer === 'backdrop'
    ? onPaper(`swatches:${count}`, () => {}, squares)
    : onPaper('blank', squares);
}

/** Every call that a scene may make, at random. Each `count` extends the drawing of the last. */
export function scribble(seed: string, count: number): Scene {
  return onPaper('blank', (ctx) => {
    const dice = seededDice(seed, 0);
    for (const _ of range(count)) choose(callsOf(ctx, dice), dice)();
  });
}

function callsOf(ctx: Context, dice: Dice): (() => void)[] {
  const at = () => dice.pick(1200) / 4 - 20;
  const size = () => 1 + dice.pick(60);
  const color = () => choose(['#1d2a44', '#bd1a2a', '#2474d080', '#17c3b2'], dice);
  const shapes = [
    () => ctx.arc(at(), at(), size(), 0, 4),
    () => ctx.ellipse(at(), at(), size(), size(), 1, 0, 5),
    () => ctx.rect(at(), at(), size(), -size()),
    () => ctx.roundRect(at(), at(), size(), size(), 6),
    () =>
      tracePolygon(ctx, [
        [at(), at()],
        [at(), at()],
        [at(), at()],
      ]),
    () => {
      ctx.moveTo(at(), at());
      ctx.quadraticCurveTo(at(), at(), at(), at());
      ctx.bezierCurveTo(at(), at(), at(), at(), at(), at());
    },
  ];
  const shaped = (then: () => void) => () => {
    ctx.beginPath();
    choose(shapes, dice)();
    then();
  };
  return [
    shaped(() => {
      // Left alone, node-canvas would fill later text by the same rule.
      ctx.save();
      ctx.fill(choose(['nonzero', 'evenodd'] as const, dice));
      ctx.restore();
    }),
    shaped(() => ctx.stroke()),
    shaped(() => {
      ctx.save();
      ctx.clip();
      ctx.fillRect(0, 0, at(), at());
      ctx.restore();
    }),
    () => ctx.fillRect(at(), at(), size(), size()),
    () =>
      drawText(ctx, 'Åjq 7', at(), at(), {
        size: 20 + size(),
        color: color(),
        align: choose(['left', 'center', 'right'] as const, dice),
      }),
    () => {
      ctx.font = '40px DicebagHeavy';
      ctx.strokeText('Wy', at(), at());
    },
    () => Object.assign(ctx, { fillStyle: color(), strokeStyle: color() }),
    () =>
      Object.assign(ctx, {
        globalAlpha: choose([1, 1, 0.5], dice),
        lineWidth: 2 + dice.pick(14),
        lineCap: choose(['butt', 'round', 'square'], dice),
        lineJoin: choose(['miter', 'round', 'bevel'], dice),
      }),
    () => ctx.setLineDash(choose([[], [12, 9]], dice)),
    () => ctx.translate(size() - 30, size() - 30),
    () => ctx.rotate((size() - 30) / 100),
    () => ctx.scale(0.7 + size() / 100, 0.7 + size() / 100),
    () => ctx.save(),
    () => ctx.restore(),
  ];
}

export function onPaper(key: string, draw: Scene['draw'], print?: Scene['draw']): Scene {
  return {
    width: 270,
    height: 260,
    backdrop: {
      key: `test:${key}`,
      draw(ctx) {
        ctx.fillStyle = '#fbf5e6';
        ctx.fillRect(0, 0, 270, 260);
        print?.(ctx);
      },
    },
    draw,
  };
}
