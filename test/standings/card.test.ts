import { expect, test } from 'vitest';
import { renderPng } from '../../src/drawing/renderer.js';
import { range } from '../../src/engine/lists.js';
import { english } from '../../src/locale/catalogue.js';
import { statsScreen } from '../../src/screens/standings/stats/screen.js';
import { AMERICA, as, GOLF, openSeason } from './season.js';

function cardOf({ stats }, name: string, rivalId?: string, t = english) {
  return statsScreen(t, as(name), rivalId && as(rivalId), [
    { game: AMERICA, stats: stats(name, { rivalId }) },
    { game: GOLF, stats: stats(name, { rivalId, kind: 'golf', maps: [null] }) },
  ]);
}

test('a card tells the spread of scores, the best, and the head-to-head record', () => {
  const season = openSeason();
  for (const Ann of [8, 9, 12, 12, 21]) season.game({ Ann, Bob: 12 });
  season.game({ Ann: { score: 1, assisted: true }, Bob: 12 });
  const { text, pictures } = cardOf(season, 'Ann', 'Bob');
  expect(text).toContain('against Bob: 2 ahead, 2 level, 1 behind');
  expect(pictures[0].alt).toMatch(/games 6; wins 4; rating \d+; best score 8; mean score 12.4/);
  expect(pictures[0].alt).toContain('scores 2 from 8, 2 from 12, 1 from 20');
});

test('a card is drawn within the limits for a newcomer, after one game and after many', async () => {
  const season = openSeason();
  const name = 'Wilhelmina Wollstonecraft-Mmmmmm';
  season.game({ [name]: 14 });
  for (const n of range(45))
    season.game({ Ann: 6 + ((n * 7) % 9) + ((n * n) % 7), Bob: 9 + ((n * 5) % 11) });
  for (const guests of [[], [], ['Bob'], ['Bob']])
    season.play(season.begin('golf', { holes: null, course: 'random' }, 'Ann', ...guests));
  const pictures = [['Cy'], [name], ['Ann', 'Bob']].map(
    (who) => cardOf(season, ...who).pictures[0],
  );
  for (const { alt, scene } of pictures) {
    expect(alt.length).toBeLessThanOrEqual(1024);
    expect((await renderPng(scene())).length).toBeLessThan(100_000);
  }
  expect(pictures[2].alt).toMatch(/Roll In One: games 4;.*holes-in-one \d+; favorite club \w/);
});

test("a card's picture is not reused for another language", () => {
  const season = openSeason();
  const other = Object.assign(english.bind(null), english, { locale: 'de' });
  const [first, second] = [english, other].map(
    (t) => cardOf(season, 'Ann', undefined, t).pictures[0].key,
  );
  expect(second).not.toBe(first);
});
