import { drawableName } from '../../../drawing/names.js';
import type { Finish, Seat } from '../../../engine/engine.js';
import { chunks, itemAt } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import { replayButton } from '../../../screens/past/replay.js';
import { reviewButton } from '../../../screens/past/review.js';
import type { Ending, Viewer } from '../../../screens/presentation.js';
import { panelButton, rulesButton } from '../../../screens/presentation.js';
import type { Menu, Picture, Screen } from '../../../screens/screen.js';
import { MENU_OPTIONS, ROWS } from '../../../screens/screen.js';
import { defuse, plainName, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { americaEngine } from '../engine.js';
import { mapTitle } from '../maps/names.js';
import type { TableView } from '../pictures/table.js';
import { tableScene } from '../pictures/table.js';
import { ROLLS_PER_ROUND } from '../rules/dice.js';
import { standingsOf } from '../rules/standing.js';
import type { PublicSheet } from '../rules/view.js';
import { describeCrosses } from './sheet-in-words.js';
import { finalSheet, publicSheet, smallSheet } from './sheets.js';
import { colorName, dieName, rollName, SYMBOLS, sentences, showDie } from './words.js';

const SHEETS_SHOWN = 4;

export function tableScreen(viewer: Viewer<America>): Screen {
  const { t, view, seats } = viewer;
  const standings = standingsOf(view);
  const colors = view.bag.map((color) => `${SYMBOLS[color]} ${colorName(t, color)}`).join(', ');
  const refills = view.roll % ROLLS_PER_ROUND === 0;
  return {
    text: lines(
      `**${defuse(mapTitle(t, view.map))}** · ${rollName(t, view.roll, view.map.rounds)}`,
      `## ${t.list(view.dice.map((die) => showDie(t, die)))}`,
      t('america-still-to-play', { names: t.list(stillToPlay(viewer)) }),
      `-# ${t(refills ? 'america-in-bag-last' : 'america-in-bag', { colors })}`,
    ),
    pictures: [seats.length === 1 ? publicSheet(viewer, 0) : tablePicture(viewer, standings)],
    rows: [
      [
        panelButton(viewer.gameId, {
          label: t('america-button-play'),
          emoji: '✏️',
          style: 'success',
        }),
        rulesButton(t, americaEngine.kind),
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
  const buttons = [reviewButton(viewer.t, viewer.gameId), replayButton(viewer.t, viewer.gameId)];
  return finishes.length === 1
    ? { pictures: [finalSheet(viewer, itemAt(finishes, 0))], buttons }
    : { pictures: [tablePicture(viewer, finishes)], buttons, menus: sheetMenus(viewer, finishes) };
}

function sheetMenus({ t, gameId, seats }: Viewer<America>, standings: readonly Finish[]): Menu[] {
  if (seats.length === 1) return [];
  const groups = chunks(standings, MENU_OPTIONS).slice(0, ROWS - 1);
  return groups.map((group, index) => ({
    id: makeCustomId('look', gameId, index),
    placeholder: t(index === 0 ? 'america-open-sheet' : 'america-open-sheet-further'),
    options: group.map(({ seat, score }) => ({
      value: `${seat}`,
      label: `${plainName(itemAt(seats, seat))} · ${describeCrosses(t, score)}`,
    })),
  }));
}

function tablePicture({ t, view, seats }: Viewer<America>, standings: readonly Finish[]): Picture {
  const { map } = view;
  const nameAt = (seat: Seat): string => drawableName(itemAt(seats, seat));
  const shown: TableView = {
    map,
    roll: view.roll,
    dice: view.over ? [] : view.dice,
    standings: standings.map(({ seat, place, score }) => ({
      name: nameAt(seat),
      place: isPlaced(itemAt(view.players, seat)) ? place : null,
      score,
    })),
    sheets: standings.slice(0, SHEETS_SHOWN).map(({ seat, score }) => {
      const { sheet, latest } = itemAt(view.players, seat);
      return smallSheet(map, {
        title: nameAt(seat),
        score,
        sheet,
        latest: view.over ? [] : latest,
      });
    }),
  };
  const scores = standings.map(({ seat, score }) =>
    t('america-table-alt-player', { name: plainName(itemAt(seats, seat)), count: score }),
  );
  const subject = view.over
    ? t('america-table-alt-result')
    : t('america-table-alt', { dice: t.list(view.dice.map((die) => dieName(t, die))) });
  return {
    name: 'table',
    alt: sentences(subject, t('america-table-alt-standings', { players: t.list(scores) })),
    key: JSON.stringify([t.locale, shown]),
    scene: () => tableScene(t, shown),
  };
}

function isPlaced({ left, late }: PublicSheet): boolean {
  return !left && !late;
}
