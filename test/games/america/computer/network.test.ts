import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice, shuffle } from '../../../../src/engine/dice.js';
import { range } from '../../../../src/engine/lists.js';
import { conclude } from '../../../../src/engine/thought.js';
import { FULL_BAG, graphOf } from '../../../../src/games/america/computer/graph.js';
import { bestLine } from '../../../../src/games/america/computer/lookahead.js';
import {
  makeWeights,
  parseWeights,
  trainedNetwork,
} from '../../../../src/games/america/computer/network.js';
import { Position } from '../../../../src/games/america/computer/position.js';
import { FILLED, SPANS } from '../../../../src/games/america/computer/spans.js';
import { spanAt, standingOf } from '../../../../src/games/america/computer/standing.js';
import { MAPS } from '../../../../src/games/america/maps/maps.js';
import type { GameMap } from '../../../../src/games/america/rules/map.js';
import { fits, isEmpty } from '../../../../src/games/america/rules/sheet.js';
import { OPTIONS, sheetOf, USA } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';
import { plainEstimate } from './plain-network.js';

const WEIGHTS = new URL('../../../../src/games/america/computer/weights.bin', import.meta.url);
const BLANK = { marks: {}, powers: { colorChange: 3, guard: 3, dupe: 3 } };

/** The USA with Texas bordering every state. */
const areas = USA.areas.map((area) => ({
  ...area,
  neighbors:
    area.id === 'TX'
      ? USA.areas.map(({ id }) => id).filter((id) => id !== 'TX')
      : [...new Set([...area.neighbors, 'TX'])],
}));
const HUB: GameMap = { ...USA, id: 'hub', areas, areaById: new Map(areas.map((a) => [a.id, a])) };

test('a span holds just the numbers that the rules let in', () => {
  const steps = randomGame({ seed: 'spans', seats: 1, options: OPTIONS });
  expect(steps.length).toBeGreaterThan(40);
  for (const sheet of steps.map(({ after }) => sheetOf(after))) {
    expect(USA.areas.map((area) => SPANS[spanAt(sheet, area)] ?? 'filled')).toEqual(
      USA.areas.map((area) =>
        isEmpty(sheet, area) ? [1, 2, 3, 4, 5, 6].filter((n) => fits(sheet, area, n)) : 'filled',
      ),
    );
  }
});

test.each([...MAPS, HUB])(
  'on $id, filling areas one by one is as good as loading afresh',
  (map) => {
    const dice = seededDice('fills', map.id);
    const [running, fresh] = range(2).map(() => new Position(graphOf(map), trainedNetwork()));
    running.load(standingOf(map, BLANK, 12, []));
    for (const area of shuffle(range(map.areas.length), dice)) {
      running.settle();
      running.fill(area, dice.pick(7));
      const estimate = running.estimate();
      fresh.load(running);

      expect(running.spans[area]).toBe(FILLED);
      expect(estimate).toBeCloseTo(fresh.estimate(), 8);
    }
  },
);

test.each(MAPS)('on $id, the vector code computes what plain arithmetic does', (map) => {
  const dice = seededDice('plain', map.id);
  const position = new Position(graphOf(map), trainedNetwork());
  position.load(
    standingOf(map, { ...BLANK, powers: { colorChange: 1, guard: 2, dupe: 0 } }, 10, [
      'red',
      'wild',
      'blue',
      'green',
      'purple',
    ]),
  );
  position.settle();
  for (const area of shuffle(range(map.areas.length), dice).slice(0, 20)) {
    position.fill(area, dice.pick(7));
    const plain = plainEstimate(graphOf(map), trainedNetwork(), position);

    expect(position.estimate()).toBeCloseTo(plain, 4);
  }
});

test('on a map that it never trained on, the expert keeps a 1 out of the hub', () => {
  const wildOne = { color: 6, value: 1 };
  const standing = { ...standingOf(HUB, BLANK, 1, []), guards: 0, bag: FULL_BAG >> 2 };
  const { choices } = conclude(bestLine(graphOf(HUB), trainedNetwork(), standing, [wildOne]));
  const texas = areas.findIndex(({ id }) => id === 'TX');
  const costOfTexas = (map: GameMap) => {
    const position = new Position(graphOf(map), trainedNetwork());
    const estimates = areas.map((_, area) => {
      position.load(standing);
      position.fill(area, wildOne.value);
      return position.estimate();
    });
    return estimates[texas] - Math.min(...estimates);
  };

  expect(choices[0].spots.map(({ area }) => area)).not.toContain(texas);
  expect(costOfTexas(USA)).toBeLessThan(1);
  expect(costOfTexas(HUB)).toBeGreaterThan(3);
});

test('the weights are written back as they were read', () => {
  expect(makeWeights(trainedNetwork()).equals(readFileSync(WEIGHTS))).toBe(true);
});

test('a weights file of the wrong size is refused', () => {
  expect(() => parseWeights(Buffer.alloc(10))).toThrow(/bytes, not 10/);
});
