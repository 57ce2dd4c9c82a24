import { expect, test } from 'vitest';
import { Hash } from '../../src/drawing/record/hash.js';
import { piece } from '../../src/drawing/record/piece.js';
import { renderPng } from '../../src/drawing/renderer.js';
import { drawCircle } from '../../src/drawing/shapes.js';
import { onPaper } from './scenes.js';

function openDisc() {
  const disc = (ctx, fill: string) => drawCircle(ctx, 60, 60, 30, { fill });
  const runs = [];
  const kept = piece((ctx, fill: string) => {
    runs.push(fill);
    disc(ctx, fill);
  });
  const same = async (fill: string, prepare = (_ctx) => {}) => {
    const [plain, ours] = await Promise.all(
      [disc, kept].map((draw) =>
        renderPng(
          onPaper('blank', (ctx) => {
            prepare(ctx);
            draw(ctx, fill);
          }),
        ),
      ),
    );
    return plain.equals(ours);
  };
  return { runs, same };
}

test('a piece is run once for the same arguments', async () => {
  const { runs, same } = openDisc();
  expect(await Promise.all(['red', 'blue', 'red', 'blue'].map((fill) => same(fill)))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(runs).toEqual(['red', 'blue']);
});

test.each([
  ['moved', (ctx) => ctx.translate(25, 0)],
  ['faded', (ctx) => Object.assign(ctx, { globalAlpha: 0.5 })],
  [
    'clipped',
    (ctx) => {
      ctx.rect(0, 0, 60, 60);
      ctx.clip();
    },
  ],
])('a piece that is %s is not mistaken for the plain one', async (_, prepare) => {
  const { same } = openDisc();
  expect([await same('red'), await same('red', prepare), await same('red')]).toEqual([
    true,
    true,
    true,
  ]);
});

test('arguments that differ only in type or grouping have different keys', () => {
  const values = [
    1,
    '1',
    true,
    'true',
    null,
    undefined,
    ['a', 'b'],
    ['ab'],
    [['a'], 'b'],
    { a: 1 },
    { b: 1 },
    [['a', 1]],
    new Set(['a', 'b']),
    new Set(['a']),
    new Map([['a', 1]]),
    new Map([['a', 2]]),
  ];
  const keys = values.map((value) => new Hash().addValue(value).value);
  expect(new Set(keys).size).toBe(values.length);
});

test.each([() => 1, new Date(0), new WeakSet(), /a/])(
  '%s, whose contents are hidden, is refused as an argument',
  (value) => {
    expect(() => new Hash().addValue([value])).toThrow('cannot be hashed');
  },
);
