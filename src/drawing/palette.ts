/** Flat colors only: they keep the PNGs small. */
export const PALETTE = {
  paper: '#fbf5e6',
  white: '#ffffff',
  ink: '#1d2a44',
  faintInk: '#667085',
  rule: '#ddd4bc',
  ash: '#cfd0d2',
  darkAsh: '#aeb1b7',
  sea: '#f3ecd9',
  shallows: '#d3e4df',
  gold: '#ffcf3f',
  alarm: '#bd1a2a',
} as const;

/** From light to dark: `tint` to write on, `soft` to print on that, `strong` for pieces. */
export const HUES = {
  orange: { tint: '#ffc48a', soft: '#ee9c4c', strong: '#f5851f', deep: '#7d3a00' },
  blue: { tint: '#a6cff7', soft: '#6ea8e4', strong: '#2474d0', deep: '#12437f' },
  green: { tint: '#aedd9f', soft: '#74b86c', strong: '#268c42', deep: '#16562c' },
  yellow: { tint: '#fbe784', soft: '#dbb82e', strong: '#f2bf12', deep: '#695000' },
  red: { tint: '#f9b0ab', soft: '#e97f7b', strong: '#d9363e', deep: '#80171e' },
  purple: { tint: '#d3b9f2', soft: '#ac87dd', strong: '#8a4fcf', deep: '#4c2384' },
} as const;
