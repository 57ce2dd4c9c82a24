import type { Choice } from '../../../screens/screen.js';
import { completeTyped, readTyped } from '../../../screens/text/typed.js';
import { mapById } from '../maps/maps.js';
import { plainResolutions, withPowersNeeded } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Write } from '../rules/moves.js';
import { resolveDie } from '../rules/resolve.js';
import type { Sheet } from '../rules/sheet.js';
import type { View } from '../rules/view.js';
import { describeCost } from './hints.js';
import { readDie, type Typed } from './typed-moves.js';
import { dieLabel, dieName, namesOfArea, withoutNoun } from './words.js';

export function suggestDice({ hand, options }: View, typed: Typed): Choice[] {
  if (hand === null) return [];
  const map = mapById(options.map);
  const dice = hand.open.filter(
    (die) =>
      typed.kind === 'write' || plainResolutions(map, hand.sheet, die)[0]?.kind === typed.kind,
  );
  return completeTyped(typed.die ?? '', dice, (die) => [dieName(die)]).map((die) => ({
    name: dieLabel(die),
    value: die.color,
  }));
}

/** The areas that are legal given the other options; once letters are typed, those a power would open too. */
export function suggestAreas(view: View, typed: Typed, option: 'state' | 'dupe'): Choice[] {
  const { hand } = view;
  if (hand === null) return [];
  const map = mapById(view.options.map);
  const colors = readDie(view, typed.die);
  const dice = hand.open.filter(({ color }) => colors.includes(color));
  const text = typed[option] ?? '';
  const areas = completeTyped(withoutNoun(map, text), map.areas, namesOfArea);

  if (typed.kind === 'cross') {
    const crossable = dice
      .flatMap((die) => plainResolutions(map, hand.sheet, die))
      .flatMap((move) => (move.kind === 'cross' ? areasOf(move) : []));
    return areas
      .filter(({ id }) => crossable.includes(id))
      .map(({ id, name }) => ({ name, value: id }));
  }

  const partnerText = typed[option === 'state' ? 'dupe' : 'state'] ?? '';
  const partner = readTyped(withoutNoun(map, partnerText), map.areas, namesOfArea);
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
    ...legal.map(({ id, name }) => ({ name, value: id })),
    ...powered.flatMap((area) => {
      const cost = leastCost(map, hand.sheet, dice, copiesIn(area));
      return cost ? [{ name: `${area.name} (needs ${cost})`, value: area.id }] : [];
    }),
  ];
}

function leastCost(
  map: GameMap,
  sheet: Sheet,
  dice: readonly Die[],
  copies: Write['copies'],
): string | undefined {
  const costs = dice.flatMap((die) => {
    const write = withPowersNeeded(map, sheet, die, copies);
    return write ? [describeCost(map, die, write)] : [];
  });
  return costs.sort((a, b) => a.length - b.length)[0];
}
