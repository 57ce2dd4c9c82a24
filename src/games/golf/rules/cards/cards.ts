export const CARDS = [
  'foot-wedge',
  'rake',
  'chainsaw',
  'fore',
  'mulligan',
  'full-send',
  'gust',
  'second-wind',
  'dead-stop',
  'backspin',
  'topspin',
  'free-drop',
] as const;

export const GOLFERS = [
  'diplomat',
  'walker',
  'ranger',
  'beachcomber',
  'shaper',
  'greenkeeper',
  'bulldozer',
  'club-pro',
  'perfectionist',
] as const;

export type Card = (typeof CARDS)[number];
export type Golfer = (typeof GOLFERS)[number];
