import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { golfPresentation } from '../../../../src/games/golf/presentation.js';
import { CLUBS, meanCarry } from '../../../../src/games/golf/rules/shot/clubs.js';
import { commentary } from '../../../../src/games/golf/screens/commentary.js';
import { readShot } from '../../../../src/games/golf/screens/typed-moves.js';
import { english } from '../../../../src/locale/catalogue.js';
import { viewerAt } from '../../../../src/screens/presentation.js';

function controlsOf({ rows }) {
  return rows.flatMap((row) =>
    'options' in row
      ? row.options.map(({ value }) => ({ id: row.id, value }))
      : row.filter(({ disabled }) => !disabled),
  );
}

test.each([1, 2, 3, 5])(
  'with %i tapping at random, every screen fits a message and every control works',
  (players) => {
    const seats = [...'ABCDE']
      .slice(0, players)
      .map((name) => ({ name: `${name}${'_'.repeat(31)}`, username: name }));
    const dice = seededDice('screens', players);
    let state = golfEngine.setUp({ holes: 2, course: 'designed' }, players, dice);
    const viewer = (seat) =>
      viewerAt(golfEngine, { id: 'f'.repeat(16), state, seats }, seat, english);
    let draft: string | undefined;

    while (golfEngine.outcome(state) === null) {
      const screens = [
        golfPresentation.table(viewer(null)),
        golfPresentation.panel(viewer(state.active), draft),
        ...(dice.pick(4) === 0 ? [golfPresentation.panel(viewer(dice.pick(players)), draft)] : []),
      ];
      for (const { text, rows, pictures } of screens) {
        expect(pictures).toHaveLength(1);
        expect(pictures[0].alt).not.toMatch(/undefined|null|NaN|Infinity|ole 0/);
        expect(pictures[0].alt.length).toBeLessThanOrEqual(1024);
        const ids = rows.flat().map(({ id }) => id);
        expect(text.length).toBeLessThanOrEqual(2000);
        expect(text).not.toMatch(/undefined|null|NaN/);
        expect(rows.filter((row) => row.length !== 0).length).toBeLessThanOrEqual(5);
        expect(rows.filter((row) => row.length > 5 || row.options?.length > 25)).toEqual([]);
        expect(ids.filter((id, n) => id.length > 100 || ids.indexOf(id) !== n)).toEqual([]);
      }
      const { id, value } = choose(
        screens.flatMap(controlsOf).filter(({ id }) => id.includes(':press:')),
        dice,
      );
      const press = golfPresentation.press(id.split(':').slice(5), value);
      draft = press.draft;
      if (draft !== undefined) continue;
      const ruling = golfEngine.play(state, Number(id.split(':')[3]), press.move, dice);
      // The Putter stays on show in sand, so that its refusal can teach.
      if (ruling.ok) state = ruling.value;
      else expect(ruling.refusal).toEqual({ reason: 'putterInSand' });
    }
  },
);

test('the commentary says what happened and why', () => {
  const roll = (face, toBeat = null, effect = 'flies') => ({ kind: 'roll', face, toBeat, effect });
  const number = (value) => ({ kind: 'number', value });
  const events = [
    roll(number(3)),
    roll({ kind: 'carry' }, 3),
    roll(number(5), 3),
    roll(number(2), 5, 'fails'),
    { kind: 'land', terrain: 'fairway' },
    { kind: 'ground', cause: 'fairway', seat: 1, terrain: 'fairway' },
    { kind: 'ground', cause: 'push', seat: 0, terrain: 'water' },
    { kind: 'cube', seat: 0, waived: false },
  ];
  expect(commentary(english, {}, { seat: 1, club: 'wood', events }, ['Ann', 'Bob'])).toBe(
    "Wood: 3, carry, 5, 2. The 2 fails to beat the 5. Lands on the fairway. Rolls on. Pushes Ann's ball into the water. That costs Ann a cube.",
  );
});

test("the lengths on the clubs' buttons are the rules' means", () => {
  expect(CLUBS.map((club) => meanCarry(club).toFixed(1))).toEqual([
    '1.3',
    '2.3',
    '3.4',
    '4.4',
    '5.1',
    '7.1',
  ]);
});

test.each([
  ['9i', 'NE', '9-iron', 'north-east'],
  ['Nine Iron', 'e', '9-iron', 'east'],
  ['4', 'south west', '4-iron', 'south-west'],
  ['driver', 'W', 'wood', 'west'],
])('%j to the %j is understood', (club, direction, meantClub, meantDirection) => {
  const shot = readShot(english, (option) => ({ club, direction })[option]);
  expect(shot.value).toMatchObject({ club: meantClub, direction: meantDirection });
});

test('"north" gets both of its meanings back', () => {
  const shot = readShot(english, (option) => ({ club: 'wood', direction: 'north' })[option]);
  expect(shot.refusal.text).toBe('By “north”, do you mean **North-east** or **North-west**?');
});
