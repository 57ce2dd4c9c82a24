import type { Scene } from '../../../drawing/scene.js';
import type { Finish, Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { DEPARTURES } from '../../../screens/table/departures.js';
import { plainName, showName } from '../../../screens/text/user-text.js';
import { capitalize, count, ordinal } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { sheetScene } from '../pictures/sheet.js';
import type { SheetView } from '../pictures/sheet-view.js';
import { powersIn } from '../rules/game.js';
import { areasOf } from '../rules/moves.js';
import { countCrosses, isDead } from '../rules/sheet.js';
import type { Hand } from '../rules/view.js';
import type { Aim } from './aim.js';

export const SHEETS_SHOWN = 6;

export function describeCrosses(crosses: number): string {
  return count(crosses, 'cross', 'crosses');
}

/** Someone's sheet as the table may see it; `finishes` is empty until the game is over. */
export function sheetScreen(
  viewer: Viewer<America>,
  seat: Seat,
  finishes: readonly Finish[],
): Screen {
  const name = showName(itemAt(viewer.seats, seat));
  const own = finishes.filter((finish) => finish.seat === seat);
  return own.length > 0
    ? { text: `${name}'s final sheet.`, pictures: finalSheets(viewer, own) }
    : {
        text: `${name}'s sheet, as it stood when the dice were rolled.`,
        pictures: [publicSheet(viewer, seat)],
      };
}

export function publicSheet(viewer: Viewer<America>, seat: Seat): Picture {
  return sheetPicture(viewer, seat, {});
}

export function ownSheet(viewer: Viewer<America>, hand: Hand, aim: Aim | undefined): Picture {
  const { view } = viewer;
  const first = aim?.draft.first;
  const placed = [...hand.resolutions.flatMap(areasOf), ...(first ? [first.area] : [])];
  return sheetPicture(viewer, hand.seat, {
    sheet: aim?.sheet ?? hand.sheet,
    latest: placed.length > 0 ? placed : itemAt(view.players, hand.seat).latest,
    dice: view.dice.map((die) => {
      const open = hand.open.some(({ color }) => color === die.color);
      return { die, state: die.color === aim?.die.color ? 'chosen' : open ? 'open' : 'resolved' };
    }),
    lit: {
      action: aim?.action === 'cross' ? 'cross' : 'write',
      areas: aim?.areas.map(({ id }) => id) ?? [],
    },
  });
}

export function finalSheets(viewer: Viewer<America>, finishes: readonly Finish[]): Picture[] {
  const isSolo = viewer.seats.filter(({ computerLevel }) => computerLevel === null).length === 1;
  return finishes.slice(0, SHEETS_SHOWN).map(({ seat, place }) => {
    const placed = viewer.seats.length > 1 ? `${ordinal(place)} place` : 'Final';
    const { departure } = itemAt(viewer.seats, seat);
    const gone = departure && (isSolo ? 'Abandoned' : capitalize(DEPARTURES[departure]));
    const ending = { verdict: gone ?? placed, gaveUp: gone !== null };
    return sheetPicture(viewer, seat, { dice: [], bag: [], latest: [], ...ending });
  });
}

export function sheetPicture(
  { view, seats }: Viewer<America>,
  seat: Seat,
  own: Partial<SheetView>,
  file = `sheet-${seat + 1}`,
): Picture {
  const { name, username } = itemAt(seats, seat);
  const { latest, sheet } = itemAt(view.players, seat);
  return new SheetPicture(file, {
    mapId: view.options.map,
    player: { name, username },
    sheet,
    powers: powersIn(view.options.powers),
    roll: view.roll,
    dice: view.dice.map((die) => ({ die, state: 'open' })),
    bag: view.bag,
    latest,
    lit: { action: 'write', areas: [] },
    ...own,
  });
}

/** A table asks mostly for the key alone, and a panel never for the key. */
class SheetPicture implements Picture {
  constructor(
    readonly name: string,
    private readonly shown: Omit<SheetView, 'dead'>,
  ) {}

  get alt(): string {
    return describeSheet(this.shown);
  }

  get key(): string {
    return JSON.stringify(this.shown);
  }

  readonly scene = (): Scene => {
    const { mapId, sheet } = this.shown;
    const dead = mapById(mapId).areas.filter((area) => isDead(sheet, area));
    return sheetScene({ dead: dead.map(({ id }) => id), ...this.shown });
  };
}

/** Enough to play by for someone who cannot see the picture. */
function describeSheet({ player, sheet }: Pick<SheetView, 'player' | 'sheet'>): string {
  const marks = Object.entries(sheet.marks).map(([id, mark]) =>
    mark.kind === 'cross' ? `${id} X` : `${id} ${mark.value}${mark.guarded ? ' guarded' : ''}`,
  );
  const contents = marks.length > 0 ? marks.sort().join(', ') : 'Nothing written yet';
  return `${plainName(player)}'s sheet, ${describeCrosses(countCrosses(sheet))}. ${contents}.`;
}
