import { itemAt, sum } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import {
  COSTLY_MOMENTS,
  NEAR_TIE,
  reviewButton,
  signed,
  tenths,
} from '../../../screens/past/review.js';
import type { FinishedGame } from '../../../screens/presentation.js';
import type { Button, Picture, Screen } from '../../../screens/screen.js';
import { relativeTime } from '../../../screens/table/clock.js';
import { defuse, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapTitle } from '../maps/names.js';
import { type ReviewChart, reviewScene } from '../pictures/review-chart.js';
import type { SmallSheet } from '../pictures/small-sheets.js';
import { smallSheetsScene } from '../pictures/small-sheets.js';
import type { Analysis, JudgedRoll, Play } from '../review/analysis.js';
import { reasonBetween } from '../review/reasons.js';
import { rollsIn } from '../rules/dice.js';
import { areasOf } from '../rules/moves.js';
import { countCrosses } from '../rules/sheet.js';
import { certainCrosses } from '../rules/standing.js';
import { explainReason } from './advice.js';
import { describeResolutions } from './hints.js';
import { smallSheet } from './sheets.js';
import { rollName, sentences, showDie } from './words.js';

export const TRY = 'try';

export type Own = FinishedGame<America>['viewer'];

export function reviewScreen(
  { viewer, endedAt }: FinishedGame<America>,
  { start, rolls, expertScore }: Analysis,
  byClock: readonly number[],
): Screen {
  const { t } = viewer;
  const { sheet } = itemAt(viewer.view.players, viewer.seat);
  const left = rolls.length < rollsIn(viewer.view.map);
  const { name, username } = itemAt(viewer.seats, viewer.seat);
  const score = countCrosses(sheet);
  const costOf = (some: readonly JudgedRoll[]): number => sum(some.map(({ cost }) => cost));
  const costUpTo = (roll: number): number => costOf(rolls.slice(0, roll));
  const expected = [start, ...rolls.map(({ own }) => own.expected)];
  const chosen = rolls.filter(({ roll }) => !byClock.includes(roll));
  const worst = chosen
    .filter(({ cost }) => cost >= NEAR_TIE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLY_MOMENTS);
  // Rounded so that they add up as printed.
  const [from, choices] = [tenths(start), tenths(costOf(chosen))];
  const clock = tenths(costOf(rolls) - costOf(chosen));
  const leaving = left ? tenths(score - itemAt(expected, rolls.length)) : 0;
  const luck = tenths(score - from - choices - clock - leaving);
  const chart: ReviewChart = {
    player: { name, username },
    sheet,
    rounds: viewer.view.map.rounds,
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
    title: defuse(mapTitle(t, viewer.view.map)),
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
      ...worst.map(
        (judged, rank) =>
          `${rank + 1}. **${signed(t, judged.cost)}** · ${describePlay(viewer, judged, judged.own)}`,
      ),
      worst.length > 0 && `-# ${t('review-try-or-show')}`,
    ),
    pictures: [
      {
        name: 'review',
        alt: sentences(t('america-review-alt', { count: rolls.length }), story),
        key: JSON.stringify([t.locale, chart]),
        scene: () => reviewScene(t, chart),
      },
    ],
    rows: [
      chart.marked.map((roll, rank) => ({
        id: pageId(viewer, roll, chart.marked, TRY),
        label: t('review-try', { rank: rank + 1 }),
        style: 'success',
      })),
      pageButtons(viewer, chart.marked),
    ],
  };
}

/** One of the `marked` rolls: the player's sheet beside the expert's. */
export function rollReviewScreen(
  viewer: Own,
  judged: JudgedRoll,
  marked: readonly number[],
): Screen {
  const { t } = viewer;
  const { roll, dice, bag, own, best, cost } = judged;
  const { map } = viewer.view;
  const small = (title: string, { sheet, resolutions }: Play): SmallSheet =>
    smallSheet(map, {
      title,
      sheet,
      score: certainCrosses({ ...viewer.view, roll, bag }, sheet, []),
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
    scene: () => smallSheetsScene(map, sheets),
  };
  return {
    text: lines(
      `-# ${rollName(t, roll, viewer.view.map.rounds)}`,
      dice.map((die) => showDie(t, die)).join('  ·  '),
      t('america-review-roll-played', { moves: played }),
      t('america-review-roll-better', { moves: better }),
      explainReason(t, map, reasonBetween({ map, roll, bag }, best.sheet, own.sheet)),
      `-# ${t('america-review-roll-worth', { crosses: t.number(cost, 1) })}`,
    ),
    pictures: [picture],
    rows: [[chartButton(viewer, marked), ...pageButtons(viewer, marked, roll)]],
  };
}

export function chartButton(viewer: Own, marked: readonly number[]): Button {
  const { t, gameId } = viewer;
  return {
    ...reviewButton(t, gameId),
    id: pageId(viewer, 0, marked),
    label: t('america-review-chart'),
  };
}

// Each carries all three rolls, so that turning a page does not analyse the whole game again.
export function pageId(
  { gameId }: Own,
  roll: number,
  marked: readonly number[],
  ...rest: readonly string[]
): string {
  return makeCustomId('review', gameId, roll, ...marked, ...rest);
}

function pageButtons(viewer: Own, marked: readonly number[], current?: number): Button[] {
  return marked.map((roll, rank) => ({
    id: pageId(viewer, roll, marked),
    label: viewer.t('review-show', { rank: rank + 1 }),
    style: 'primary',
    disabled: roll === current,
  }));
}

function describePlay({ t, view }: Own, { dice }: JudgedRoll, { resolutions }: Play): string {
  return describeResolutions(t, view.map, dice, resolutions);
}
