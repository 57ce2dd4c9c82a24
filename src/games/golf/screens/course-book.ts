import { drawableText } from '../../../drawing/names.js';
import { chunks, itemAt, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { defuse, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import { bareHoleScene } from '../pictures/course.js';
import { endedMoment } from '../pictures/moment.js';
import { distance } from '../rules/course/hex.js';
import type { Hole } from '../rules/course/hole.js';
import { parOf, TEE } from '../rules/course/hole.js';
import type { View } from '../rules/view.js';
import { describeScore, tileName } from './words.js';

const LISTED = 15;

export interface Course {
  readonly id: string;
  /** A server's own has one. Ours are named in each language. */
  readonly name?: string;
  readonly holes: readonly Hole[];
}

export interface BookEntry extends Course {
  readonly record: { readonly name: string; readonly score: number } | undefined;
}

export function courseName(t: Translate, { id, name }: Pick<Course, 'id' | 'name'>): string {
  return name ?? t.optional(`golf-course-${id}`) ?? id;
}

/** For the hole that has just ended, unless it is in the book already. */
export function saveHoleButtons({ t, view, gameId, inServer }: Viewer<Golf>): Button[] {
  if (!inServer || view.options.named || endedMoment(view) === null) return [];
  return [
    {
      id: makeCustomId('course', 'keep', gameId, view.scorecard.length),
      label: t('course-save-hole'),
      emoji: '📌',
    },
  ];
}

export function bookScreen(t: Translate, courses: readonly BookEntry[], wanted: number): Screen {
  const pages = chunks(courses, LISTED);
  const page = Math.min(wanted, pages.length - 1);
  const shown = itemAt(pages, page);
  const turn = (name: 'previous' | 'next', to: number): Button[] =>
    pages[to]
      ? [{ id: makeCustomId('course', 'list', '', to), label: t(`leaderboard-${name}`) }]
      : [];
  return {
    text: lines(
      ...shown.map((course) =>
        lines(heading(t, course), course.record && `-# ${describeRecord(t, course)}`),
      ),
      `-# ${t('course-how-to-add')}`,
    ),
    rows: [
      {
        id: makeCustomId('course', 'show'),
        placeholder: t('course-look-at'),
        options: shown.map((course) => ({ value: course.id, label: courseName(t, course) })),
      },
      [...turn('previous', page - 1), ...turn('next', page + 1)],
    ],
  };
}

/** One hole at a time. `designers` are by hole. */
export function courseScreen(
  t: Translate,
  course: BookEntry,
  designers: ReadonlyMap<number, string>,
  wanted: number,
  play: Button,
): Screen {
  const index = Math.min(wanted, course.holes.length - 1);
  const [hole, designer] = [itemAt(course.holes, index), designers.get(index)];
  const note = `${t('golf-hole-of', { hole: index + 1, holes: course.holes.length })} · ${t('golf-picture-par', { par: parOf(hole) })}`;
  const title = drawableText(courseName(t, course));
  const turn = (name: 'previous' | 'next', to: number): Button[] =>
    course.holes[to]
      ? [{ id: makeCustomId('course', 'show', course.id, to), label: t(`leaderboard-${name}`) }]
      : [];
  const tiles = t.list(hole.tiles.map(({ id }) => tileName(t, id)));
  return {
    text: lines(
      heading(t, course),
      course.name === undefined && t.optional(`golf-course-${course.id}-character`),
      describeRecord(t, course),
      designer &&
        `-# ${t('course-designed-by', { hole: index + 1, name: showName({ name: designer, username: '' }) })}`,
    ),
    pictures: [
      {
        name: 'course',
        alt: t('course-alt', { hole: note, tiles, distance: distance(TEE, hole.green ?? TEE) }),
        key: JSON.stringify([t.locale, title, note, hole]),
        scene: () => bareHoleScene(t, hole, title, note),
      },
    ],
    rows: [[...turn('previous', index - 1), ...turn('next', index + 1), play]],
  };
}

function heading(t: Translate, course: Course): string {
  const size = t('course-size', { count: course.holes.length, par: sum(course.holes.map(parOf)) });
  return `**${defuse(courseName(t, course))}** · ${size}`;
}

function describeRecord(t: Translate, { record }: BookEntry): string {
  return record
    ? `🏆 ${t('course-record', { name: showName({ name: record.name, username: '' }), score: describeScore(t, record.score, 1) })}`
    : t('course-no-record');
}

export function titleOf(t: Translate, { named }: View['options']): string {
  return named ? `${t('golf-name')} · ${courseName(t, named)}` : t('golf-name');
}
