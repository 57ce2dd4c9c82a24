import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { firstState } from '../../../src/engine/log.js';
import { golfEngine } from '../../../src/games/golf/engine.js';
import { golfPresentation } from '../../../src/games/golf/presentation.js';
import { GOLFERS } from '../../../src/games/golf/rules/cards/cards.js';
import { english } from '../../../src/locale/catalogue.js';
import { viewerAt } from '../../../src/screens/presentation.js';
import { go, lane } from './rules/notation.js';

const SEEDS = range(60).map(String);
const options = { holes: null, course: 'random' } as const;

function soloAs(golfer: string, rulesVersion?: number) {
  const deal = (seed: string) => firstState(golfEngine, { seed, options, seats: 1, rulesVersion });
  return deal(SEEDS.find((seed) => deal(seed).players[0].golfer === golfer));
}

function extraCards(rulesVersion?: number) {
  const extras = GOLFERS.map((golfer) => [
    golfer,
    soloAs(golfer, rulesVersion).players[0].cards.length - 3,
  ]);
  return Object.fromEntries(extras.filter(([, cards]) => cards !== 0));
}

test('every golfer starts with three cards', () => {
  expect(extraCards()).toEqual({});
});

test('a game that began under version 2 is dealt as it was then', () => {
  expect(extraCards(2)).toEqual({
    ranger: 1,
    beachcomber: 2,
    greenkeeper: 2,
    walker: -1,
    'club-pro': 1,
  });
});

test('a game that began under version 1 is dealt as it was then', () => {
  expect(extraCards(1)).toEqual({ 'club-pro': 1 });
});

test.each([
  [1, '. Plays from sand as from grass.\n'],
  [2, '. Plays from sand as from grass. Starts with 2 extra cards.\n'],
])('the screens of a version %i game describe its own rules', (rulesVersion, words) => {
  const state = soloAs('beachcomber', rulesVersion);
  const seats = [{ name: 'Ann', username: 'ann' }];
  const viewer = viewerAt(golfEngine, { id: 'f'.repeat(16), state, seats }, 0, english);

  expect(golfPresentation.table(viewer).text).toContain(words);
  expect(golfPresentation.panel(viewer, undefined).text).toContain(words);
});

test.each([
  [1, [], 'Sand does not hold this shot back.\n'],
  [2, ['gust'], 'Sand does not hold this shot back. Draw a new card.\n'],
])('under version %i a Rake leaves the hand %j, and says so', (rulesVersion, cards, words) => {
  const state = { ...lane('sA . . . G', { cards: ['rake'] }), deck: ['gust'], rulesVersion };
  const viewer = viewerAt(
    golfEngine,
    { id: 'f'.repeat(16), state, seats: [{ name: 'Ann' }, { name: 'Bob' }] },
    0,
    english,
  );

  expect(go(state, 'rake').players[0].cards).toEqual(cards);
  expect(`${golfPresentation.panel(viewer, undefined).text}\n`).toContain(words);
});
