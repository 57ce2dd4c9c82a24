import { count } from '../../../screens/text/words.js';
import type { Card, Golfer } from '../rules/cards/cards.js';
import { headStart, isReplaced } from '../rules/cards/deck.js';
import { WALKING_DISTANCE } from '../rules/cards/plays.js';
import type { Play } from '../rules/moves.js';

export interface CardText {
  readonly name: string;
  readonly when: string;
  readonly effect: string;
}

const BEFORE = 'before a shot';
const IN_FLIGHT = 'in flight';
const ON_LANDING = 'on landing';
const AFTER_NUMBER = 'after a number';

export const CARD_TEXTS: Record<Card, CardText> = {
  'foot-wedge': {
    name: 'Foot Wedge',
    when: BEFORE,
    effect: 'Nudge your ball one hex, but not onto the green.',
  },
  rake: { name: 'Rake', when: BEFORE, effect: 'Sand does not hold this shot back.' },
  chainsaw: { name: 'Chainsaw', when: BEFORE, effect: 'Trees cannot stop this shot.' },
  fore: {
    name: 'Fore!',
    when: BEFORE,
    effect: "Nudge a rival's ball one hex, but not onto the green.",
  },
  mulligan: {
    name: 'Mulligan',
    when: 'after any roll',
    effect: 'Take that roll back and roll again.',
  },
  'full-send': { name: 'Full Send', when: AFTER_NUMBER, effect: 'Fly that many hexes, and land.' },
  gust: { name: 'Gust', when: IN_FLIGHT, effect: 'Steer left or right.' },
  'second-wind': {
    name: 'Second Wind',
    when: AFTER_NUMBER,
    effect: 'Earlier numbers are forgotten, so it flies on.',
  },
  'dead-stop': { name: 'Dead Stop', when: IN_FLIGHT, effect: 'Land right here.' },
  backspin: {
    name: 'Backspin',
    when: ON_LANDING,
    effect: 'Roll one hex back, instead of any fairway roll.',
  },
  topspin: { name: 'Topspin', when: ON_LANDING, effect: 'Roll one hex further.' },
  'free-drop': {
    name: 'Free Drop',
    when: 'on your turn',
    effect: 'Give back a cube taken on this hole.',
  },
};

export interface GolferText {
  readonly name: string;
  readonly power: string;
  /** For a power that the player chooses to use: its button, and its moment. */
  readonly use?: { readonly name: string; readonly when: string };
}

export const GOLFER_TEXTS: Record<Golfer, GolferText> = {
  diplomat: { name: 'the Diplomat', power: 'talks their way out of the first cube of each hole' },
  walker: {
    name: 'the Walker',
    power: 'may walk the ball one hex before a shot, once a hole',
    use: { name: 'Walk', when: BEFORE },
  },
  ranger: { name: 'the Ranger', power: 'is never stopped by trees' },
  beachcomber: { name: 'the Beachcomber', power: 'plays from sand as from grass' },
  shaper: {
    name: 'the Shaper',
    power: 'may steer in flight, once a hole',
    use: { name: 'Shape', when: IN_FLIGHT },
  },
  greenkeeper: {
    name: 'the Greenkeeper',
    power: 'may decline the fairway roll',
    use: { name: 'Hold the roll', when: 'on landing on a fairway' },
  },
  bulldozer: { name: 'the Bulldozer', power: 'pushes balls two hexes, and is never pushed' },
  'club-pro': { name: 'the Club Pro', power: 'draws an extra card each hole' },
  perfectionist: {
    name: 'the Perfectionist',
    power: 'may reroll a die, once a hole',
    use: { name: 'Reroll', when: 'after any roll' },
  },
};

const POWERS_SINCE_3: Partial<Record<Golfer, string>> = {
  walker: `may walk the ball one hex once a hole, after the tee shot and ${WALKING_DISTANCE} or more hexes off the green`,
  shaper: 'may steer in flight once a hole, after the tee shot',
  ranger: 'is never stopped by trees, and once a hole draws a card for ending a shot among them',
  beachcomber:
    'plays from sand as from grass, and once a hole draws two cards for ending a shot in sand or water',
  greenkeeper:
    'may decline the fairway roll, and once a hole draws a card for ending a shot on a fairway',
  diplomat: 'talks their way out of one cube a hole for going out of bounds',
  bulldozer: 'pushes balls two hexes, and is never pushed by another ball',
  'club-pro': 'draws two cards instead of one between holes',
};

function powerOf(golfer: Golfer, rulesVersion: number): string {
  return (rulesVersion >= 3 && POWERS_SINCE_3[golfer]) || GOLFER_TEXTS[golfer].power;
}

/** As `the Ranger, who…` goes on, under the rules that a game began with. */
export function describeGolfer(golfer: Golfer, rulesVersion: number): string {
  const power = powerOf(golfer, rulesVersion);
  const cards = headStart(golfer, rulesVersion);
  if (cards === 0) return power;
  const start = cards > 0 ? count(cards, 'extra card') : `${count(-cards, 'card')} fewer`;
  return `${power}, ${cards > 0 ? 'and' : 'but'} starts with ${start}`;
}

/** What a card or the golfer's power does, under the rules that a game began with. */
export function effectOf(card: Play['card'], golfer: Golfer, rulesVersion: number): string {
  if (card === 'power') return powerOf(golfer, rulesVersion);
  const { effect } = CARD_TEXTS[card];
  return isReplaced(card, rulesVersion) ? `${effect} Draw a new card.` : effect;
}

/** A card's text, or that of the golfer's power. */
export function textOf(card: Play['card'], golfer: Golfer): CardText {
  if (card !== 'power') return CARD_TEXTS[card];
  const { name, power, use } = GOLFER_TEXTS[golfer];
  return { name: use?.name ?? name, when: use?.when ?? 'always', effect: power };
}
