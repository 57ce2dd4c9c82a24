import type { Translate } from '../../../locale/translate.js';
import type { Choice } from '../../../screens/screen.js';
import { completeTyped } from '../../../screens/text/typed.js';
import { mapOf } from '../maps/maps.js';
import { areaName } from '../maps/names.js';
import { plainResolutions, withPowersNeeded } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Write } from '../rules/moves.js';
import { costOf, resolveDie } from '../rules/resolve.js';
import type { Sheet } from '../rules/sheet.js';
import type { View } from '../rules/view.js';
import { describeCost } from './hints.js';
import { completeArea, readArea, spellDie } from './spellings.js';
import { readDie, type Typed } from './typed-moves.js';
import { dieLabel } from './words.js';

const CHOICE_LENGTH = 100;

export function suggestDice(t: Translate, { hand, options }: View, typed: Typed): Choice[] {
  if (hand === null) return [];
  const map = mapOf(options);
  const dice = hand.open.filter(
    (die) =>
      typed.kind === 'write' || plainResolutions(map, hand.sheet, die)[0]?.kind === typed.kind,
  );
  return completeTyped(typed.die ?? '', dice, (die) => spellDie(t, die)).map((die) => ({
    name: dieLabel(t, die),
    value: die.color,
  }));
}

/** The areas that are legal given the other options; once letters are typed, those a power would open too. */
export function suggestAreas(
  t: Translate,
  view: View,
  typed: Typed,
  option: 'state' | 'dupe',
): Choice[] {
  const { hand } = view;
  if (hand === null) return [];
  const map = view.map;
  const colors = readDie(t, view, typed.die);
  const dice = hand.open.filter(({ color }) => colors.includes(color));
  const text = typed[option] ?? '';
  const areas = completeArea(t, map, text);
  const choiceOf = ({ id }: Area): Choice => ({ name: areaName(t, map, id), value: id });

  if (typed.kind === 'cross') {
    const crossable = dice
      .flatMap((die) => plainResolutions(map, hand.sheet, die))
      .flatMap((move) => (move.kind === 'cross' ? areasOf(move) : []));
    return areas.filter(({ id }) => crossable.includes(id)).map(choiceOf);
  }

  const partnerText = typed[option === 'state' ? 'dupe' : 'state'] ?? '';
  const partner = readArea(t, map, partnerText);
  const [guard = false, partnerGuard = false] =
    option === 'state' ? [typed.guard, typed.guardDupe] : [typed.guardDupe, typed.guard];
  const copiesIn = ({ id }: Area): Write['copies'] =>
    partner.ok
      ? [
          { area: id, guard },
          { area: partner.value.id, guard: partnerGuard },
        ]
      : [{ area: id, guard }];
  const colorChange = typed.colorChange ?? false;

  const legal = areas.filter((area) =>
    dice.some((die) => {
      const write = { kind: 'write', die: die.color, colorChange, copies: copiesIn(area) } as const;
      return resolveDie(map, hand.sheet, die, write).ok;
    }),
  );
  const powered = text.trim() === '' ? [] : areas.filter((area) => !legal.includes(area));
  return [
    ...legal.map(choiceOf),
    ...powered.flatMap((area) => {
      const powers = leastCost(t, map, hand.sheet, dice, copiesIn(area));
      if (!powers) return [];
      const detail = t('america-needs', { powers });
      const name = t('typed-suggestion', { label: areaName(t, map, area.id), detail });
      return [{ name: name.slice(0, CHOICE_LENGTH), value: area.id }];
    }),
  ];
}

function leastCost(
  t: Translate,
  map: GameMap,
  sheet: Sheet,
  dice: readonly Die[],
  copies: Write['copies'],
): string | undefined {
  const ways = dice.flatMap((die) => {
    const write = withPowersNeeded(map, sheet, die, copies);
    return write ? [{ die, write, cost: costOf(map, die, write) }] : [];
  });
  const [least] = ways.sort(
    ({ cost: a }, { cost: b }) => a.colorChange - b.colorChange || a.guard - b.guard,
  );
  return least && describeCost(t, map, least.die, least.write);
}
