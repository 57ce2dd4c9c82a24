import type { Finish, Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { sheetScene } from '../pictures/sheet.js';
import type { SheetView } from '../pictures/sheet-view.js';
import type { SmallSheet } from '../pictures/small-sheets.js';
import { powersIn } from '../rules/game.js';
import type { AreaId, GameMap } from '../rules/map.js';
import { areasOf } from '../rules/moves.js';
import type { Sheet } from '../rules/sheet.js';
import { countCrosses, crossOutEmpty, isDead, isEmpty, numbersFor } from '../rules/sheet.js';
import { certainCrosses } from '../rules/standing.js';
import type { Hand, View } from '../rules/view.js';
import type { Aim } from './aim.js';
import { describeCrosses, describeSheet, sheetInWords } from './sheet-in-words.js';
import { nounOf } from './words.js';

type Seen = Pick<Viewer<America>, 't' | 'view'> & {
  readonly seats: readonly SheetView['player'][];
};

/** Someone's sheet as the table may see it; `finishes` is empty until the game is over. */
export function sheetScreen(
  viewer: Viewer<America>,
  seat: Seat,
  finishes: readonly Finish[],
): Screen {
  const { t } = viewer;
  const name = showName(itemAt(viewer.seats, seat));
  if (itemAt(viewer.view.players, seat).hidden)
    return { text: t('america-sheet-hidden', { name }) };
  const own = finishes.find((finish) => finish.seat === seat);
  const key = keyTo(t, viewer.view, [itemAt(viewer.view.players, seat).sheet]);
  return own
    ? { text: lines(t('america-sheet-final', { name }), key), pictures: [finalSheet(viewer, own)] }
    : {
        text: lines(t('america-sheet-as-rolled', { name }), key),
        pictures: [publicSheet(viewer, seat)],
      };
}

/** For someone who has played all the dice, while others have not. */
export function filledScreen(viewer: Viewer<America>): Screen {
  const { t, view, seat } = viewer;
  if (seat === null) throw new Error('Only a player has a panel');
  const sheet = crossOutEmpty(view.map, itemAt(view.players, seat).sheet);
  const score = countCrosses(sheet);
  const verdict = t('america-picture-final');
  return {
    text: `✅ ${t('own-pace-finished', { score: describeCrosses(t, score) })}`,
    pictures: [
      sheetPicture(viewer, seat, { sheet, score, dice: [], bag: [], latest: [], verdict }),
    ],
  };
}

/** Explains the signs that these sheets have, unless the `earlier` one had them too. */
export function keyTo(
  t: Translate,
  view: View,
  sheets: readonly Sheet[],
  earlier?: Sheet,
): string | undefined {
  const map = view.map;
  const isNew = (has: (sheet: Sheet) => boolean): boolean =>
    sheets.some(has) && !(earlier && has(earlier));
  const signs = lines(
    isNew((sheet) => map.areas.some((area) => isDead(sheet, area))) &&
      `-# ${t('america-key-stripes', nounOf(map))}`,
    isNew(({ marks }) => Object.values(marks).some((mark) => 'guarded' in mark && mark.guarded)) &&
      `-# ${t('america-key-circle')}`,
  );
  return signs || undefined;
}

export function publicSheet(viewer: Viewer<America>, seat: Seat): Picture {
  return sheetPicture(viewer, seat, {});
}

export function ownSheet(viewer: Seen, hand: Hand, aim: Aim | undefined): Picture {
  const { view } = viewer;
  const sheet = aim?.sheet ?? hand.sheet;
  return sheetPicture(viewer, hand.seat, {
    sheet,
    score: certainCrosses(view, hand.sheet, hand.open),
    latest: latestOf(view, hand, aim),
    dice: view.dice.map((die) => {
      const open = hand.open.some(({ color }) => color === die.color);
      return { die, state: die.color === aim?.die.color ? 'chosen' : open ? 'open' : 'resolved' };
    }),
    lit: {
      action: aim?.action === 'cross' ? 'cross' : 'write',
      areas: aim?.offered.map(({ id }) => id) ?? [],
    },
  });
}

export function latestOf(view: View, hand: Hand, aim: Aim | undefined): readonly AreaId[] {
  const first = aim?.draft.first;
  const placed = [...hand.resolutions.flatMap(areasOf), ...(first ? [first.area] : [])];
  return placed.length > 0 ? placed : itemAt(view.players, hand.seat).latest;
}

export function finalSheet(viewer: Viewer<America>, { seat, place }: Finish): Picture {
  const { t } = viewer;
  const isSolo = viewer.seats.filter(({ computerLevel }) => computerLevel === null).length === 1;
  const placed =
    viewer.seats.length > 1
      ? t('america-picture-place', { place: t.ordinal(place) })
      : t('america-picture-final');
  const { departure, computerLevel } = itemAt(viewer.seats, seat);
  const how = isSolo
    ? t('america-picture-abandoned')
    : departure && t('america-picture-departed', { how: departure });
  const gone = departure && (computerLevel ? t('america-picture-unfinished') : how);
  const ending = { verdict: gone ?? placed, gaveUp: gone !== null };
  return sheetPicture(viewer, seat, { dice: [], bag: [], latest: [], ...ending });
}

export function sheetPicture(
  { t, view, seats }: Seen,
  seat: Seat,
  own: Partial<SheetView>,
): Picture {
  const { name, username } = itemAt(seats, seat);
  const { latest, sheet } = itemAt(view.players, seat);
  return pictureOf(t, `sheet-${seat + 1}`, {
    map: view.map,
    player: { name, username },
    sheet,
    score: certainCrosses(view, sheet, view.dice),
    powers: powersIn(view.options.powers),
    roll: view.roll,
    dice: view.dice.map((die) => ({ die, state: 'open' })),
    bag: view.bag,
    latest,
    lit: { action: 'write', areas: [] },
    ...own,
  });
}

export function pictureOf(t: Translate, name: string, given: Omit<SheetView, 'takes'>): Picture {
  const { map, sheet } = given;
  const narrowed = map.areas
    .filter((area) => isEmpty(sheet, area))
    .map((area) => [area.id, numbersFor(sheet, area)] as const)
    .filter(([, numbers]) => numbers.length < 6);
  const view = { ...given, takes: Object.fromEntries(narrowed) };
  return {
    name,
    alt: describeSheet(t, view),
    key: JSON.stringify([t.locale, given]),
    words: () => sheetInWords(t, view),
    scene: () => sheetScene(t, view),
  };
}

export function smallSheet(map: GameMap, shown: Omit<SmallSheet, 'dead'>): SmallSheet {
  const dead = map.areas.filter((area) => isDead(shown.sheet, area));
  return { ...shown, dead: dead.map(({ id }) => id) };
}
