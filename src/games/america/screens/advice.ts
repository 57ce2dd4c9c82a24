import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { Translate } from '../../../locale/translate.js';
import { NEAR_TIE } from '../../../screens/past/review.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { bestPlan } from '../computer/expert.js';
import type { America } from '../engine.js';
import type { Play } from '../review/analysis.js';
import { type Reason, reasonBetween, runnerUp } from '../review/reasons.js';
import type { Die } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import { areasOf, type Resolution } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { describeResolution, describeResolutions } from './hints.js';
import { pressFor } from './press.js';
import { sheetPicture } from './sheets.js';
import { sentences, showArea } from './words.js';

export function doneScreen({ t, view: { hand }, pressId }: Viewer<America>): Screen | undefined {
  if (hand === null || hand.open.length > 0 || hand.finishedRoll) return undefined;
  const id = pressId(hand.seat, ...pressFor({ kind: 'done' }));
  return {
    text: t('america-hint-done'),
    rows: [[{ id, label: t('america-button-done'), style: 'success' }]],
  };
}

export function* adviceScreen(viewer: Viewer<America>): Thought<Screen> {
  const { t, view } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way gets a hint');
  const done = doneScreen(viewer);
  if (done) return done;

  const map = view.map;
  const plan = yield* bestPlan(view);
  const { resolutions, expected } = plan;
  const rivals = yield* runnerUp(view, hand, plan);
  const [reason, nextBest] = compare(t, view, rivals.best, rivals.next);
  const dieOf = ({ die }: Resolution): Die =>
    itemAt(
      view.dice,
      view.dice.findIndex(({ color }) => color === die),
    );
  const [first, next] = [itemAt(resolutions, 0), resolutions[1]];
  const die = dieOf(first);
  const move = t('america-hint-move', { move: describeResolution(t, map, die, first) });
  const outlook = sentences(
    next && t('america-hint-then', { move: describeResolution(t, map, dieOf(next), next) }),
    t('america-hint-expected', { crosses: t.number(expected, 1) }),
  );
  return {
    text: lines(`💡 ${sentences(move, reason)}`, nextBest && `-# ${nextBest}`, `-# ${outlook}`),
    pictures: [
      sheetPicture(viewer, hand.seat, {
        sheet: hand.sheet,
        latest: [],
        dice: view.dice.map((one) => ({
          die: one,
          state: one === die ? 'chosen' : hand.open.includes(one) ? 'open' : 'resolved',
        })),
        lit: { action: first.kind === 'cross' ? 'cross' : 'write', areas: areasOf(first) },
      }),
    ],
    rows: [
      [
        {
          id: viewer.pressId(hand.seat, ...pressFor(first)),
          label: t('america-hint-play'),
          style: 'success',
        },
      ],
    ],
  };
}

export function explainReason(t: Translate, map: GameMap, reason: Reason): string {
  if (reason.kind === 'cross') return t('america-reason-cross');
  if (reason.kind === 'power') return t('america-reason-power', { power: reason.power });
  const areas = t.list(reason.areas.slice(0, 3).map((id) => showArea(t, map, id)));
  if (reason.areas.length === 0) return t('america-reason-whole-sheet');
  if (reason.kind === 'room') return t('america-reason-room', { areas });
  return t(reason.isMore ? 'america-reason-fills-more' : 'america-reason-fills', { areas });
}

/** Why the best play beats the next best, and what that is. */
function compare(t: Translate, view: View, best: Play, next: Play | undefined): [string, string?] {
  if (next === undefined) return [t('america-reason-only')];
  const moves = describeResolutions(t, view.map, view.dice, next.resolutions.slice(0, 1));
  const gap = next.expected - best.expected;
  if (gap < NEAR_TIE) return [t('america-reason-near-tie'), t('america-hint-as-good', { moves })];
  return [
    explainReason(t, view.map, reasonBetween(view, best.sheet, next.sheet)),
    t('america-hint-next-best', { moves, crosses: t.number(gap, 1) }),
  ];
}
