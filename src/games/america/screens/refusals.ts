import type { Translate } from '../../../locale/translate.js';
import { panelButton, type Viewer } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import type { America } from '../engine.js';
import { mapOf } from '../maps/maps.js';
import { withPowersNeeded } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import { powersIn } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import { areasOf, type Move, type Refusal, type Resolution } from '../rules/moves.js';
import type { Hand, View } from '../rules/view.js';
import { describeCost, whereItGoes } from './hints.js';
import { pressFor } from './press.js';
import { colorName, dieLabel, dieName, nounOf, SYMBOLS, sentences, showArea } from './words.js';

/** A move offered as a button. */
export interface Offer {
  readonly die: Die;
  readonly move: Resolution;
}

const LABEL_LENGTH = 80;

/** Says what is wrong, what would work, and offers any powers that would make it legal. */
export function refusalScreen(viewer: Viewer<America>, refusal: Refusal, move: Move): Screen {
  const { t, view } = viewer;
  const { hand } = view;
  if (hand === null) return { text: t('america-not-playing') };
  const map = view.map;
  const fault = describeRefusal(t, map, view, hand, refusal);
  const die = 'die' in move ? hand.open.find(({ color }) => color === move.die) : undefined;
  if (die === undefined) return questionScreen(viewer, fault, []);

  const fixed =
    move.kind === 'write' ? withPowersNeeded(map, hand.sheet, die, move.copies) : undefined;
  const powers = fixed && describeCost(t, map, die, fixed, hand.sheet);
  const text = sentences(
    fault,
    whereItGoes(t, map, hand.sheet, die),
    powers ? t('america-or-use', { powers }) : undefined,
  );
  return questionScreen(viewer, text, fixed ? [{ die, move: fixed }] : []);
}

export function questionScreen(
  viewer: Viewer<America>,
  text: string,
  offers: readonly Offer[],
): Screen {
  const { t } = viewer;
  const { hand, options } = viewer.view;
  if (hand === null) return { text };
  const map = mapOf(options);
  const buttons = offers.slice(0, 4).map(
    ({ die, move }): Button => ({
      id: viewer.pressId(hand.seat, ...pressFor(move)),
      label: describeOffer(t, map, die, move).slice(0, LABEL_LENGTH),
      emoji: SYMBOLS[die.color],
      style: move.kind === 'cross' ? 'danger' : 'primary',
    }),
  );
  return {
    text,
    rows: [buttons, [panelButton(viewer.gameId, { label: t('america-button-sheet') })]],
  };
}

function describeOffer(t: Translate, map: GameMap, die: Die, move: Resolution): string {
  if (move.kind === 'skip') return t('america-button-skip', { die: dieName(t, die) });
  const areas = t.list(areasOf(move).map((id) => showArea(t, map, id)));
  if (move.kind === 'cross')
    return `✕ ${t('america-offer-cross', { area: areas, die: dieName(t, die) })}`;
  const written = { die: dieLabel(t, die), areas };
  const powers = describeCost(t, map, die, move);
  return powers
    ? t('america-offer-write-with', { ...written, powers })
    : t('america-move-write', written);
}

export function whatIsLeft(t: Translate, hand: Hand): string {
  const [first, second] = hand.open.map((die) => dieName(t, die));
  if (first && second) return t('america-two-dice-left', { first, second });
  if (first) return t('america-one-die-left', { die: first });
  return t(hand.finishedRoll ? 'america-roll-finished' : 'america-dice-played');
}

function describeRefusal(
  t: Translate,
  map: GameMap,
  view: View,
  hand: Hand,
  refusal: Refusal,
): string {
  const name = (id: string): string => showArea(t, map, id);
  switch (refusal.reason) {
    case 'notPlaying':
      return t('america-not-playing');
    case 'dieNotRolled':
      return sentences(t('america-die-not-rolled', { color: refusal.color }), whatIsLeft(t, hand));
    case 'dieResolved':
      return sentences(
        t('america-die-played', { die: dieName(t, refusal.die) }),
        whatIsLeft(t, hand),
      );
    case 'noSuchArea':
      return t('america-no-such-area');
    case 'filled':
      return refusal.mark.kind === 'cross'
        ? t('america-area-crossed', { area: name(refusal.area) })
        : t('america-area-filled', { area: name(refusal.area), value: refusal.mark.value });
    case 'outOfReach': {
      const area = map.areaById.get(refusal.area);
      if (area === undefined) return t('america-no-such-area');
      return t('america-out-of-reach', {
        ...nounOf(map),
        area: name(area.id),
        areaColor: colorName(t, area.color),
        die: dieName(t, refusal.die),
        color: colorName(t, refusal.die.color),
      });
    }
    case 'clash':
      return sentences(
        t('america-clash', { area: name(refusal.area), value: refusal.die.value }),
        ...refusal.clashes.map(({ area, value }) =>
          t('america-clash-neighbor', { area: name(area), value }),
        ),
        t('america-clash-rule'),
      );
    case 'sameAreaTwice':
      return t('america-same-area-twice', { ...nounOf(map), area: name(refusal.area) });
    case 'alreadyWild':
      return t('america-already-wild');
    case 'powerSpent': {
      const { power, left } = refusal;
      if (!powersIn(view.options.powers).includes(power))
        return t('america-power-absent', { power });
      return left === 0 ? t('america-power-spent', { power }) : t('america-one-guard-left');
    }
    case 'mustWrite':
      return t('america-must-write');
    case 'mustCross':
      return t('america-must-cross');
    case 'nothingToUndo':
      return t('america-nothing-to-undo');
    case 'diceOpen':
    case 'alreadyDone':
      return whatIsLeft(t, hand);
  }
}
