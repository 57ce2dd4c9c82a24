import type { Translate } from '../../../locale/translate.js';
import type { Card, Golfer } from '../rules/cards/cards.js';
import { headStart, isReplaced } from '../rules/cards/deck.js';
import { WALKING_DISTANCE, worksLike } from '../rules/cards/plays.js';
import type { Play } from '../rules/moves.js';
import { sentences } from './words.js';

/** The keys of the messages that say when a card is played. */
type When = 'before' | 'roll' | 'number' | 'flight' | 'landing' | 'fairway' | 'turn';

const WHEN: Record<Card, When> = {
  'foot-wedge': 'before',
  rake: 'before',
  chainsaw: 'before',
  fore: 'before',
  mulligan: 'roll',
  'full-send': 'number',
  gust: 'flight',
  'second-wind': 'number',
  'dead-stop': 'flight',
  backspin: 'landing',
  topspin: 'landing',
  'free-drop': 'turn',
};

/** Those who choose when to use their power, which therefore has a name of its own. */
const CHOOSERS = ['walker', 'shaper', 'greenkeeper', 'perfectionist'] as const;

export function cardName(t: Translate, card: Card): string {
  return t(`golf-card-${card}`);
}

export function golferName(t: Translate, golfer: Golfer): string {
  return t(`golf-golfer-${golfer}`);
}

type NameId =
  `golf-card-${Card}` | `golf-use-${(typeof CHOOSERS)[number]}` | `golf-golfer-${Golfer}`;

/** The message that names a card, or the golfer's power. */
export function nameIdOf(card: Play['card'], golfer: Golfer): NameId {
  if (card !== 'power') return `golf-card-${card}`;
  const chooser = CHOOSERS.find((one) => one === golfer);
  return chooser ? `golf-use-${chooser}` : `golf-golfer-${golfer}`;
}

export function playName(t: Translate, card: Play['card'], golfer: Golfer): string {
  return t(nameIdOf(card, golfer));
}

/** The Greenkeeper's is the one power that is played and is like no card. */
export function whenPlayed(card: Play['card'], golfer: Golfer): When {
  const like = worksLike(golfer, card);
  return like ? WHEN[like] : 'fairway';
}

function powerOf(t: Translate, golfer: Golfer, rulesVersion: number): string {
  if (rulesVersion < 3 && golfer !== 'perfectionist') return t(`golf-early-power-${golfer}`);
  return golfer === 'walker'
    ? t('golf-power-walker', { distance: WALKING_DISTANCE })
    : t(`golf-power-${golfer}`);
}

/** All that sets the golfer apart, under the rules that a game began with. */
export function describeGolfer(t: Translate, golfer: Golfer, rulesVersion: number): string {
  const cards = headStart(golfer, rulesVersion);
  return sentences(
    powerOf(t, golfer, rulesVersion),
    cards > 0 && t('golf-starts-with-more', { count: cards }),
    cards < 0 && t('golf-starts-with-fewer', { count: -cards }),
  );
}

/** What a card or the golfer's power does, under the rules that a game began with. */
export function effectOf(
  t: Translate,
  card: Play['card'],
  golfer: Golfer,
  rulesVersion: number,
): string {
  if (card === 'power') return powerOf(t, golfer, rulesVersion);
  return sentences(
    t(`golf-effect-${card}`),
    isReplaced(card, rulesVersion) && t('golf-draw-new-card'),
  );
}
