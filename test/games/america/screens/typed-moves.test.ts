import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { MAPS } from '../../../../src/games/america/maps/maps.js';
import { americaPresentation } from '../../../../src/games/america/presentation.js';
import { COLORS } from '../../../../src/games/america/rules/dice.js';
import { suggestAreas, suggestDice } from '../../../../src/games/america/screens/suggestions.js';
import { readTypedMove } from '../../../../src/games/america/screens/typed-moves.js';
import { english } from '../../../../src/locale/catalogue.js';
import { viewerAt } from '../../../../src/screens/presentation.js';

/** A solo game at a roll such as "green 6, blue 2", with these numbers written. */
function position(dice: string, numbers: Record<string, number> = {}, powers = {}, options = {}) {
  const game = americaEngine.setUp(
    { map: 'usa', powers: 'all', confirm: true, ...options },
    1,
    seededDice('', 0),
  );
  const roll = dice
    .split(', ')
    .map((die) => ({ color: die.split(' ')[0], value: Number(die.at(-1)) }));
  const marks = Object.fromEntries(
    Object.entries(numbers).map(([id, value]) => [id, { kind: 'number', value, guarded: false }]),
  );
  const [player] = game.players;
  const settled = { marks, powers: { ...player.settled.powers, ...powers } };
  const state = { ...game, rolls: game.rolls.with(0, roll), players: [{ ...player, settled }] };
  const viewer = viewerAt(
    americaEngine,
    { id: 'g', state, seats: [{ name: 'Ann', username: 'ann' }] },
    0,
    english,
  );

  /** The move made, or the screen that the player gets instead. */
  function place(typed) {
    const read = readTypedMove(viewer, { kind: 'write', ...typed });
    const ruling = read.ok && americaEngine.play(state, 0, read.value);
    if (ruling?.ok) return read.value;
    const screen = read.ok
      ? americaPresentation.explain(viewer, ruling.refusal, read.value)
      : read.refusal;
    return {
      text: screen.text,
      offers: screen.rows[0].map(({ label }) => label),
      buttons: screen.rows[0],
    };
  }
  const press = ({ id }) => americaPresentation.press(id.split(':').slice(5));
  const panel = (draft?: string) => americaPresentation.panel(viewer, draft);
  return { view: viewer.view, place, press, panel };
}

describe('typed names', () => {
  test.each([
    ['tx', 'TX'],
    [' Texas ', 'TX'],
    ['new york', 'NY'],
    ['N. Dakota', 'ND'],
    ['NE', 'NE'],
    ['Texas (needs a guard)', 'TX'],
    ['virginia', 'VA'],
    ['Washington State', 'WA'],
    ['Hawaiʻi', 'HI'],
    ['ＯＨＩＯ', 'OH'],
  ])('%j is %s', (state, area) => {
    const move = position('wild 3, green 6').place({ state, die: 'wild' });
    expect(move).toMatchObject({ copies: [{ area }] });
  });

  test('an ambiguous or misspelt name gets the candidates back', () => {
    const { place } = position('red 3, purple 6');
    expect(place({ state: 'new' }).text).toBe(
      'By “new”, do you mean **New Hampshire**, **New Jersey**, **New Mexico** or **New York**?',
    );
    expect(place({ state: 'Pensylvania' })).toMatchObject({ offers: ['Red 3 in Pennsylvania'] });
    expect(place({ state: '@everyone' }).text).toContain('no state called “@\u200beveryone”');
  });

  test.each(['green', 'Green 6', '6', 'g'])('the die may be typed as %j', (die) => {
    expect(position('wild 3, green 6').place({ state: 'TX', die })).toMatchObject({ die: 'green' });
  });
});

describe('other maps', () => {
  const on = (map: string, powers = 'color-change') =>
    position('wild 3, green 6', {}, {}, { map, powers });
  const read = (map: string, state: string) =>
    on(map).place({ state, die: 'wild' }).copies?.[0].area;

  test.each([
    [
      'japan',
      'TKY',
      'Tokyo,Tōkyō,Tôkyô,Toukyou,Tokyo-to,Tōkyō-to,東京,東京都,とうきょう,とうきょうと,トウキョウ,トーキョー,ﾄｳｷｮｳ,ﾄｰｷｮｰ,ｔｏｋｙｏ',
    ],
    ['japan', 'KYO', 'Kyōto,kyouto fu,京都,京都府,きょうと'],
    ['japan', 'GIF', 'Gifu-ken,Gifu Prefecture,岐阜県,ギフ,ｷﾞﾌ'],
    ['japan', 'OSA', 'Ōsaka,Oosaka,Osaka-fu,おおさか,オーサカ'],
    ['japan', 'HOK', 'Hokkaidō,北海道,ﾎｯｶｲﾄﾞｳ'],
    ['world', 'CEU', 'Central Europe,germany,Poland,ceu'],
    ['world', 'ANA', 'Türkiye,turkiye,Turkey,Georgia'],
    ['world', 'WAF', 'Niger,Nigeria,Mali,Côte d’Ivoire'],
    ['world', 'BRI', 'U.K.,Ireland,Scotland'],
  ])('on %s, %s may be typed as %s', (map, area, texts) => {
    expect(texts.split(',').filter((text) => read(map, text) !== area)).toEqual([]);
  });

  test.each(MAPS)('every name, label and alias on the $name map means its own area', (map) => {
    const misread = map.areas.flatMap(({ id, name, aliases }) =>
      [id, name, ...aliases].filter((text) => read(map.id, text) !== id),
    );
    expect(misread).toEqual([]);
  });

  test('an unclear name gets the candidates back, and an unknown one the noun of the map', () => {
    expect(on('japan').place({ state: '福' }).text).toBe(
      'By “福”, do you mean **Fukui**, **Fukuoka** or **Fukushima**?',
    );
    expect(on('japan').place({ state: 'Texas' }).text).toContain('no prefecture called');
    expect(on('world').place({ state: 'Atlantis' }).text).toContain('no country called');
  });

  test.each([{ guard: true }, { dupe: 'Chiba' }, { guardDupe: true }])(
    '%j is refused where there are only color changes',
    (power) => {
      const refusal = on('japan').place({ state: 'Tokyo', die: 'green', ...power });
      expect(refusal.text).toContain('This game has no');
    },
  );

  test('autocomplete offers a guard only under the house rule', () => {
    const offered = (powers: string) => {
      const { view } = position('green 6, blue 2', { SAI: 3 }, {}, { map: 'japan', powers });
      return suggestAreas(english, view, { kind: 'write', die: 'green', state: 'とう' }, 'state');
    };
    expect(offered('all')).toEqual([{ name: 'Tokyo (needs a guard)', value: 'TKY' }]);
    expect(offered('color-change')).toEqual([]);
  });

  describe.each(MAPS)('$name', (map) => {
    test.each(['all', 'color-change'] as const)(
      'the rules and the panel follow powers:%s',
      (powers) => {
        const { text } = americaPresentation.rules(english, {
          map: map.id,
          powers,
          confirm: false,
        });
        const nouns = MAPS.map(({ noun }) => noun.one).filter((noun) =>
          text.includes(`empty ${noun}`),
        );
        expect([...new Set(nouns)]).toEqual([map.noun.one]);
        expect(/guard|dupe/i.test(text)).toBe(powers === 'all');
        expect(text.includes('linked ones')).toBe(!['usa', 'germany'].includes(map.id));

        const { rows } = on(map.id, powers).panel('wild.');
        const offered = COLORS.flatMap((color) =>
          on(map.id, powers).panel(`wild.~${color}`).rows.flat(),
        );
        expect(offered.filter(({ id }) => id.includes(':write:'))).toHaveLength(map.areas.length);
        expect(rows.flat().some(({ label }) => label === 'Guard (3)')).toBe(powers === 'all');
      },
    );
  });
});

describe('which die', () => {
  test('where both dice fit the state, the bot asks', () => {
    const { place, press } = position('wild 3, green 6');
    const question = place({ state: 'TX' });
    expect(question.offers).toEqual(['Wild 3 in Texas', 'Green 6 in Texas']);
    expect(press(question.buttons[1]).move).toEqual(place({ state: 'TX', die: 'green' }));
  });

  test('where only one fits, it is taken', () => {
    expect(position('wild 3, green 6', { OK: 3 }).place({ state: 'TX' })).toMatchObject({
      die: 'wild',
    });
  });

  test('a color change means the die that needs one', () => {
    const move = position('blue 3, green 6').place({ state: 'TX', colorChange: true });
    expect(move).toMatchObject({ die: 'blue' });
  });
});

describe('refusals teach', () => {
  test('a clash names the neighbor, the places that fit, and offers the guard', () => {
    const { place, press } = position('green 6, blue 2', { OK: 3 }, { guard: 2 });
    const refusal = place({ state: 'Texas' });
    expect(refusal.text).toBe(
      "Texas can't take a 6. Oklahoma has a 3. Neighbors may differ by at most 1. The green 6 fits in Nebraska or Wyoming. Or use a guard (2 left).",
    );
    expect(refusal.offers).toEqual(['Green 6 in Texas with a guard']);
    expect(press(refusal.buttons[0]).move).toEqual(place({ state: 'TX', guard: true }));
  });

  test('a power that is used up is not offered', () => {
    const refusal = position('green 6, blue 2', { OK: 3 }, { guard: 0 }).place({ state: 'TX' });
    expect(refusal.offers).toEqual([]);
    expect(refusal.text).not.toContain('guard');
  });

  test.each([
    [{ state: 'ME' }, 'Maine is purple, and the green 6 is for green states.'],
    [{ state: 'OK' }, 'Oklahoma already has a 3.'],
    [{ state: 'WY', die: 'red' }, 'The red die is not in this roll.'],
    [{ state: 'WY', die: 'pink' }, '“pink” is not one of the dice.'],
    [{ state: 'WY', dupe: 'wyoming' }, 'two different states'],
    [{ state: 'WY', guardDupe: true }, 'needs a state in `dupe`'],
    [{ kind: 'cross', state: 'TX' }, 'A die that fits somewhere must be written.'],
    [{ kind: 'skip' }, 'A die that fits somewhere must be written.'],
  ])('%j: %s', (typed, words) => {
    expect(position('green 6, blue 2', { OK: 3 }).place(typed).text).toContain(words);
  });
});

describe('autocomplete', () => {
  const { view } = position('green 6, blue 2', { OK: 3 });
  const states = (typed, option = 'state') =>
    suggestAreas(english, view, { kind: 'write', ...typed }, option).map(({ name }) => name);

  test('offers the open dice, and the states that take the one chosen', () => {
    expect(suggestDice(english, view, { kind: 'write' })).toEqual([
      { name: 'Green 6', value: 'green' },
      { name: 'Blue 2', value: 'blue' },
    ]);
    expect(states({ die: 'green' })).toEqual(['Nebraska', 'Wyoming']);
    expect(states({ die: 'green', guard: true })).toContain('Texas');
    expect(states({ state: 'WY', dupe: '' }, 'dupe')).toEqual(['Nebraska']);
    expect(states({ kind: 'cross' })).toEqual([]);
  });

  test('once letters are typed, says which power a state needs', () => {
    expect(states({ die: 'green', state: 'te' })).toEqual([
      'Tennessee (needs a color change)',
      'Texas (needs a guard)',
    ]);
  });
});

describe('the panel', () => {
  const controls = ({ rows }) => rows.flat().map(({ label, placeholder }) => label ?? placeholder);

  test('a die that fits nowhere shows crosses beside the powers that could save it', () => {
    const panel = position('green 6, blue 2', { OK: 3, WY: 1 }).panel();
    expect(panel.text).toContain(
      'fits nowhere. Cross out an empty green state. Or write it with a guard or a color change.',
    );
    expect(controls(panel)).toEqual(
      expect.arrayContaining(['✕ Texas (TX)', 'Guard (3)', 'Play blue 2 first']),
    );
  });

  test('a wild is two taps, a region and a state, each laid out as on the map', () => {
    const rowsOf = (draft) =>
      position('wild 6, blue 2')
        .panel(draft)
        .rows.map((row) => row.map(({ label }) => label));
    expect(rowsOf('wild.').slice(0, 2)).toEqual([
      ['West', 'North', 'Northeast'],
      ['Plains', 'South', 'Atlantic'],
    ]);
    expect(rowsOf('wild.~purple').slice(0, 3)).toEqual([
      ['Vermont (VT)', 'New Hampshire (NH)', 'Maine (ME)'],
      ['New York (NY)', 'Connecticut (CT)', 'Massachusetts (MA)'],
      ['New Jersey (NJ)', 'Rhode Island (RI)'],
    ]);
    expect(rowsOf('wild.~purple').flat()).toContain('Another region');
  });

  test('the color changes left are the same on the button and in the picture, in mid-dupe too', () => {
    const panel = position('green 6, blue 2').panel('green.cd.ME.');
    expect(controls(panel)).toContain('✓ Color change (2)');
    expect(panel.pictures[0].words()).toContain('Left: 2 color changes');
  });

  test('the last guard cannot cover both copies of a dupe', () => {
    const panel = position('green 6, blue 2', { OK: 3 }, { guard: 1 }).panel('green.dg.TX.g');
    expect(controls(panel).slice(0, 2)).toEqual(['Wyoming (WY)', 'Nebraska (NE)']);
    expect(panel.rows.flat()).toContainEqual(
      expect.objectContaining({ label: 'Guard (0)', disabled: true }),
    );
    expect(controls(panel)).toContain('Cancel dupe');
  });
});
