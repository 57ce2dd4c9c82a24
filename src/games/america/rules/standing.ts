import type { Finish } from '../../../engine/engine.js';
import { sum } from '../../../engine/lists.js';
import { rank } from '../../../engine/places.js';
import type { Die, DieColor } from './dice.js';
import { COLORS, ROLLS_PER_ROUND, rollsIn } from './dice.js';
import type { Area } from './map.js';
import type { Sheet } from './sheet.js';
import { countCrosses, isDead, isEmpty } from './sheet.js';
import type { View } from './view.js';

/**
 * The crosses that a sheet will end with at the least: those on it, and the empty areas that no
 * dice and no powers can fill any more. `open` are the dice of this roll that are still to be played.
 */
export function certainCrosses(view: View, sheet: Sheet, open: readonly Die[]): number {
  const empty = view.map.areas.filter((area) => isEmpty(sheet, area));
  const live = empty.filter((area) => !isDead(sheet, area));
  const { colorChange, guard, dupe } = sheet.powers;
  const laterRounds = view.map.rounds - Math.ceil(view.roll / ROLLS_PER_ROUND);
  const bag = view.roll % ROLLS_PER_ROUND === 0 ? [] : view.bag;
  const toCome = (color: DieColor): number =>
    laterRounds + Number(bag.includes(color) || open.some((die) => die.color === color));
  const byColor = (areas: readonly Area[]): number =>
    sum(
      COLORS.map((color) =>
        Math.min(toCome(color), areas.filter((area) => area.color === color).length),
      ),
    ) +
    toCome('wild') +
    colorChange +
    dupe;
  const dice = open.length + 2 * (rollsIn(view.map) - view.roll);
  const fillable = Math.min(
    empty.length,
    dice + Math.min(dice, dupe),
    live.length + guard,
    byColor(empty),
    byColor(live) + guard,
  );
  return countCrosses(sheet) + empty.length - fillable;
}

/** Those still playing, best first, by their sheets as the dice were rolled. */
export function standingsOf(view: View): Finish[] {
  const tallies = view.players.flatMap(({ sheet, left, late, hidden }, seat) =>
    left || hidden
      ? []
      : { seat, score: certainCrosses(view, sheet, view.dice), tieBreak: 0, left, late },
  );
  return rank(tallies, 'lowest');
}
