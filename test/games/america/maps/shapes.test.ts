import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CAP_HEIGHT } from '../../../../src/drawing/fonts.js';
import { textWidth } from '../../../../src/drawing/text.js';
import { range } from '../../../../src/engine/lists.js';
import { MAPS, mapById, mapFileById } from '../../../../src/games/america/maps/maps.js';
import {
  LABEL_SIZE,
  MARK_RADIUS,
  onSheet,
  SHEET_WIDTH,
  UNIT,
} from '../../../../src/games/america/pictures/layout.js';
import { COLORS } from '../../../../src/games/america/rules/dice.js';
import { blankContext } from '../../../drawing/pixels.js';
import { contacts, drawAreas, drawLinks, pairOf } from './drawn.js';

const TOUCHING = 3;
const CLEARANCE = 3;
const DRAWN = new Map(MAPS.map(({ id }) => [id, drawAreas(mapFileById(id))]));

const LINKS = new Map(MAPS.map(({ id }) => [id, drawLinks(mapFileById(id), drawnOf(id))]));

/** Borders and regions, listed apart from the map's own file. */
function factsOf(id: string) {
  return JSON.parse(readFileSync(new URL(`./${id}-facts.json`, import.meta.url), 'utf8'));
}

function linksOf(id: string) {
  return LINKS.get(id) ?? expect.unreachable();
}

function drawnLinks(id: string): string[] {
  return linksOf(id).map(({ joins }) => joins);
}

function drawnOf(id: string) {
  return DRAWN.get(id) ?? expect.unreachable();
}

function drawnBorders(id: string, gap = TOUCHING): string[] {
  return [...contacts(drawnOf(id), gap).keys()].sort();
}

describe.each(MAPS)('the $name map', ({ id }) => {
  const { areas } = mapFileById(id);
  const drawn = drawnOf(id);
  const borders = [
    ...new Set(areas.flatMap((area) => area.neighbors.map((other) => pairOf(area.id, other)))),
  ].sort();
  const ownerAt = (x: number, y: number) =>
    drawn.owners[Math.round(y) * SHEET_WIDTH + Math.round(x)];

  test('shared edges plus drawn links are exactly the borders', () => {
    expect([...drawnBorders(id), ...drawnLinks(id)].sort()).toEqual(borders);
  });

  test('every link shows in open sea, and crosses no other', () => {
    const links = linksOf(id);
    expect(
      links.filter(({ sea }) => sea.length < 3 * UNIT * UNIT).map(({ joins }) => joins),
    ).toEqual([]);
    const pixels = links.flatMap(({ sea }) => sea);
    expect(new Set(pixels).size).toBe(pixels.length);
  });

  test('no two areas overlap', () => {
    expect(drawn.overlaps).toEqual([]);
  });

  test('areas that are not neighbors keep their distance, even at a corner', () => {
    expect(drawnBorders(id, UNIT - 2).filter((pair) => !borders.includes(pair))).toEqual([]);
  });

  test('every border is long enough to see on a phone', () => {
    const short = [...contacts(drawn, TOUCHING)].filter(([, n]) => n / TOUCHING < 2 * UNIT);
    expect(short).toEqual([]);
  });

  test('every area holds a circled number clear of its border', () => {
    const radius = MARK_RADIUS + CLEARANCE - 1;
    const cramped = areas.filter((area) => {
      const [x, y] = onSheet(area.markAt);
      return range(63).some(
        (n) => ownerAt(x + radius * Math.cos(n / 10), y + radius * Math.sin(n / 10)) !== area.id,
      );
    });
    expect(cramped.map((area) => area.id)).toEqual([]);
  });

  test('every area holds its label clear of its border and its number', () => {
    const ctx = blankContext(1, 1);
    const cramped = areas.filter((area) => {
      const [x, y] = onSheet(area.labelAt);
      const [markX, markY] = onSheet(area.markAt);
      const across = textWidth(ctx, area.id, { size: LABEL_SIZE, weight: 'heavy', color: '' }) / 2;
      const down = (LABEL_SIZE * CAP_HEIGHT) / 2;
      const toMark = Math.hypot(
        Math.max(0, Math.abs(markX - x) - across),
        Math.max(0, Math.abs(markY - y) - down),
      );
      const corners = [-1, 1].flatMap((dx) =>
        [-1, 1].map((dy) => ownerAt(x + dx * (across + CLEARANCE), y + dy * (down + CLEARANCE))),
      );
      return toMark < MARK_RADIUS || corners.some((owner) => owner !== area.id);
    });
    expect(cramped.map((area) => area.id)).toEqual([]);
  });
});

test('the drawn USA has 50 states and 106 borders', () => {
  expect(new Set(drawnOf('usa').owners.filter(Boolean)).size).toBe(50);
  expect(drawnBorders('usa')).toHaveLength(106);
});

test('the drawn Japan has the real prefectures, land borders and regions, and six sea links', () => {
  const facts = factsOf('japan');
  const { areas, areaById } = mapById('japan');
  const nameOf = (id: string) => areaById.get(id)?.name.toLowerCase();
  const named = (pairs: string[]) =>
    pairs.map((pair) => pair.split('-').map(nameOf).sort().join('-')).sort();

  expect(areas).toHaveLength(47);
  expect(facts.borders).toHaveLength(86);
  expect(named(drawnBorders('japan'))).toEqual(facts.borders);
  expect(named(drawnLinks('japan'))).toEqual(facts.seaLinks);
  for (const color of COLORS) {
    const region = areas.filter((area) => area.color === color).map(({ id }) => nameOf(id));
    expect(region.sort()).toEqual(facts.regions[color].toSorted());
  }
});

test('the drawn World has 48 countries in regions of 7 to 9, 62 land borders and 10 sea links', () => {
  const { areas } = mapById('world');
  expect(new Set(drawnOf('world').owners.filter(Boolean)).size).toBe(48);
  for (const color of COLORS) {
    expect([7, 8, 9]).toContain(areas.filter((area) => area.color === color).length);
  }
  expect(drawnBorders('world')).toHaveLength(62);
  expect(drawnLinks('world')).toHaveLength(10);
});

test('the drawn USA agrees with the reference list', () => {
  const { borders, regions } = factsOf('usa');
  expect(drawnBorders('usa')).toEqual(borders.toSorted());
  for (const color of COLORS) {
    const states = mapById('usa').areas.filter((area) => area.color === color);
    expect(states.map((area) => area.id).sort()).toEqual(regions[color].toSorted());
  }
});

test.each([
  { id: 'germany', count: 44, rounds: 7, links: [] },
  { id: 'france', count: 48, rounds: 8, links: ['AZU-COR'] },
])('$id has $count areas for $rounds rounds, in six unbroken regions', (expected) => {
  const { id } = expected;
  const { areas, rounds } = mapFileById(id);
  expect({ id, count: areas.length, rounds, links: drawnLinks(id) }).toEqual(expected);
  for (const color of COLORS) {
    const region = areas.filter((area) => area.color === color);
    const reached = new Set(region.slice(0, 1));
    for (const { neighbors } of reached) {
      for (const area of region) if (neighbors.includes(area.id)) reached.add(area);
    }
    expect([7, 8]).toContain(region.length);
    expect(reached).toEqual(new Set(region));
  }
});
