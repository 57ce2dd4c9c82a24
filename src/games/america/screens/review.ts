import { itemAt, sum } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import type { FinishedGame, Viewer } from '../../../screens/presentation.js';
import type { Button, Picture, Screen } from '../../../screens/screen.js';
import { relativeTime } from '../../../screens/table/clock.js';
import { showName } from '../../../screens/text/user-text.js';
import { count, lines, list } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { type ReviewChart, reviewScene } from '../pictures/review-chart.js';
import type { SmallSheet } from '../pictures/small-sheets.js';
import { smallSheetsScene } from '../pictures/small-sheets.js';
import type { Analysis, JudgedRoll, Play } from '../review/analysis.js';
import { areasOf } from '../rules/moves.js';
import { countCrosses } from '../rules/sheet.js';
import { describeResolution } from './hints.js';
import { describeCrosses } from './sheet-in-words.js';
import { smallSheet } from './sheets.js';
import { rollName, showDie } from './words.js';

const SHOWN = 3;
/** Below this, the expert's own estimates cannot tell two plays apart. */
const NOTICEABLE = 0.1;

type Own = Viewer<America> & { readonly seat: number };

export function reviewButton(gameId: string): Button {
  return { id: makeCustomId('review', gameId), label: 'Review my game', emoji: '📈' };
}

export function reviewScreen(
  { viewer, endedAt }: FinishedGame<America>,
  { start, rolls, expertScore }: Analysis,
  byClock: readonly number[],
): Screen {
  const { sheet, left } = itemAt(viewer.view.players, viewer.seat);
  const { name, username } = itemAt(viewer.seats, viewer.seat);
  const score = countCrosses(sheet);
  const costOf = (some: readonly JudgedRoll[]): number => sum(some.map(({ cost }) => cost));
  const costUpTo = (roll: number): number => costOf(rolls.slice(0, roll));
  const expected = [start, ...rolls.map(({ own }) => own.expected)];
  const chosen = rolls.filter(({ roll }) => !byClock.includes(roll));
  const worst = chosen
    .filter(({ cost }) => cost >= NOTICEABLE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, SHOWN);
  // Rounded so that they add up as printed.
  const [from, choices] = [tenths(start), tenths(costOf(chosen))];
  const clock = tenths(costOf(rolls) - costOf(chosen));
  const leaving = left ? tenths(score - itemAt(expected, rolls.length)) : 0;
  const luck = tenths(score - from - choices - clock - leaving);
  const chart: ReviewChart = {
    player: { name, username },
    sheet,
    expected,
    luck: expected.map((crosses, roll) => crosses - costUpTo(roll)),
    marked: worst.map(({ roll }) => roll),
    figures: [from.toFixed(1), signed(luck), signed(choices), `${expertScore}`],
  };
  const story = `The expert expects ${from.toFixed(1)} from a blank sheet. Luck ${luck > 0 ? 'added' : 'took off'} ${Math.abs(luck).toFixed(1)}, and your choices added ${choices.toFixed(1)}.`;
  const rivals = viewer.seats.filter((_, seat) => seat !== viewer.seat).map(showName);
  return {
    text: lines(
      `## 📈 Your game: ${describeCrosses(score)}`,
      `-# ${mapById(viewer.view.options.map).title}, ${rivals.length > 0 ? `against ${list(rivals, 'and', 3)}` : 'alone'}, ended ${relativeTime(endedAt)}.`,
      `${story} On the same dice, it scored **${expertScore}**.`,
      byClock.length > 0 &&
        `The clock played ${count(byClock.length, 'roll')} for you, which added ${clock.toFixed(1)}.`,
      left && `Stopping after ${count(rolls.length, 'roll')} added ${leaving.toFixed(1)}.`,
      worst.length === 0 && chosen.length > 0 && 'None of your placements cost enough to mention.',
      ...worst.map(
        (judged, rank) =>
          `${rank + 1}. **${signed(judged.cost)}** · ${describePlay(viewer, judged, judged.own)}\n-# Better: ${describePlay(viewer, judged, judged.best)}`,
      ),
    ),
    pictures: [
      {
        name: 'review',
        alt: `A chart of expected crosses over ${rolls.length} rolls. ${story}`,
        key: JSON.stringify(chart),
        scene: () => reviewScene(chart),
      },
    ],
    rows: [pageButtons(viewer, chart.marked)],
  };
}

/** One of the `marked` rolls: the player's sheet beside the expert's. */
export function rollReviewScreen(
  viewer: Own,
  judged: JudgedRoll,
  marked: readonly number[],
): Screen {
  const { roll, dice, own, best, cost } = judged;
  const mapId = viewer.view.options.map;
  const small = (title: string, { sheet, resolutions }: Play): SmallSheet =>
    smallSheet(mapId, {
      title,
      sheet,
      score: countCrosses(sheet),
      latest: resolutions.flatMap(areasOf),
    });
  const sheets = [small('You played', own), small('Better', best)];
  const picture: Picture = {
    name: 'review',
    alt: `Two sheets side by side. You played: ${describePlay(viewer, judged, own)}. Better: ${describePlay(viewer, judged, best)}.`,
    key: JSON.stringify(sheets),
    scene: () => smallSheetsScene(mapId, sheets),
  };
  return {
    text: lines(
      `-# ${rollName(roll)}`,
      dice.map(showDie).join('  ·  '),
      `**You played:** ${describePlay(viewer, judged, own)}`,
      `**Better:** ${describePlay(viewer, judged, best)}`,
      `-# That was worth about ${cost.toFixed(1)} crosses. The placements are the dark ones.`,
    ),
    pictures: [picture],
    rows: [
      [
        { ...reviewButton(viewer.gameId), id: pageId(viewer, 0, marked), label: 'Chart' },
        ...pageButtons(viewer, marked, roll),
      ],
    ],
  };
}

// Each carries all three rolls, so that turning a page does not analyse the whole game again.
function pageId({ gameId }: Own, roll: number, marked: readonly number[]): string {
  return makeCustomId('review', gameId, roll, ...marked);
}

function pageButtons(viewer: Own, marked: readonly number[], current?: number): Button[] {
  return marked.map((roll, rank) => ({
    id: pageId(viewer, roll, marked),
    label: `Show ${rank + 1}`,
    style: 'primary',
    disabled: roll === current,
  }));
}

function describePlay({ view }: Own, { dice }: JudgedRoll, { resolutions }: Play): string {
  const map = mapById(view.options.map);
  const inOrder = resolutions.flatMap((resolution) =>
    dice
      .filter(({ color }) => color === resolution.die)
      .map((die) => describeResolution(map, die, resolution)),
  );
  return inOrder.join('; ');
}

function tenths(number: number): number {
  return Math.round(10 * number) / 10;
}

function signed(number: number): string {
  return `${number < 0 ? '−' : '+'}${Math.abs(number).toFixed(1)}`;
}
