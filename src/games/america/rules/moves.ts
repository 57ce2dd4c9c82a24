import type { Die, DieColor } from './dice.js';
import type { AreaId } from './map.js';
import type { Clash, Mark, Power } from './sheet.js';

export interface Copy {
  readonly area: AreaId;
  readonly guard: boolean;
}

export interface Write {
  readonly kind: 'write';
  readonly die: DieColor;
  /** Two copies are a dupe. */
  readonly copies: readonly [Copy] | readonly [Copy, Copy];
  /** Leave to go outside the die's region; it is charged only if a copy does. */
  readonly colorChange: boolean;
}

/** What a player does with one die. */
export type Resolution =
  | Write
  | { readonly kind: 'cross'; readonly die: DieColor; readonly area: AreaId }
  | { readonly kind: 'skip'; readonly die: DieColor };

export type Move =
  | Resolution
  | { readonly kind: 'undo' }
  | { readonly kind: 'done' }
  | { readonly kind: 'confirm'; readonly on: boolean };

export type Refusal =
  | { readonly reason: 'notPlaying' }
  | { readonly reason: 'dieNotRolled'; readonly color: DieColor }
  | { readonly reason: 'dieResolved'; readonly die: Die }
  | { readonly reason: 'noSuchArea' }
  | { readonly reason: 'filled'; readonly area: AreaId; readonly mark: Mark }
  | { readonly reason: 'outOfReach'; readonly die: Die; readonly area: AreaId }
  | {
      readonly reason: 'clash';
      readonly die: Die;
      readonly area: AreaId;
      readonly clashes: readonly Clash[];
    }
  | { readonly reason: 'sameAreaTwice'; readonly area: AreaId }
  | { readonly reason: 'alreadyWild' }
  | { readonly reason: 'powerSpent'; readonly power: Power; readonly left: number }
  | { readonly reason: 'mustWrite'; readonly die: Die }
  | { readonly reason: 'mustCross'; readonly die: Die }
  | { readonly reason: 'nothingToUndo' }
  | { readonly reason: 'diceOpen'; readonly dice: readonly Die[] }
  | { readonly reason: 'alreadyDone' };

export function areasOf(resolution: Resolution): AreaId[] {
  switch (resolution.kind) {
    case 'write':
      return resolution.copies.map(({ area }) => area);
    case 'cross':
      return [resolution.area];
    case 'skip':
      return [];
  }
}
