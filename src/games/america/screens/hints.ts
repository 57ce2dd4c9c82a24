import type { Translate } from '../../../locale/translate.js';
import { affordable, openAreas } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import type { Resolution, Write } from '../rules/moves.js';
import { costOf } from '../rules/resolve.js';
import { emptyInReach, fittingAreas, POWERS, type Power, type Sheet } from '../rules/sheet.js';
import { colorName, dieLabel, dieName, nounOf, sentences, showArea } from './words.js';

/** What can be done with the die without a power. */
export function whereItGoes(t: Translate, map: GameMap, sheet: Sheet, die: Die): string {
  const name = dieName(t, die);
  const anyOf = (areas: readonly Area[]): string =>
    t.list(
      areas.map(({ id }) => showArea(t, map, id)),
      'or',
      5,
    );
  const fitting = fittingAreas(map, sheet, die);
  if (fitting.length > 0) return t('america-fits-in', { die: name, areas: anyOf(fitting) });
  const empty = emptyInReach(map, sheet, die);
  if (empty.length > 0) return t('america-cross-instead', { die: name, areas: anyOf(empty) });
  return sentences(allFilled(t, map, die), t('america-skip-instead', { die: name }));
}

export function allFilled(t: Translate, map: GameMap, { color }: Die): string {
  return color === 'wild'
    ? t('america-map-filled', nounOf(map))
    : t('america-region-filled', { ...nounOf(map), color: colorName(t, color) });
}

/** The cheapest sets of powers that would get a die that fits nowhere onto the sheet. */
export function rescuingPowers(map: GameMap, sheet: Sheet, die: Die): Power[][] {
  const can = affordable(sheet);
  const opens = (guard: boolean, colorChange: boolean): boolean =>
    openAreas(map, sheet, die, { guard, colorChange }).length > 0;
  const single: Power[][] = [];
  if (opens(can.guard, false)) single.push(['guard']);
  if (opens(false, can.colorChange)) single.push(['colorChange']);
  if (single.length > 0) return single;
  return opens(can.guard, can.colorChange) ? [['guard', 'colorChange']] : [];
}

/** "Or write it with a guard or a color change." */
export function rescues(t: Translate, map: GameMap, sheet: Sheet, die: Die): string | undefined {
  const [way, another] = rescuingPowers(map, sheet, die);
  const [power, second] = way ?? [];
  return power && t('america-rescue', { powers: another ? 'either' : second ? 'both' : power });
}

/** "a guard and a color change"; with `sheet`, "a guard (2 left)". Empty when the move is free. */
export function describeCost(
  t: Translate,
  map: GameMap,
  die: Die,
  write: Write,
  sheet?: Sheet,
): string {
  const cost = costOf(map, die, write);
  return t.list(
    POWERS.filter((power) => cost[power] > 0).map((power) => {
      // Only guards are paid for copy by copy.
      const name = cost[power] === 1 ? t('america-cost', { power }) : t('america-cost-two-guards');
      return sheet ? t('america-cost-left', { power: name, count: sheet.powers[power] }) : name;
    }),
  );
}

/** "Green 4 in Texas, with a guard" */
export function describeResolution(
  t: Translate,
  map: GameMap,
  die: Die,
  resolution: Resolution,
): string {
  if (resolution.kind === 'skip') return t('america-move-skip', { die: dieName(t, die) });
  if (resolution.kind === 'cross')
    return t('america-move-cross', {
      area: showArea(t, map, resolution.area),
      die: dieName(t, die),
    });
  const twice = resolution.copies.length > 1;
  const places = resolution.copies.map((copy) => {
    const area = showArea(t, map, copy.area);
    return copy.guard && twice ? t('america-move-guarded', { area }) : area;
  });
  const written = { die: dieLabel(t, die), areas: t.list(places) };
  const powers = describeCost(t, map, die, resolution);
  return powers
    ? t('america-move-write-with', { ...written, powers })
    : t('america-move-write', written);
}

/** What was done with a roll's dice, in order. */
export function describeResolutions(
  t: Translate,
  map: GameMap,
  dice: readonly Die[],
  resolutions: readonly Resolution[],
): string {
  const inOrder = resolutions.flatMap((resolution) =>
    dice
      .filter(({ color }) => color === resolution.die)
      .map((die) => describeResolution(t, map, die, resolution)),
  );
  return inOrder.join('; ');
}
