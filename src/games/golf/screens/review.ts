import { drawableName } from '../../../drawing/names.js';
import type { Translate } from '../../../locale/translate.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import { NEAR_TIE, signed, tenths, verdictOn } from '../../../screens/past/review.js';
import type { FinishedGame } from '../../../screens/presentation.js';
import type { Button, Picture, Screen } from '../../../screens/screen.js';
import { relativeTime } from '../../../screens/table/clock.js';
import { defuse, plainName, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { Moment as Decision, GolfReview, Option } from '../computer/review.js';
import type { Golf } from '../engine.js';
import { aimedMoment, type Moment, presentMoment } from '../pictures/moment.js';
import { type Side, sidesScene } from '../pictures/sides.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { cardName } from './card-texts.js';
import { pictureOf, totalOf } from './pictures.js';
import { briefMove, explainReason } from './reasons.js';
import { describeScore } from './words.js';

export const TRY = 'try';

type Own = FinishedGame<Golf>['viewer'];

/** One of the costliest decisions, with all that the player could see at the time. */
export interface Costly extends Decision {
  readonly rank: number;
  readonly view: View;
}

export function reviewScreen(
  { viewer, endedAt }: FinishedGame<Golf>,
  { moments, cost, luck }: GolfReview,
  costly: readonly Costly[],
): Screen {
  const { t, view, seat, seats } = viewer;
  const score = describeScore(t, totalOf(view, seat), seats.length);
  const holes = [...new Set(moments.map(({ hole }) => hole))].map((hole) => {
    const marks = moments.filter((moment) => moment.hole === hole).map(({ cost }) => markFor(cost));
    return `${t('golf-hole', { hole })} ${marks.join('')}`;
  });
  return {
    text: lines(
      `## 📈 ${t('golf-review-title', { score })}`,
      `-# ${t('golf-review-about', { when: relativeTime(endedAt) })}`,
      t(tenths(luck) < 0 ? 'golf-review-unlucky' : 'golf-review-lucky', {
        luck: t.number(Math.abs(luck), 1),
        choices: t.number(cost, 1),
      }),
      ...holes,
      moments.length > 0 && `-# ${t('golf-review-key')}`,
      ...costly.map(
        (moment) =>
          `${moment.rank}. **${signed(t, moment.cost)}** · ${whenOf(t, moment)} · ${said(viewer, moment, moment.played)}`,
      ),
      costly.length > 0
        ? `-# ${t('review-try-or-show')}`
        : moments.length > 0 && t('golf-review-flawless'),
    ),
    pictures:
      costly.length > 0
        ? [
            sideBySide(
              viewer,
              costly.map((moment) => [moment, 'played']),
            ),
          ]
        : [],
    rows: [
      costly.map(({ rank }) => tryButton(viewer, rank)),
      costly.map(({ rank }) => ({
        id: pageId(viewer, rank),
        label: t('review-show', { rank }),
        style: 'primary',
      })),
    ],
  };
}

export function answerScreen(viewer: Own, moment: Costly, count: number): Screen {
  const { t } = viewer;
  return {
    text: lines(
      `-# ${whenOf(t, moment)}`,
      t('golf-review-played', { move: said(viewer, moment, moment.played) }),
      t('golf-review-better', { move: said(viewer, moment, moment.best) }),
      explainReason(t, moment.view, moment.reason),
      `-# ${t('golf-review-worth', { cost: t.number(moment.cost, 1) })}`,
    ),
    pictures: [
      sideBySide(viewer, [
        [moment, 'played'],
        [moment, 'best'],
      ]),
    ],
    rows: [onward(viewer, moment, count)],
  };
}

/** `tried` is a value of the menu, in which the choices stand in no telling order. */
export function secondTry(
  viewer: Own,
  moment: Costly,
  count: number,
  options: readonly Option[],
  tried: string | undefined,
): Screen {
  const { t, seats } = viewer;
  const listed = options
    .map((option) => ({
      ...option,
      value: Object.values(option.move).join('.'),
      label: briefMove(t, moment.view, option.move, seats.map(plainName)),
    }))
    .sort((a, b) => a.label.localeCompare(b.label, t.locale));
  const chosen = listed.find(({ value }) => value === tried);
  const cards = (moment.view.hand?.cards ?? []).map((card) => cardName(t, card));
  return {
    text: lines(
      `-# ${whenOf(t, moment)}`,
      t('golf-review-played', { move: said(viewer, moment, moment.played) }),
      chosen ? `**${defuse(chosen.label)}**` : t('golf-try-task'),
      chosen && verdictOn(t, chosen.cost, moment.cost),
      cards.length > 0 && `-# ${t('golf-replay-held', { cards: t.list(cards) })}`,
    ),
    pictures: [pictureOf(viewer, drawn(moment, chosen?.move ?? moment.played))],
    rows: [
      {
        id: pageId(viewer, moment.rank, TRY),
        placeholder: t('golf-try-choose'),
        options: listed.map(({ value, label }) => ({ value, label })),
      },
      [
        { id: pageId(viewer, moment.rank), label: t('review-show-answer') },
        ...onward(viewer, moment, count),
      ],
    ],
  };
}

function markFor(cost: number): string {
  return cost < NEAR_TIE ? '🟩' : cost < 0.5 ? '🟨' : '🟥';
}

function whenOf(t: Translate, { hole, shot }: Decision): string {
  return t('golf-replay-shot', { hole, shot });
}

function said({ t, seats }: Own, { view }: Costly, move: Move): string {
  return briefMove(t, view, move, seats.map(showName));
}

/** A swing with where it may end. Any other choice is shown by the moment in which it was made. */
function drawn({ view }: Costly, move: Move): Moment {
  const { club, direction } = move.kind === 'aim' ? move : {};
  if (club && direction) return aimedMoment(view, view.active, { club, direction });
  return { ...presentMoment(view, null), story: view.phase.kind === 'aim' ? null : view.story };
}

/** The player's choices next to each other or, for one moment, theirs next to the expert's. */
function sideBySide(
  viewer: Own,
  shown: readonly (readonly [Costly, 'played' | 'best'])[],
): Picture {
  const { t, seats } = viewer;
  const sides = shown.map(([moment, whose]): Side => {
    const move = briefMove(t, moment.view, moment[whose], seats.map(drawableName));
    const title =
      whose === 'best'
        ? t('golf-picture-better')
        : `${moment.rank}. ${t('golf-hole', { hole: moment.hole })}`;
    return {
      title,
      note: whose === 'best' ? '' : signed(t, moment.cost),
      caption: move,
      moment: drawn(moment, moment[whose]),
    };
  });
  return {
    name: 'review',
    alt: sides.map(({ title, caption }) => `${title}: ${caption}.`).join(' '),
    key: JSON.stringify(sides),
    scene: () =>
      sidesScene(
        sides,
        shown.some(([, whose]) => whose === 'best'),
      ),
  };
}

function pageId({ gameId }: Own, rank: number, ...rest: readonly string[]): string {
  return makeCustomId('review', gameId, rank, ...rest);
}

function tryButton(viewer: Own, rank: number): Button {
  return {
    id: pageId(viewer, rank, TRY),
    label: viewer.t('review-try', { rank }),
    style: 'success',
  };
}

function onward(viewer: Own, { rank }: Costly, count: number): Button[] {
  const summary = { id: pageId(viewer, 0), label: viewer.t('golf-review-summary'), emoji: '📈' };
  return rank < count ? [summary, tryButton(viewer, rank + 1)] : [summary];
}
