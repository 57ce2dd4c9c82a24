import { describe, expect, test } from 'vitest';
import { after, hand, marksOf, position, refusal, rollOf, sheetOf, verdict } from './notation.js';

describe('a roll', () => {
  test('both dice are resolved, in either order', () => {
    const game = position('green4 red2');

    expect(rollOf(after(game, 'green TX'))).toBe(1);
    expect(marksOf(after(game, 'green TX', 'red GA'))).toBe('GA2 TX4');
    expect(marksOf(after(game, 'red GA', 'green TX'))).toBe('GA2 TX4');
  });

  test('only a die that was rolled can be used, and only once', () => {
    const game = after(position('green4 red2'), 'green TX');

    expect(refusal(game, 'blue MN')).toEqual({ reason: 'dieNotRolled', color: 'blue' });
    expect(verdict(game, 'green OK')).toBe('dieResolved');
  });

  test('the second die is judged on the sheet as the first left it', () => {
    const game = position('green6 yellow1');

    expect(verdict(game, 'yellow LA')).toBe('ok');
    expect(verdict(after(game, 'green TX'), 'yellow LA')).toBe('clash');
  });

  test("a die reaches its color's region", () => {
    expect(verdict(position('green4 red2'), 'green WY')).toBe('ok');
    expect(verdict(position('green4 red2'), 'green GA')).toBe('outOfReach');
  });

  test.each(['CA', 'MN', 'TX', 'FL', 'GA', 'ME'])('the wild reaches the whole map: %s', (state) => {
    expect(marksOf(after(position('wild4 red2'), `wild ${state}`))).toBe(`${state}4`);
  });
});

describe('writing', () => {
  test.each(['TX4', 'TX(4)', 'TXx'])('a number goes in an empty state: not over %s', (sheet) => {
    expect(verdict(position('green4 red2', sheet), 'green TX')).toBe('filled');
  });

  test.each(['ZZ', 'constructor', '__proto__'])('a number goes on the map: not in %s', (state) => {
    expect(verdict(position('wild4 red2'), `wild ${state}`)).toBe('noSuchArea');
  });

  test('a number differs by at most 1 from a bordering number', () => {
    const verdicts = [1, 2, 3, 4, 5, 6].map((n) =>
      verdict(position(`green${n} red2`, 'OK3'), 'green TX'),
    );

    expect(verdicts).toEqual(['clash', 'ok', 'ok', 'ok', 'clash', 'clash']);
  });

  test('a 6 and a 1 are not neighbors', () => {
    expect(verdict(position('green6 red2', 'OK1'), 'green TX')).toBe('clash');
  });

  test('every bordering number counts, of whatever color', () => {
    expect(refusal(position('green4 red2', 'AR6 LA4 NM5 OK2'), 'green TX')).toEqual({
      reason: 'clash',
      die: { color: 'green', value: 4 },
      area: 'TX',
      clashes: [
        { area: 'AR', value: 6 },
        { area: 'OK', value: 2 },
      ],
    });
  });

  test('empty, crossed and guarded states do not count', () => {
    expect(verdict(position('green6 red2', 'OKx NM(1)'), 'green TX')).toBe('ok');
  });

  test('states that meet at a corner do not border', () => {
    expect(verdict(position('green6 red2', 'AZ1'), 'green CO')).toBe('ok');
  });

  test.each(['AK', 'HI'])('Alaska and Hawaii border nothing: %s', (state) => {
    expect(verdict(position('orange6 red2', `all:1 ${state}.`), `orange ${state}`)).toBe('ok');
  });

  test('a die that fits must be written: there is no voluntary cross or skip', () => {
    const game = position('green6 red2', 'green:x TX. WY. LA1');

    expect(verdict(game, 'cross green TX')).toBe('mustWrite');
    expect(verdict(game, 'cross green WY')).toBe('mustWrite');
    expect(verdict(game, 'skip green')).toBe('mustWrite');
  });

  test('a die that fits may still be written elsewhere with a power', () => {
    const game = position('green6 red2', 'LA1');

    expect(verdict(game, 'green (TX)')).toBe('ok');
    expect(verdict(game, 'green* CA')).toBe('ok');
  });
});

describe('crossing', () => {
  const stuck = position('green6 red2', 'green:x TX. WY. LA1 MT1');

  test.each(['TX', 'WY'])("a die that fits nowhere crosses the player's choice: %s", (state) => {
    expect(sheetOf(after(stuck, `cross green ${state}`)).marks[state]).toEqual({ kind: 'cross' });
  });

  test('a cross goes in an empty state within reach', () => {
    expect(verdict(stuck, 'cross green OK')).toBe('filled');
    expect(verdict(stuck, 'cross green CA')).toBe('outOfReach');
    expect(verdict(stuck, 'cross green ZZ')).toBe('noSuchArea');
  });

  test('a die that fits nowhere cannot be skipped', () => {
    expect(verdict(stuck, 'skip green')).toBe('mustCross');
  });

  test('a power may write a die that fits nowhere', () => {
    expect(verdict(stuck, 'green (TX)')).toBe('ok');
    expect(verdict(stuck, 'green* CA')).toBe('ok');
  });

  test('nobody is forced to spend a power', () => {
    expect(sheetOf(after(stuck, 'cross green TX')).powers).toEqual(sheetOf(stuck).powers);
  });

  test('ruling: a wild that fits nowhere crosses any empty state, or takes a guard', () => {
    const game = position('wild6 red2', 'all:1 TX. ME. GA.');

    expect(verdict(game, 'cross wild TX')).toBe('ok');
    expect(verdict(game, 'cross wild ME')).toBe('ok');
    expect(verdict(game, 'wild (ME)')).toBe('ok');
    expect(verdict(game, 'skip wild')).toBe('mustCross');
  });

  test('a wild that fits anywhere on the map must be written', () => {
    expect(verdict(position('wild6 red2', 'all:1 TX. HI.'), 'cross wild TX')).toBe('mustWrite');
  });
});

describe('a full region', () => {
  const full = position('green6 red2', 'green:x');

  test('its die may be skipped, at no cost', () => {
    expect(sheetOf(after(full, 'skip green'))).toEqual(sheetOf(full));
  });

  test('its die may be written elsewhere with a color change, but never crosses', () => {
    expect(verdict(full, 'green* CA')).toBe('ok');
    expect(verdict(full, 'cross green CA')).toBe('outOfReach');
  });

  test('its die waits for the player while a color change could use it', () => {
    expect(rollOf(after(full, 'red GA'))).toBe(1);
  });

  test('its die waits where it would take a color change and a guard', () => {
    const open = (guard: number) =>
      hand(position('green6 red2', 'all:1 GA.', { powers: { guard } })).open.length;

    expect([open(1), open(0)]).toEqual([2, 1]);
  });

  test('a die that leaves no choice is skipped without a click', () => {
    const game = after(
      position('green6 red2', 'green:x', { powers: { colorChange: 0 } }),
      'red GA',
    );

    expect(rollOf(game)).toBe(2);
  });

  test('the first die can take the last choice from the second', () => {
    const game = position('green6 wild2', 'green:x TX.', { powers: { colorChange: 0 } });

    expect(rollOf(after(game, 'wild TX'))).toBe(2);
  });

  test('a roll that leaves nobody a choice goes by, and the player is shown its dice', () => {
    const start = position('red2 wild2, green6 blue1, red3 wild3', 'green:x blue:x', {
      powers: { colorChange: 0 },
    });
    const game = after(start, 'red GA', 'wild HI');

    expect(rollOf(game)).toBe(3);
    expect(hand(game).skipped).toEqual(start.rolls[1]);
    expect(hand(after(game, 'red SC')).skipped).toEqual([]);
  });
});
