import type { Die, DieColor } from '../rules/dice.js';
import type { AreaId, GameMap } from '../rules/map.js';
import type { Power, Sheet } from '../rules/sheet.js';

/** All that a picture of a sheet shows. The picture decides no rules. */
export interface SheetView {
  readonly map: GameMap;
  /** As Discord gave them; the picture makes them drawable. */
  readonly player: { readonly name: string; readonly username: string };
  readonly sheet: Sheet;
  /** The powers in this game, in the order shown. */
  readonly powers: readonly Power[];
  /** Rolls shown so far, 1 to 24. */
  readonly roll: number;
  /** This roll's two dice; none on a final sheet. */
  readonly dice: readonly { readonly die: Die; readonly state: 'open' | 'chosen' | 'resolved' }[];
  readonly bag: readonly DieColor[];
  /** The latest placements. */
  readonly latest: readonly AreaId[];
  /** The crosses on the sheet, and those that are certain to come. */
  readonly score: number;
  /** The numbers that each empty area can still take. One that is left out takes any. */
  readonly takes: Readonly<Record<AreaId, readonly number[]>>;
  /** Where a tap would write the chosen die, or cross it. */
  readonly lit: { readonly action: 'write' | 'cross'; readonly areas: readonly AreaId[] };
  /** On a final sheet only, such as "1st place" or "Final". */
  readonly verdict?: string;
  /** Whether the verdict is on a game that was not played to its end. */
  readonly gaveUp?: boolean;
}
