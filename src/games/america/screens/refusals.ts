import { panelButton, type Viewer } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { list } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { withPowersNeeded } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import { powersIn } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import { areasOf, type Move, type Refusal, type Resolution, type Write } from '../rules/moves.js';
import type { Hand, View } from '../rules/view.js';
import { describeCost, whereItGoes } from './hints.js';
import { pressFor } from './press.js';
import { areaName, dieLabel, dieName, POWER_NAMES, reachName, SYMBOLS } from './words.js';

/** A move offered as a button. */
export interface Offer {
  readonly die: Die;
  readonly move: Resolution;
}

const LABEL_LENGTH = 80;

/** Says what is wrong, what would work, and offers any powers that would make it legal. */
export function refusalScreen(viewer: Viewer<America>, refusal: Refusal, move: Move): Screen {
  const { view } = viewer;
  const { hand } = view;
  if (hand === null) return { text: 'You are not playing this game.' };
  const map = mapById(view.options.map);
  const fault = describeRefusal(map, view, hand, refusal);
  const die = 'die' in move ? hand.open.find(({ color }) => color === move.die) : undefined;
  if (die === undefined) return questionScreen(viewer, fault, []);

  const fixed =
    move.kind === 'write' ? withPowersNeeded(map, hand.sheet, die, move.copies) : undefined;
  const cost = fixed && describeCost(map, die, fixed, hand.sheet);
  const advice = `${whereItGoes(map, hand.sheet, die)}${cost ? `, or use ${cost}` : ''}.`;
  return questionScreen(viewer, `${fault} ${advice}`, fixed ? [{ die, move: fixed }] : []);
}

export function questionScreen(
  viewer: Viewer<America>,
  text: string,
  offers: readonly Offer[],
): Screen {
  const { hand, options } = viewer.view;
  if (hand === null) return { text };
  const map = mapById(options.map);
  const buttons = offers.slice(0, 4).map(
    ({ die, move }): Button => ({
      id: viewer.pressId(hand.seat, ...pressFor(move)),
      label: describeOffer(map, die, move).slice(0, LABEL_LENGTH),
      emoji: SYMBOLS[die.color],
      style: move.kind === 'cross' ? 'danger' : 'primary',
    }),
  );
  return { text, rows: [buttons, [panelButton(viewer.gameId, { label: 'Show my sheet' })]] };
}

function describeOffer(map: GameMap, die: Die, move: Resolution): string {
  const areas = list(areasOf(move).map((id) => areaName(map, id)));
  const withCost = (write: Write): string => {
    const cost = describeCost(map, die, write);
    return cost === '' ? '' : ` with ${cost}`;
  };
  if (move.kind === 'write') return `${dieLabel(die)} in ${areas}${withCost(move)}`;
  return move.kind === 'cross' ? `✕ ${areas} for ${dieName(die)}` : `Skip ${dieName(die)}`;
}

export function whatIsLeft(hand: Hand): string {
  if (hand.open.length > 0) {
    return `You still have ${list(hand.open.map((die) => `the ${dieName(die)}`))} to play.`;
  }
  return hand.finishedRoll
    ? 'You have finished this roll; the next comes when everyone has.'
    : 'Both your dice are played: `/america done` ends your roll.';
}

function describeRefusal(map: GameMap, view: View, hand: Hand, refusal: Refusal): string {
  const name = (id: string): string => areaName(map, id);
  switch (refusal.reason) {
    case 'notPlaying':
      return 'You are not playing this game.';
    case 'dieNotRolled':
      return `The ${refusal.color} die is not in this roll. ${whatIsLeft(hand)}`;
    case 'dieResolved':
      return `The ${dieName(refusal.die)} is already played. ${whatIsLeft(hand)}`;
    case 'noSuchArea':
      return `That is not a ${map.noun.one} on this map.`;
    case 'filled':
      return refusal.mark.kind === 'cross'
        ? `${name(refusal.area)} is crossed out.`
        : `${name(refusal.area)} already has a ${refusal.mark.value}.`;
    case 'outOfReach': {
      const color = map.areaById.get(refusal.area)?.color;
      return `${name(refusal.area)} is ${color}, and the ${dieName(refusal.die)} is for ${refusal.die.color} ${map.noun.many}.`;
    }
    case 'clash': {
      const neighbors = refusal.clashes.map(({ area, value }) => `${name(area)} has a ${value}`);
      return `${name(refusal.area)} can't take a ${refusal.die.value}: ${list(neighbors)}, and neighbors may differ by at most 1.`;
    }
    case 'sameAreaTwice':
      return `A dupe needs two different ${map.noun.many}, not ${name(refusal.area)} twice.`;
    case 'alreadyWild':
      return 'The wild die goes in any region as it is, so it takes no color change.';
    case 'powerSpent': {
      const power = POWER_NAMES[refusal.power];
      if (!powersIn(view.options.powers).includes(refusal.power))
        return `This game has no ${power}s.`;
      return refusal.left === 0
        ? `You have no ${power}s left.`
        : `You have only one ${power} left.`;
    }
    case 'mustWrite':
      return 'A die that fits somewhere must be written.';
    case 'mustCross':
      return `A die is skipped only when every ${reachName(map, refusal.die)} is filled.`;
    case 'nothingToUndo':
      return 'There is nothing to undo. A die can be taken back only until the next roll is shown; switch on **Confirm rolls** to hold it back.';
    case 'diceOpen':
    case 'alreadyDone':
      return whatIsLeft(hand);
  }
}
