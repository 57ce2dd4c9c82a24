import { expect, test } from 'vitest';
import { renderPng } from '../../../../src/drawing/renderer.js';
import { mapById, mapFileById } from '../../../../src/games/america/maps/maps.js';
import {
  HEADER_HEIGHT,
  SHEET_WIDTH,
  trayTop,
} from '../../../../src/games/america/pictures/layout.js';
import { sheetScene } from '../../../../src/games/america/pictures/sheet.js';
import type { SheetView } from '../../../../src/games/america/pictures/sheet-view.js';
import { type Mark, POWERS } from '../../../../src/games/america/rules/sheet.js';
import { english } from '../../../../src/locale/catalogue.js';
import { blankContext, pixelsOf } from '../../../drawing/pixels.js';
import { drawAreas } from '../maps/drawn.js';

const USA = mapFileById('usa');
const { owners } = drawAreas(USA);

const BLANK: SheetView = {
  map: mapById('usa'),
  player: { name: 'Ada', username: 'ada' },
  sheet: { marks: {}, powers: { colorChange: 3, guard: 3, dupe: 3 } },
  powers: POWERS,
  roll: 1,
  dice: [
    { die: { color: 'green', value: 4 }, state: 'open' },
    { die: { color: 'wild', value: 6 }, state: 'open' },
  ],
  bag: ['orange', 'blue', 'yellow', 'red', 'purple'],
  latest: [],
  score: 0,
  takes: {},
  lit: { action: 'write', areas: [] },
};

const FOUR: Mark = { kind: 'number', value: 4, guarded: false };
const texas = (mark: Mark) => ({ sheet: { ...BLANK.sheet, marks: { TX: mark } } });

function draw(change: Partial<SheetView>): Uint32Array {
  const scene = sheetScene(english, { ...BLANK, ...change });
  const ctx = blankContext(scene.width, scene.height);
  ctx.save();
  scene.backdrop.draw(ctx);
  ctx.restore();
  scene.draw(ctx);
  return pixelsOf(ctx, scene.width, scene.height);
}

const lightness = (pixel: number) =>
  0.3 * (pixel & 255) + 0.59 * ((pixel >> 8) & 255) + 0.11 * ((pixel >> 16) & 255);

function partAt(pixel: number): string {
  const y = pixel / SHEET_WIDTH;
  if (y < HEADER_HEIGHT) return 'header';
  return y >= trayTop(USA) ? 'tray' : (owners[pixel] ?? 'sea');
}

/** The parts of two sheets that differ to someone who sees no color. */
function differences(before: Uint32Array, after: Uint32Array): string[] {
  const counts = new Map<string, number>();
  before.forEach((pixel, index) => {
    if (Math.abs(lightness(pixel) - lightness(after[index])) < 30) return;
    counts.set(partAt(index), (counts.get(partAt(index)) ?? 0) + 1);
  });
  return [...counts].flatMap(([part, count]) => (count > 60 ? [part] : [])).sort();
}

test('every look of a state differs from every other, without color, in that state alone', () => {
  const looks = Object.entries<Partial<SheetView>>({
    empty: {},
    four: texas(FOUR),
    five: texas({ ...FOUR, value: 5 }),
    guarded: texas({ ...FOUR, guarded: true }),
    crossed: texas({ kind: 'cross' }),
    latest: { ...texas(FOUR), latest: ['TX'] },
    latestGuarded: { ...texas({ ...FOUR, guarded: true }), latest: ['TX'] },
    dead: { takes: { TX: [] } },
    narrowed: { takes: { TX: [3, 4, 5] } },
    narrowedToOne: { takes: { TX: [1] } },
    litAndNarrowed: { takes: { TX: [3, 4, 5] }, lit: { action: 'write', areas: ['TX'] } },
    lit: { lit: { action: 'write', areas: ['TX'] } },
    litToCross: { lit: { action: 'cross', areas: ['TX'] } },
    deadAndLitToCross: { takes: { TX: [] }, lit: { action: 'cross', areas: ['TX'] } },
  }).map(([name, change]) => ({ name, pixels: draw(change) }));

  for (const [index, a] of looks.entries()) {
    for (const b of looks.slice(index + 1)) {
      const onMap = differences(a.pixels, b.pixels).filter((part) => part !== 'header');
      expect(onMap, `${a.name} and ${b.name}`).toEqual(['TX']);
    }
  }
});

const [GREEN, WILD] = BLANK.dice;

test.each<[string, Partial<SheetView>, string[]]>([
  ['the name', { player: { name: 'Grace', username: 'ada' } }, ['header']],
  ['the cross count', { score: 1, ...texas({ kind: 'cross' }) }, ['TX', 'header']],
  ['the crosses still to come', { score: 2 }, ['header']],
  ['each roll of a round', { roll: 2 }, ['tray']],
  ['the bag', { bag: ['red'] }, ['tray']],
  ['a number rolled', { dice: [{ ...GREEN, die: { color: 'green', value: 2 } }, WILD] }, ['tray']],
  ['a color rolled', { dice: [{ ...GREEN, die: { color: 'red', value: 4 } }, WILD] }, ['tray']],
  ['the chosen die', { dice: [GREEN, { ...WILD, state: 'chosen' }] }, ['tray']],
  ['a resolved die', { dice: [GREEN, { ...WILD, state: 'resolved' }] }, ['tray']],
  ['the powers in play', { powers: ['colorChange'] }, ['tray']],
  [
    'a spent power',
    { sheet: { marks: {}, powers: { ...BLANK.sheet.powers, guard: 2 } } },
    ['tray'],
  ],
  ['the verdict', { dice: [], verdict: '1st place' }, ['tray']],
])('the sheet shows %s', (_, change, parts) => {
  expect(differences(draw({}), draw(change))).toEqual(parts);
});

test('a name that the font lacks gives way to the username', () => {
  const fallback = draw({ player: { name: 'สมชาย', username: 'Ada' } });
  expect(differences(draw({}), fallback)).toEqual([]);
});

test('all sheets of a map share one opaque backdrop', () => {
  const [first, second] = [BLANK, { ...BLANK, ...texas(FOUR), roll: 9, powers: [] }].map((view) => {
    const { backdrop, width, height } = sheetScene(english, view);
    const ctx = blankContext(width, height);
    backdrop.draw(ctx);
    return { key: backdrop.key, pixels: pixelsOf(ctx, width, height) };
  });
  expect(second.key).toBe(first.key);
  expect(second.pixels.every((pixel, index) => pixel === first.pixels[index])).toBe(true);
  expect(first.pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
});

test('a sheet renders to the same PNG every time', async () => {
  expect(
    (await renderPng(sheetScene(english, BLANK))).equals(
      await renderPng(sheetScene(english, BLANK)),
    ),
  ).toBe(true);
});
