import { cheapest, sum } from '../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { readTyped } from '../../../screens/text/typed.js';
import { quote } from '../../../screens/text/user-text.js';
import type { America } from '../engine.js';
import { withPowersNeeded } from '../rules/choices.js';
import { DIE_COLORS, type Die, type DieColor } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Move, type Resolution } from '../rules/moves.js';
import { costOf, resolveDie } from '../rules/resolve.js';
import { reaches } from '../rules/sheet.js';
import type { Hand, View } from '../rules/view.js';
import { type Offer, questionScreen, whatIsLeft } from './refusals.js';
import { readArea, spellColor, spellDie } from './spellings.js';
import { nounOf, sentences, showArea } from './words.js';

/** The options of a placing command, as they were typed. */
export interface Typed {
  readonly kind: Resolution['kind'];
  readonly state?: string;
  readonly die?: string;
  readonly dupe?: string;
  readonly guard?: boolean;
  readonly guardDupe?: boolean;
  readonly colorChange?: boolean;
}

/** The move that was meant, for the rules to judge, or a question if that is unclear. */
export function readTypedMove(viewer: Viewer<America>, typed: Typed): Ruling<Move, Screen> {
  const { t, view } = viewer;
  const { hand } = view;
  const map = view.map;
  const ask = (text: string, offers: readonly Offer[] = []): Ruling<Move, Screen> =>
    refuse(questionScreen(viewer, text, offers));
  if (hand === null) return ask(t('america-not-playing'));
  if (hand.open.length === 0) return ask(whatIsLeft(t, hand));
  if (typed.guardDupe && view.options.powers !== 'all') {
    return ask(t('america-no-guards-or-dupes'));
  }
  if (typed.guardDupe && typed.dupe === undefined) {
    return ask(t('america-guard-dupe-alone', nounOf(map)));
  }

  const colors = readDie(t, view, typed.die);
  if (colors.length === 0)
    return ask(
      sentences(t('america-unknown-die', { typed: quote(typed.die ?? '') }), whatIsLeft(t, hand)),
    );
  const dice = hand.open.filter(({ color }) => colors.includes(color));
  const legal = (areas: readonly Area[]): Offer[] =>
    dice
      .map((die) => ({ die, move: moveOf(typed, die.color, areas) }))
      .filter(({ die, move }) => resolveDie(map, hand.sheet, die, move).ok);

  const texts = [typed.state, typed.dupe].filter((text) => text !== undefined);
  const areas: Area[] = [];
  for (const [index, text] of texts.entries()) {
    const read = readArea(t, map, text);
    if (!read.ok) {
      const isLast = index === texts.length - 1;
      const offers = isLast ? read.refusal.flatMap((area) => legal([...areas, area])) : [];
      return ask(didYouMean(t, map, text, read.refusal), offers);
    }
    areas.push(read.value);
  }

  const offers = preferColorChanged(map, typed, legal(areas));
  const [only, ...others] = offers;
  if (others.length > 0) return ask(t('america-which-die'), offers);
  if (only) return accept(only.move);
  const nearest = dice.length > 0 ? nearestDie(map, hand, typed, dice, areas).color : colors[0];
  return accept(moveOf(typed, nearest ?? 'wild', areas));
}

/** The colors that the text could mean: all of them when there is no text. */
export function readDie(t: Translate, view: View, text: string | undefined): readonly DieColor[] {
  if (text === undefined) return DIE_COLORS;
  const rolled = readTyped(text, view.dice, (die) => spellDie(t, die));
  const dice = rolled.ok
    ? [rolled.value]
    : rolled.refusal.filter((die) => `${die.value}` === text.normalize('NFKC').trim());
  if (dice.length > 0) return dice.map(({ color }) => color);
  const other = readTyped(text, DIE_COLORS, (color) => spellColor(t, color));
  return other.ok ? [other.value] : [];
}

function moveOf(typed: Typed, die: DieColor, [area, dupe]: readonly Area[]): Resolution {
  if (typed.kind === 'skip' || area === undefined) return { kind: 'skip', die };
  if (typed.kind === 'cross') return { kind: 'cross', die, area: area.id };
  const first = { area: area.id, guard: typed.guard ?? false };
  return {
    kind: 'write',
    die,
    colorChange: typed.colorChange ?? false,
    copies: dupe ? [first, { area: dupe.id, guard: typed.guardDupe ?? false }] : [first],
  };
}

/** Someone who asks for a color change means the die that needs one. */
function preferColorChanged(map: GameMap, typed: Typed, offers: Offer[]): Offer[] {
  const changed = offers.filter(
    ({ die, move }) => move.kind === 'write' && costOf(map, die, move).colorChange > 0,
  );
  return typed.colorChange && changed.length > 0 ? changed : offers;
}

/** When no die can make the move, the one whose refusal will teach the most. */
function nearestDie(
  map: GameMap,
  hand: Hand,
  typed: Typed,
  dice: readonly Die[],
  areas: readonly Area[],
): Die {
  return cheapest(dice, (die) => {
    const move = moveOf(typed, die.color, areas);
    const fixed = move.kind === 'write' && withPowersNeeded(map, hand.sheet, die, move.copies);
    const powers = fixed ? sum(Object.values(costOf(map, die, fixed))) : 5;
    const inReach = areasOf(move).length > 0 && areas.every((area) => reaches(die, area));
    return (inReach === Boolean(typed.colorChange) ? 10 : 0) + powers;
  });
}

function didYouMean(t: Translate, map: GameMap, text: string, candidates: readonly Area[]): string {
  const typed = quote(text);
  if (candidates.length === 0) return t('america-unknown-area', { ...nounOf(map), typed });
  const names = candidates.map(({ id }) => `**${showArea(t, map, id)}**`);
  return t('typed-did-you-mean', { typed, options: t.list(names, 'or') });
}
