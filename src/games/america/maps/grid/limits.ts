export const MOST_BYTES = 1024 * 1024;
export const MOST_UNZIPPED_BYTES = 10 * MOST_BYTES;
/** Of rows, and of columns. */
export const MOST_LINES = 100;
/** A full grid, with room for titles above it. */
export const MOST_CELLS = MOST_LINES * (MOST_LINES + 10);
export const FEWEST_AREAS = 12;
export const MOST_AREAS = 60;
export const NAME_LENGTH = 24;
/** Of the finished map as JSON, which is stored with every game. */
export const MOST_MAP_BYTES = 48 * 1024;
