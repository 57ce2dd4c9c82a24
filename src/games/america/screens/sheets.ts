import type { Finish, Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { DEPARTURES } from '../../../screens/table/departures.js';
import { showName } from '../../../screens/text/user-text.js';
import { capitalize, lines, ordinal } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { sheetScene } from '../pictures/sheet.js';
import type { SheetView } from '../pictures/sheet-view.js';
import type { SmallSheet } from '../pictures/small-sheets.js';
import { powersIn } from '../rules/game.js';
import type { AreaId } from '../rules/map.js';
import { areasOf } from '../rules/moves.js';
import type { Sheet } from '../rules/sheet.js';
import { isDead, isEmpty, numbersFor } from '../rules/sheet.js';
import { certainCrosses } from '../rules/standing.js';
import type { Hand, View } from '../rules/view.js';
import type { Aim } from './aim.js';
import { describeSheet, sheetInWords } from './sheet-in-words.js';

type Seen = { readonly view: View; readonly seats: readonly SheetView['player'][] };

/** Someone's sheet as the table may see it; `finishes` is empty until the game is over. */
export function sheetScreen(
  viewer: Viewer<America>,
  seat: Seat,
  finishes: readonly Finish[],
): Screen {
  const name = showName(itemAt(viewer.seats, seat));
  const own = finishes.find((finish) => finish.seat === seat);
  const key = keyTo(viewer.view, [itemAt(viewer.view.players, seat).sheet]);
  return own
    ? { text: lines(`${name}'s final sheet.`, key), pictures: [finalSheet(viewer, own)] }
    : {
        text: lines(`${name}'s sheet, as it stood when the dice were rolled.`, key),
        pictures: [publicSheet(viewer, seat)],
      };
}

/** Explains the signs that these sheets have, unless the `earlier` one had them too. */
export function keyTo(view: View, sheets: readonly Sheet[], earlier?: Sheet): string | undefined {
  const { areas, noun } = mapById(view.options.map);
  const isNew = (has: (sheet: Sheet) => boolean): boolean =>
    sheets.some(has) && !(earlier && has(earlier));
  const signs = lines(
    isNew((sheet) => areas.some((area) => isDead(sheet, area))) &&
      `-# Gray stripes: no number fits that ${noun.one} any more.`,
    isNew(({ marks }) => Object.values(marks).some((mark) => 'guarded' in mark && mark.guarded)) &&
      '-# A circled number is guarded: its neighbors ignore it.',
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
  const isSolo = viewer.seats.filter(({ computerLevel }) => computerLevel === null).length === 1;
  const placed = viewer.seats.length > 1 ? `${ordinal(place)} place` : 'Final';
  const { departure, computerLevel } = itemAt(viewer.seats, seat);
  const how = isSolo ? 'Abandoned' : departure && capitalize(DEPARTURES[departure]);
  const gone = departure && (computerLevel ? 'Unfinished' : how);
  const ending = { verdict: gone ?? placed, gaveUp: gone !== null };
  return sheetPicture(viewer, seat, { dice: [], bag: [], latest: [], ...ending });
}

export function sheetPicture({ view, seats }: Seen, seat: Seat, own: Partial<SheetView>): Picture {
  const { name, username } = itemAt(seats, seat);
  const { latest, sheet } = itemAt(view.players, seat);
  return pictureOf(`sheet-${seat + 1}`, {
    mapId: view.options.map,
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

export function pictureOf(name: string, given: Omit<SheetView, 'takes'>): Picture {
  const { mapId, sheet } = given;
  const narrowed = mapById(mapId)
    .areas.filter((area) => isEmpty(sheet, area))
    .map((area) => [area.id, numbersFor(sheet, area)] as const)
    .filter(([, numbers]) => numbers.length < 6);
  const view = { ...given, takes: Object.fromEntries(narrowed) };
  return {
    name,
    alt: describeSheet(view),
    key: JSON.stringify(given),
    words: () => sheetInWords(view),
    scene: () => sheetScene(view),
  };
}

export function smallSheet(mapId: string, shown: Omit<SmallSheet, 'dead'>): SmallSheet {
  const dead = mapById(mapId).areas.filter((area) => isDead(shown.sheet, area));
  return { ...shown, dead: dead.map(({ id }) => id) };
}
