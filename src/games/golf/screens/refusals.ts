import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import type { Golf } from '../engine.js';
import { ignoresFore } from '../rules/cards/effects.js';
import { WALKING_DISTANCE } from '../rules/cards/plays.js';
import type { Play, Refusal } from '../rules/moves.js';
import { cardName, effectOf, golferName, playName, whenPlayed } from './card-texts.js';
import { sentences, showGolfer } from './words.js';

export function refusalScreen(viewer: Viewer<Golf>, refusal: Refusal): Screen {
  return { text: describeRefusal(viewer, refusal) };
}

function describeRefusal({ view, seats, seat, t }: Viewer<Golf>, refusal: Refusal): string {
  const { golfer } = itemAt(view.players, seat ?? view.active);
  const nameOf = (card: Play['card']): string => playName(t, card, golfer);
  const { kind } = view.phase;
  const whatNow = t(kind === 'over' ? 'golf-game-over' : `golf-now-${kind}`);
  switch (refusal.reason) {
    case 'notPlaying':
      return t('golf-refused-not-playing');
    case 'notYourTurn':
      return t('golf-refused-not-your-turn', { name: showGolfer(seats, refusal.waitingFor) });
    case 'notNow':
      return sentences(t('golf-refused-not-now'), whatNow);
    case 'tileNotOffered':
      return t('golf-refused-tile-not-offered');
    case 'slotNotFree':
      return t('golf-refused-slot-not-free');
    case 'tooManyTiles':
      return t('golf-refused-too-many-tiles');
    case 'tooFewTiles':
      return t('golf-refused-too-few-tiles');
    case 'nothingToTakeBack':
      return t('golf-refused-nothing-laid');
    case 'greenOffCourse':
      return t('golf-refused-green-off-course');
    case 'greenTooClose':
      return t('golf-refused-green-too-close', { distance: refusal.distance });
    case 'putterInSand':
      return t('golf-refused-putter-in-sand');
    case 'notAimed':
      return t('golf-refused-not-aimed');
    case 'cardNotHeld': {
      const card = nameOf(refusal.card);
      const held = [...new Set(view.hand?.cards)].map((one) => cardName(t, one));
      return held.length > 0
        ? t('golf-refused-not-held', { card, held: t.list(held, 'and', held.length) })
        : t('golf-refused-none-held', { card });
    }
    case 'wrongMoment': {
      const [card, when] = [nameOf(refusal.card), whenPlayed(refusal.card, golfer)];
      return sentences(t('golf-refused-wrong-moment', { card, when }), whatNow);
    }
    case 'powerUsed':
      return t('golf-refused-power-used');
    case 'notOnTee':
      return t('golf-refused-on-tee');
    case 'tooNearToWalk':
      return t('golf-refused-too-near', { distance: WALKING_DISTANCE });
    case 'nothingToPlan':
      return t('golf-refused-nothing-to-plan');
    case 'powerIsPassive':
      return sentences(
        t('golf-refused-passive', { golfer: golferName(t, golfer) }),
        effectOf(t, 'power', golfer, view.rulesVersion),
      );
    case 'needs':
      return t(`golf-refused-needs-${refusal.option}`, { card: nameOf(refusal.card) });
    case 'badTarget':
      return ignoresFore('bulldozer', view.rulesVersion)
        ? t('golf-refused-bad-target-bulldozer')
        : t('golf-refused-bad-target');
    case 'blocked':
      return t(`golf-refused-blocked-${refusal.by}`);
    case 'noEffect':
      return t('golf-refused-no-effect', { card: nameOf(refusal.card) });
  }
}
