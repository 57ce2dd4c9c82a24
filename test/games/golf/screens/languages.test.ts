import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { coursePicture } from '../../../../src/games/golf/screens/pictures.js';
import { readCard, readShot, targets } from '../../../../src/games/golf/screens/typed-moves.js';
import { Catalogue, ENGLISH, english, LOCALES_FOLDER } from '../../../../src/locale/catalogue.js';
import { viewerAt } from '../../../../src/screens/presentation.js';
import { lane } from '../rules/notation.js';

const folder = mkdtempSync(join(tmpdir(), 'golf-locales-'));
afterAll(() => rmSync(folder, { recursive: true }));
cpSync(join(LOCALES_FOLDER, ENGLISH), join(folder, ENGLISH), { recursive: true });

function language(locale: string, ...messages: string[]) {
  mkdirSync(join(folder, locale));
  writeFileSync(join(folder, locale, 'golf.ftl'), messages.join('\n'));
  return new Catalogue(() => {}, folder).translate(locale);
}

const LANGUAGES = {
  de: language(
    'de',
    'golf-compass-north-east = NO',
    'golf-compass-south-east = SO',
    'golf-card-rake = Harke',
  ),
  fr: language(
    'fr',
    'golf-compass-north-west = NO',
    'golf-compass-south-west = SO',
    'golf-club-9-iron = Fer 9',
  ),
  // Finnish has E for the south.
  fi: language('fi', 'golf-compass-south-east = E'),
};

function viewerIn(t, names = ['Ann', 'Bob']) {
  const state = lane('.A . .B . G', { cards: ['fore', 'rake'] });
  const seats = names.map((name) => ({ name, username: name }));
  return viewerAt(golfEngine, { id: 'f'.repeat(16), state, seats }, 0, t);
}

test.each([
  ['de', '9i', 'NO', 'north-east'],
  ['de', '9 iron', 'NE', 'north-east'],
  ['fr', 'fer 9', 'NO', 'north-west'],
  ['fr', 'ＦＥＲ９', 'so', 'south-west'],
  ['fi', '9-iron', 'E', 'south-east'],
  ['fi', '9-iron', 'east', 'east'],
])('in %s, %j to the %j goes %s', (locale, club, direction, meant) => {
  const shot = readShot(LANGUAGES[locale], (option) => ({ club, direction })[option]);
  expect(shot.value).toMatchObject({ club: '9-iron', direction: meant });
});

test.each(['harke', 'Rake'])('a German reader may call a card %j', (card) => {
  expect(readCard(viewerIn(LANGUAGES.de), (option) => ({ card })[option]).value.card).toBe('rake');
});

test("a suggested ball is that ball, though a player has its color's name", () => {
  const viewer = viewerIn(english, ['red', 'blue']);
  const read = (target) =>
    readCard(viewer, (option) => ({ card: 'fore', target })[option]).value.target;
  expect(targets(viewer).words.map(({ value }) => read(value))).toEqual([0, 1]);
});

test('each language has its own picture of a hole, on the same backdrop', () => {
  const [ours, theirs] = [english, LANGUAGES.de].map((t) => coursePicture(viewerIn(t)));
  expect(theirs.key).not.toBe(ours.key);
  expect(theirs.scene().backdrop.key).toBe(ours.scene().backdrop.key);
});
