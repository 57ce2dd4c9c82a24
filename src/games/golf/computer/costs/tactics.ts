import type { Card } from '../../rules/cards/cards.js';

interface Keeping {
  /** In points, given a long game in which to wait for a good moment. */
  readonly worth: number;
  /** With this many turns to come, the card is at half its worth. */
  readonly patience: number;
}

/** What the expert believes about the game beyond the shot in hand. The benchmark varies it. */
export interface Tactics {
  /** Different tactics must have different names, since tables are cached by it. */
  readonly name: string;
  readonly cards: Readonly<Record<Card, Keeping>>;
  /** How often a rival is taken to lose their way, so that a race that looks settled is still run. */
  readonly stumble: number;
  /** The part of a shot that each card in a hand is taken to save. */
  readonly pacePerCard: number;
  /** The chance that any one of a rival's cards is a Fore! */
  readonly foreRisk: number;
  /** The share of a found card's worth that counts, since a later shot might have found it. */
  readonly finds: number;
  /** Whether a lie is judged with the Foot Wedge that could improve it. */
  readonly foreseesNudges: boolean;
  /** Whether cubes are weighed by what they mean for the result. */
  readonly readsScorecard: boolean;
}

export const MATCH_PLAY: Tactics = {
  name: 'match',
  // Fitted to v(n + 1) = v(n) + gain(v(n)), where gain(p) is what a card at price p saves on an
  // expert's mean turn. Rake and Free Drop are estimates.
  cards: {
    'foot-wedge': { worth: 1, patience: 4 },
    rake: { worth: 0.12, patience: 20 },
    chainsaw: { worth: 0.12, patience: 20 },
    fore: { worth: 1.25, patience: 4 },
    mulligan: { worth: 0.5, patience: 9 },
    'full-send': { worth: 0.7, patience: 10 },
    gust: { worth: 0.5, patience: 6 },
    'second-wind': { worth: 0.45, patience: 19 },
    'dead-stop': { worth: 0.65, patience: 12 },
    backspin: { worth: 0.9, patience: 15 },
    topspin: { worth: 0.7, patience: 7 },
    'free-drop': { worth: 0.9, patience: 9 },
  },
  stumble: 0.15,
  pacePerCard: 0.07,
  foreRisk: 0.05,
  finds: 0.7,
  foreseesNudges: true,
  readsScorecard: true,
};

export const TURNS_PER_HOLE = 3.5;

export function worthKept({ cards }: Tactics, card: Card, turns: number): number {
  const { worth, patience } = cards[card];
  return (worth * turns) / (turns + patience);
}
