import { itemAt } from '../../../engine/lists.js';
import { panelButton, rulesButton, type Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { showName } from '../../../screens/text/user-text.js';
import { lines, list } from '../../../screens/text/words.js';
import { type America, americaEngine } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { ROLLS_PER_ROUND } from '../rules/dice.js';
import { countCrosses } from '../rules/sheet.js';
import { publicSheet, SHEETS_SHOWN } from './sheets.js';
import { rollName, SYMBOLS, showDie } from './words.js';

export function tableScreen(viewer: Viewer<America>): Screen {
  const { view, seats } = viewer;
  const playing = view.players
    .map((player, seat) => ({ seat, ...player }))
    .filter(({ left }) => !left);
  const awaited = playing
    .filter(({ finishedRoll }) => !finishedRoll)
    .map(({ seat }) => showName(itemAt(seats, seat)));
  const crowded = playing.length > SHEETS_SHOWN;
  const shown = crowded
    ? playing
        .toSorted((a, b) => countCrosses(a.sheet) - countCrosses(b.sheet))
        .slice(0, SHEETS_SHOWN)
    : playing;
  const bag = view.bag.map((color) => `${SYMBOLS[color]} ${color}`).join(', ');
  const refill = view.roll % ROLLS_PER_ROUND === 0 ? ' (all seven go back after this roll)' : '';
  return {
    text: lines(
      `**${mapById(view.options.map).title}** · ${rollName(view.roll)}`,
      `## ${view.dice.map(showDie).join(' and ')}`,
      `Still to play: ${list(awaited)}`,
      `-# In the bag: ${bag}${refill}`,
      crowded &&
        `-# The leading ${SHEETS_SHOWN} of ${playing.length} sheets. \`/america sheet\` shows anyone's.`,
    ),
    pictures: shown.map(({ seat }) => publicSheet(viewer, seat)),
    rows: [
      [
        panelButton(viewer.gameId, { label: 'Play', emoji: '✏️', style: 'success' }),
        rulesButton(americaEngine.kind),
      ],
    ],
  };
}
