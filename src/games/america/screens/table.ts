import { drawableName } from '../../../drawing/names.js';
import type { Finish, Seat } from '../../../engine/engine.js';
import { chunks, itemAt } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import type { Ending, Viewer } from '../../../screens/presentation.js';
import { panelButton, rulesButton } from '../../../screens/presentation.js';
import type { Menu, Picture, Screen } from '../../../screens/screen.js';
import { MENU_OPTIONS } from '../../../screens/screen.js';
import { plainName, showName } from '../../../screens/text/user-text.js';
import { lines, list } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { americaEngine } from '../engine.js';
import { mapById } from '../maps/maps.js';
import type { TableView } from '../pictures/table.js';
import { tableScene } from '../pictures/table.js';
import { ROLLS_PER_ROUND } from '../rules/dice.js';
import { standingsOf } from '../rules/standing.js';
import { reviewButton } from './review.js';
import { describeCrosses } from './sheet-in-words.js';
import { finalSheet, publicSheet, smallSheet } from './sheets.js';
import { dieName, rollName, SYMBOLS, showDie } from './words.js';

const SHEETS_SHOWN = 4;

export function tableScreen(viewer: Viewer<America>): Screen {
  const { view, seats } = viewer;
  const standings = standingsOf(view);
  const bag = view.bag.map((color) => `${SYMBOLS[color]} ${color}`).join(', ');
  const refill = view.roll % ROLLS_PER_ROUND === 0 ? ' (all seven go back after this roll)' : '';
  return {
    text: lines(
      `**${mapById(view.options.map).title}** · ${rollName(view.roll)}`,
      `## ${view.dice.map(showDie).join(' and ')}`,
      `Still to play: ${list(stillToPlay(viewer))}`,
      `-# In the bag: ${bag}${refill}`,
    ),
    pictures: [seats.length === 1 ? publicSheet(viewer, 0) : tablePicture(viewer, standings)],
    rows: [
      [
        panelButton(viewer.gameId, { label: 'Play', emoji: '✏️', style: 'success' }),
        rulesButton(americaEngine.kind),
      ],
      ...sheetMenus(viewer, standings),
    ],
  };
}

export function stillToPlay({ view, seats }: Viewer<America>): string[] {
  return view.players.flatMap(({ finishedRoll }, seat) =>
    finishedRoll ? [] : showName(itemAt(seats, seat)),
  );
}

/** For one player's result, or the whole table's. */
export function endingOf(viewer: Viewer<America>, finishes: readonly Finish[]): Ending {
  const buttons = [reviewButton(viewer.gameId)];
  return finishes.length === 1
    ? { pictures: [finalSheet(viewer, itemAt(finishes, 0))], buttons }
    : { pictures: [tablePicture(viewer, finishes)], buttons, menus: sheetMenus(viewer, finishes) };
}

function sheetMenus({ gameId, seats }: Viewer<America>, standings: readonly Finish[]): Menu[] {
  if (seats.length === 1) return [];
  const groups = chunks(standings, MENU_OPTIONS);
  return groups.map((group, index) => ({
    id: makeCustomId('look', gameId, index),
    placeholder: index === 0 ? 'Open a sheet' : 'Open a sheet further down',
    options: group.map(({ seat, score }) => ({
      value: `${seat}`,
      label: `${plainName(itemAt(seats, seat))} · ${describeCrosses(score)}`,
    })),
  }));
}

function tablePicture({ view, seats }: Viewer<America>, standings: readonly Finish[]): Picture {
  const mapId = view.options.map;
  const nameAt = (seat: Seat): string => drawableName(itemAt(seats, seat));
  const shown: TableView = {
    mapId,
    roll: view.roll,
    dice: view.over ? [] : view.dice,
    standings: standings.map(({ seat, place, score }) => ({
      name: nameAt(seat),
      place: itemAt(view.players, seat).left ? null : place,
      score,
    })),
    sheets: standings.slice(0, SHEETS_SHOWN).map(({ seat, score }) => {
      const { sheet, latest } = itemAt(view.players, seat);
      return smallSheet(mapId, {
        title: nameAt(seat),
        score,
        sheet,
        latest: view.over ? [] : latest,
      });
    }),
  };
  const scores = standings.map(
    ({ seat, score }) => `${plainName(itemAt(seats, seat))} with ${describeCrosses(score)}`,
  );
  const dice = view.over ? 'The result' : `The dice, ${list(view.dice.map(dieName))}`;
  return {
    name: 'table',
    alt: `${dice}, and the leading sheets. Best first: ${list(scores)}.`,
    key: JSON.stringify(shown),
    scene: () => tableScene(shown),
  };
}
