/** Flat colors only: they keep the PNGs small. */
export const PALETTE = {
  paper: '#fbf5e6',
  white: '#ffffff',
  ink: '#1d2a44',
  faintInk: '#667085',
  rule: '#d9d0b9',
  sea: '#e3eeec',
  wave: '#bfd8d8',
  gold: '#ffcf3f',
  alarm: '#c0212f',
} as const;

/** `strong` for pieces and symbols, `tint` to write on, `deep` for small text on that tint. */
export const HUES = {
  orange: { strong: '#f07f1a', tint: '#ffc48a', deep: '#6e3200' },
  blue: { strong: '#2677d4', tint: '#a6cff7', deep: '#0f3c74' },
  green: { strong: '#2c9648', tint: '#aedd9f', deep: '#14502a' },
  yellow: { strong: '#f7c61e', tint: '#fbe784', deep: '#5e4700' },
  red: { strong: '#d9363e', tint: '#f9aaa6', deep: '#75151b' },
  purple: { strong: '#8a4fcf', tint: '#d3b9f2', deep: '#46207a' },
} as const;
