/** Flat colors only: they keep the PNGs small. */
export const PALETTE = {
  paper: '#fbf5e6',
  white: '#ffffff',
  ink: '#1d2a44',
  slate: '#35466b',
  faintInk: '#667085',
  rule: '#ddd4bc',
  ash: '#c6c5c2',
  darkAsh: '#a6a5a4',
  sea: '#f3ecd9',
  shallows: '#c9e1de',
  gold: '#ffcf3f',
  alarm: '#bd1a2a',
} as const;

/**
 * `tint` is written on, with `soft` for print and `deep` for small text. `strong` is for pieces,
 * and `dull` for what is out of play.
 */
export const HUES = {
  orange: { tint: '#ffc78f', soft: '#e88f3a', strong: '#f5851f', deep: '#6e3200', dull: '#a8703c' },
  blue: { tint: '#a6cff7', soft: '#609ddd', strong: '#2474d0', deep: '#0f3c74', dull: '#52779f' },
  green: { tint: '#aedd9f', soft: '#66ad5f', strong: '#268c42', deep: '#14502a', dull: '#54825a' },
  yellow: { tint: '#fbe784', soft: '#cfa81b', strong: '#f2bf12', deep: '#5e4700', dull: '#998128' },
  red: { tint: '#f9b0b0', soft: '#e36f70', strong: '#d9363e', deep: '#75151b', dull: '#a85a5c' },
  purple: { tint: '#d3b9f2', soft: '#a27ad8', strong: '#8a4fcf', deep: '#46207a', dull: '#7f65a3' },
} as const;
