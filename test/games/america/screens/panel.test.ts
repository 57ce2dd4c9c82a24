import { expect, test } from 'vitest';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { americaPresentation } from '../../../../src/games/america/presentation.js';
import { english } from '../../../../src/locale/catalogue.js';
import { viewerAt } from '../../../../src/screens/presentation.js';
import { after, position } from '../rules/notation.js';

const panelOf = (state) =>
  americaPresentation.panel(
    viewerAt(americaEngine, { id: 'f'.repeat(16), state, seats: [{ name: 'Ann' }] }, 0, english),
    undefined,
  );

test('stripes and circles are each explained when they first appear, and not after', () => {
  const start = position('orange1 green2, blue3 red3, yellow3 purple3', 'CO4');
  const striped = after(start, 'orange AZ');
  const circled = after(striped, 'green (OK)');
  const told = [start, striped, circled, after(circled, 'blue MI')].map(
    (game) => panelOf(game).text.match(/Gray stripes|circled number/g) ?? [],
  );
  expect(told).toEqual([[], ['Gray stripes'], ['Gray stripes', 'circled number'], []]);
});

test('an empty state says which numbers it can still take', () => {
  const words = panelOf(position('green5 blue2', 'CO4 TX6')).pictures[0].words();
  expect(words).toContain('KS (takes 3 to 5), NE (takes 3 to 5), NM (takes 5), ');
  expect(words).toContain('CT, ME, MA');
});
