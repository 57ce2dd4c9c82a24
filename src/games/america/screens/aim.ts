import { openAreas } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { resolveDie } from '../rules/resolve.js';
import { emptyInReach, type Sheet } from '../rules/sheet.js';
import type { Hand } from '../rules/view.js';
import { type Draft, plainDraft } from './draft.js';

/** What the next tap on a panel does. */
export interface Aim {
  readonly die: Die;
  readonly draft: Draft;
  /** With a dupe's first copy on it, and paid for. */
  readonly sheet: Sheet;
  readonly action: 'write' | 'cross' | 'skip';
  readonly areas: readonly Area[];
  /** Those of the region that has been picked, or else all of them. */
  readonly offered: readonly Area[];
}

/** Follows the draft as far as it is still legal. `undefined` once both dice are resolved. */
export function aimOf(map: GameMap, hand: Hand, wanted: Draft | undefined): Aim | undefined {
  // A colored die comes first: it has the fewer places to go.
  const die =
    hand.open.find(({ color }) => color === wanted?.die) ??
    hand.open.find(({ color }) => color !== 'wild') ??
    hand.open[0];
  if (die === undefined) return undefined;

  const { draft, sheet } = follow(map, hand.sheet, die, wanted);
  const areas = openAreas(map, sheet, die, draft);
  const writes = areas.length > 0 || draft.guard || draft.colorChange || draft.dupe;
  const open = writes ? areas : emptyInReach(map, sheet, die);
  const action = writes ? 'write' : open.length > 0 ? 'cross' : 'skip';
  const inRegion = open.filter(({ color }) => wanted?.die === die.color && color === wanted.region);
  return { die, draft, sheet, action, areas: open, offered: inRegion.length > 0 ? inRegion : open };
}

function follow(
  map: GameMap,
  sheet: Sheet,
  die: Die,
  wanted: Draft | undefined,
): Pick<Aim, 'draft' | 'sheet'> {
  if (wanted?.die !== die.color) return { draft: plainDraft(die.color), sheet };
  const colorChange = wanted.colorChange && die.color !== 'wild' && sheet.powers.colorChange > 0;
  const dupe = wanted.dupe && sheet.powers.dupe > 0;
  const first = dupe ? wanted.first : undefined;
  const written =
    first &&
    resolveDie(map, sheet, die, { kind: 'write', die: die.color, colorChange, copies: [first] });
  const after = written?.ok ? written.value : sheet;
  const guard = wanted.guard && after.powers.guard > 0;
  return {
    draft: { die: die.color, colorChange, dupe, guard, first: written?.ok ? first : undefined },
    sheet: after,
  };
}
