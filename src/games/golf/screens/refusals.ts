import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { list } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import { ignoresFore } from '../rules/cards/effects.js';
import { WALKING_DISTANCE } from '../rules/cards/plays.js';
import type { Play, Refusal } from '../rules/moves.js';
import type { Phase } from '../rules/view.js';
import { CARD_TEXTS, type CardText, effectOf, GOLFER_TEXTS, textOf } from './card-texts.js';
import { showGolfer } from './words.js';

const WHAT_NOW: Record<Phase['kind'], string> = {
  tiles:
    'The hole is being built: `/golf tile` lays a tile, `/golf green` finishes, and `/golf surprise` does it all.',
  green: 'The hole needs its green: `/golf green`, or `/golf surprise`.',
  aim: '`/golf roll` plays the shot that is aimed, and `/golf shot` changes it.',
  flight: 'Your ball is in the air, with its club and aim fixed: `/golf roll`.',
  curve: 'You rolled a curve: `/golf steer` left, right or straight on.',
  outcome: 'Your shot has ended: `/golf accept` it, or change it with `/golf card`.',
  over: 'The game is over.',
};

const OPTIONS = {
  target: 'a `target`: whose ball?',
  direction: 'a `direction`, such as north-east.',
  side: 'a `direction`: left or right.',
} as const;

export function refusalScreen(viewer: Viewer<Golf>, refusal: Refusal): Screen {
  return { text: describeRefusal(viewer, refusal) };
}

function describeRefusal({ view, seats, seat }: Viewer<Golf>, refusal: Refusal): string {
  const { golfer } = itemAt(view.players, seat ?? view.active);
  const text = (card: Play['card']): CardText => textOf(card, golfer);
  switch (refusal.reason) {
    case 'notPlaying':
      return 'You are not playing this game.';
    case 'notYourTurn':
      return `It is not your turn: the table is waiting for ${showGolfer(seats, refusal.waitingFor)}.`;
    case 'notNow':
      return `Not now. ${WHAT_NOW[view.phase.kind]}`;
    case 'tileNotOffered':
      return 'That tile is not on offer. The picture shows those that are.';
    case 'slotNotFree':
      return 'A tile goes in one of the lettered slots, touching one already laid.';
    case 'tooManyTiles':
      return 'A hole has at most four tiles. Place the green with `/golf green`.';
    case 'tooFewTiles':
      return 'Lay at least two tiles before the green.';
    case 'nothingToTakeBack':
      return 'No tile has been laid yet.';
    case 'greenOffCourse':
      return 'The green goes on a hex of the course.';
    case 'greenTooClose':
      return `That hex is ${refusal.distance} from the tee, and the green must be at least 6 away.`;
    case 'putterInSand':
      return 'The Putter could never leave the sand, which swallows its only roll. The Wedge ignores sand.';
    case 'notAimed':
      return 'Choose a club and a direction first: `/golf shot`.';
    case 'cardNotHeld': {
      const held = [...new Set(view.hand?.cards)].map((card) => CARD_TEXTS[card].name);
      return `You hold no ${text(refusal.card).name}. You have ${held.length > 0 ? list(held, 'and', 12) : 'no cards'}.`;
    }
    case 'wrongMoment':
      return `${text(refusal.card).name} is played ${text(refusal.card).when}. ${WHAT_NOW[view.phase.kind]}`;
    case 'powerUsed':
      return 'You have used your power on this hole. It comes back on the next.';
    case 'notOnTee':
      return 'Your power works once your ball has left the tee.';
    case 'tooNearToWalk':
      return `The Walker walks only from ${WALKING_DISTANCE} or more hexes off the green.`;
    case 'nothingToPlan':
      return 'You have no shot to plan just now.';
    case 'powerIsPassive':
      return `Your power works by itself: ${GOLFER_TEXTS[golfer].name} ${effectOf('power', golfer, view.rulesVersion)}.`;
    case 'needs':
      return `${text(refusal.card).name} needs ${OPTIONS[refusal.option]}`;
    case 'badTarget':
      return `Fore! needs a rival whose ball is on the course${ignoresFore('bulldozer', view.rulesVersion) ? ", and the Bulldozer's never moves" : ''}.`;
    case 'blocked':
      return refusal.by === 'green'
        ? 'A ball cannot be nudged onto the green.'
        : 'A ball cannot be nudged out of bounds.';
    case 'noEffect':
      return `${text(refusal.card).name} would change nothing now, so you keep it.`;
  }
}
