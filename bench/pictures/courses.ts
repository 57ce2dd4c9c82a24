import { range } from '../../src/engine/lists.js';
import { GOLF, picturesOf } from './games.js';
import type { Subject } from './subject.js';

export function courseSubjects(): Subject[] {
  const earlier = range(20).flatMap((game) => picturesOf(GOLF, `earlier ${game}`, 30));
  const holes = range(12).map((game) => picturesOf(GOLF, `hole ${game}`, 25));
  return [
    {
      name: 'Course, move after move',
      before: [...earlier, ...holes.flatMap((pictures) => pictures.slice(0, 1))],
      measured: holes.flatMap((pictures) => pictures.slice(1)),
    },
    {
      name: 'Course, first of a hole',
      before: earlier,
      measured: range(100).flatMap((game) => picturesOf(GOLF, `new hole ${game}`, 1)),
    },
  ];
}
