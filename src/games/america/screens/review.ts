import { itemAt, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import type { FinishedGame, Viewer } from '../../../screens/presentation.js';
import type { Button, Picture, Screen } from '../../../screens/screen.js';
import { relativeTime } from '../../../screens/table/clock.js';
import { showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { mapTitle } from '../maps/names.js';
import { type ReviewChart, reviewScene } from '../pictures/review-chart.js';
import type { SmallSheet } from '../pictures/small-sheets.js';
import { smallSheetsScene } from '../pictures/small-sheets.js';
import type { Analysis, JudgedRoll, Play } from '../review/analysis.js';
import { areasOf } from '../rules/moves.js';
import { countCrosses } from '../rules/sheet.js';
import { describeResolution } from './hints.js';
import { smallSheet } from './sheets.js';
import { rollName, sentences, showDie } from './words.js';

const SHOWN = 3;
/** Below this, the expert's own estimates cannot tell two plays apart. */
const NOTICEABLE = 0.1;

type Own = Viewer<America> & { readonly seat: number };

export function reviewButton(t: Translate, gameId: string): Button {
  return { id: makeCustomId('review', gameId), label: t('america-review-button'), emoji: '📈' };
}

export function reviewScreen(
  { viewer, endedAt }: FinishedGame<America>,
  { start, rolls, expertScore }: Analysis,
  byClock: readonly number[],
): Screen {
  const { t } = viewer;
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
    figures: [t.number(from, 1), signed(t, luck), signed(t, choices), `${expertScore}`],
  };
  const story = sentences(
    t('america-review-start', { crosses: t.number(from, 1) }),
    t(luck > 0 ? 'america-review-unlucky' : 'america-review-lucky', {
      luck: t.number(Math.abs(luck), 1),
      choices: t.number(choices, 1),
    }),
  );
  const rivals = viewer.seats.filter((_, seat) => seat !== viewer.seat).map(showName);
  const game = {
    title: mapTitle(t, mapById(viewer.view.options.map)),
    when: relativeTime(endedAt),
  };
  const about =
    rivals.length > 0
      ? t('america-review-against', { ...game, names: t.list(rivals, 'and', 3) })
      : t('america-review-alone', game);
  return {
    text: lines(
      `## 📈 ${t('america-review-title', { count: score })}`,
      `-# ${about}`,
      sentences(story, t('america-review-expert', { score: expertScore })),
      byClock.length > 0 &&
        t('america-review-clock', { count: byClock.length, crosses: t.number(clock, 1) }),
      left && t('america-review-stopped', { count: rolls.length, crosses: t.number(leaving, 1) }),
      worst.length === 0 && chosen.length > 0 && t('america-review-flawless'),
      ...worst.flatMap((judged, rank) => [
        `${rank + 1}. **${signed(t, judged.cost)}** · ${describePlay(viewer, judged, judged.own)}`,
        `-# ${t('america-review-better', { moves: describePlay(viewer, judged, judged.best) })}`,
      ]),
    ),
    pictures: [
      {
        name: 'review',
        alt: sentences(t('america-review-alt', { count: rolls.length }), story),
        key: JSON.stringify([t.locale, chart]),
        scene: () => reviewScene(t, chart),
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
  const { t } = viewer;
  const { roll, dice, own, best, cost } = judged;
  const mapId = viewer.view.options.map;
  const small = (title: string, { sheet, resolutions }: Play): SmallSheet =>
    smallSheet(mapId, {
      title,
      sheet,
      score: countCrosses(sheet),
      latest: resolutions.flatMap(areasOf),
    });
  const sheets = [
    small(t('america-picture-played'), own),
    small(t('america-picture-better'), best),
  ];
  const [played, better] = [describePlay(viewer, judged, own), describePlay(viewer, judged, best)];
  const picture: Picture = {
    name: 'review',
    alt: t('america-review-roll-alt', { played, better }),
    key: JSON.stringify(sheets),
    scene: () => smallSheetsScene(mapId, sheets),
  };
  return {
    text: lines(
      `-# ${rollName(t, roll)}`,
      dice.map((die) => showDie(t, die)).join('  ·  '),
      t('america-review-roll-played', { moves: played }),
      t('america-review-roll-better', { moves: better }),
      `-# ${t('america-review-roll-worth', { crosses: t.number(cost, 1) })}`,
    ),
    pictures: [picture],
    rows: [
      [
        {
          ...reviewButton(t, viewer.gameId),
          id: pageId(viewer, 0, marked),
          label: t('america-review-chart'),
        },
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
    label: viewer.t('america-review-show', { rank: rank + 1 }),
    style: 'primary',
    disabled: roll === current,
  }));
}

function describePlay({ t, view }: Own, { dice }: JudgedRoll, { resolutions }: Play): string {
  const map = mapById(view.options.map);
  const inOrder = resolutions.flatMap((resolution) =>
    dice
      .filter(({ color }) => color === resolution.die)
      .map((die) => describeResolution(t, map, die, resolution)),
  );
  return inOrder.join('; ');
}

function tenths(number: number): number {
  // Intl would give a negative zero its sign.
  return Math.round(10 * number) / 10 || 0;
}

function signed(t: Translate, number: number): string {
  return `${number < 0 ? '−' : '+'}${t.number(Math.abs(number), 1)}`;
}
