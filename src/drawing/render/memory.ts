import { MEGABYTE } from './cache.js';
import { CELL_HEIGHT, CELL_WIDTH, MOST_CELLS } from './grid.js';

// Pictures are made one at a time, so they all use this memory; what none reaches is never resident.
// V8 runs a loop twice as fast over a typed array that is a constant of the loop's own module, so
// each user makes its own views.

/** The pixels of the picture being made, a palette index each. */
export const PAGE_MEMORY = new ArrayBuffer(MOST_CELLS * CELL_WIDTH * CELL_HEIGHT);

/** Room for a whole page at 12 bits a pixel, with the heads of its cells and rows. */
export const MOST_PACKED_BYTES = 13 * MEGABYTE;
export const CACHED_BYTES = 12 * MEGABYTE;

/** Where packed cells lie: the backdrop's, those made for this picture, and those kept from others. */
export const PLACES = { backdrop: 0, fresh: MOST_PACKED_BYTES, cached: 2 * MOST_PACKED_BYTES };
export const CELL_MEMORY = new ArrayBuffer(PLACES.cached + CACHED_BYTES + MEGABYTE);
