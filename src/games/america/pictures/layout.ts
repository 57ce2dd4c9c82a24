import { snap } from '../../../drawing/scene.js';
import { MAP_WIDTH, type Point } from '../maps/shapes.js';

// Sizes are in pixels. A phone shows a third of them, so no text that matters is under 24.
export const SHEET_WIDTH = 1200;
export const MARGIN = 28;
export const HEADER_HEIGHT = 100;
export const TRAY_HEIGHT = 170;
export const UNIT = SHEET_WIDTH / MAP_WIDTH;

export const LABEL_SIZE = 28;
/** For the areas in play: 12 pixels on a screen 360 wide. */
export const LIT_LABEL_SIZE = 40;
/** A number with its guard's circle, a cross and a region's symbol all stay within this. */
export const MARK_RADIUS = 26;

/** Where a point of the map falls on the sheet. */
export function onSheet([x, y]: Point): Point {
  return [snap(x * UNIT), HEADER_HEIGHT + snap(y * UNIT)];
}

export function trayTop(map: { readonly height: number }): number {
  return HEADER_HEIGHT + map.height * UNIT;
}
