import { mapById } from '../../../../src/games/america/maps/maps.js';
import {
  affordable,
  openAreas,
  plainResolutions,
  writeOf,
} from '../../../../src/games/america/rules/choices.js';
import type { Die } from '../../../../src/games/america/rules/dice.js';
import type { GameMap } from '../../../../src/games/america/rules/map.js';
import type { Move, Resolution, Write } from '../../../../src/games/america/rules/moves.js';
import { resolveDie } from '../../../../src/games/america/rules/resolve.js';
import type { Sheet } from '../../../../src/games/america/rules/sheet.js';
import type { View } from '../../../../src/games/america/rules/view.js';

export function legalMoves({ options, hand }: View): Move[] {
  if (hand === null) return [];
  const map = mapById(options.map);
  const moves: Move[] = hand.open.flatMap((die) => legalResolutions(map, hand.sheet, die));
  if (hand.resolutions.length > 0) moves.push({ kind: 'undo' });
  if (hand.open.length === 0 && !hand.finishedRoll) moves.push({ kind: 'done' });
  return [...moves, { kind: 'confirm', on: true }, { kind: 'confirm', on: false }];
}

/** Every way to resolve the die. A dupe is listed once, its copies in the map's order. */
export function legalResolutions(map: GameMap, sheet: Sheet, die: Die): Resolution[] {
  const copies = openAreas(map, sheet, die, affordable(sheet)).flatMap(({ id }) => [
    { area: id, guard: false },
    { area: id, guard: true },
  ]);
  const isLegal = (write: Write): boolean => resolveDie(map, sheet, die, write).ok;
  const singles = copies.map((copy) => writeOf(map, die, [copy])).filter(isLegal);
  const dupes = singles.flatMap(({ copies: [first] }, index) =>
    singles.slice(index + 1).map(({ copies: [second] }) => writeOf(map, die, [first, second])),
  );
  const unwritten = plainResolutions(map, sheet, die).filter(({ kind }) => kind !== 'write');
  return [...singles, ...dupes.filter(isLegal), ...unwritten];
}
