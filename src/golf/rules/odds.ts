import type { Hex } from './hex.js';

/** Where a shot may come to rest. Every chance is from 0 to 1. */
export interface Odds {
  /** Shots that stay in bounds; with `out`, these add up to 1. */
  readonly ends: readonly { readonly hex: Hex; readonly chance: number }[];
  readonly green: number;
  readonly water: number;
  readonly out: number;
}
