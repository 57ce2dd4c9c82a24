import type { Scene } from '../../src/drawing/scene.js';
import { choose, seededDice } from '../../src/game/dice.js';
import { itemAt, range } from '../../src/game/lists.js';
import { applyEntry, firstState } from '../../src/game/log.js';
import { golfEngine } from '../../src/golf/engine.js';
import { golfPresentation } from '../../src/golf/presentation.js';
import { legalMoves } from '../../src/golf/rules/legal-moves.js';
import { occupant, type Subject } from './subject.js';

const OPTIONS = { holes: 3, course: 'random' } as const;

export function courseSubjects(): Subject[] {
  const earlier = range(6).flatMap((game) => tableCourses(`earlier ${game}`, 30));
  const holes = range(3).map((game) => tableCourses(`hole ${game}`, 20));
  return [
    {
      name: 'Course, move after move',
      before: [...earlier, ...holes.flatMap((scenes) => scenes.slice(0, 10))],
      measured: holes.flatMap((scenes) => scenes.slice(10)),
    },
    {
      name: 'Course, first of a hole',
      before: earlier,
      measured: range(8).flatMap((game) => tableCourses(`new hole ${game}`, 1)),
    },
  ];
}

/** The first `count` different pictures on the table of three golfers who play at random. */
export function tableCourses(seed: string, count: number): Scene[] {
  const whim = seededDice(seed, 'players');
  const seats = range(3).map(() => occupant(whim));
  const scenes = new Map<string, Scene>();
  let state = firstState(golfEngine, { seed, options: OPTIONS, seats: seats.length });
  for (let index = 0; scenes.size < count; index++) {
    const view = golfEngine.view(state, null);
    const sitting = { gameId: seed, seat: null, view, seats, pressId: () => '' };
    const picture = itemAt(golfPresentation.table(sitting).pictures ?? [], 0);
    scenes.set(picture.key, picture.scene());

    const moves = legalMoves(golfEngine.view(state, view.active)).filter(
      ({ kind }) => kind !== 'waiting',
    );
    const roll = moves.find((move) => move.kind === 'roll' && !move.all);
    const entry = { kind: 'move', seat: view.active, move: roll ?? choose(moves, whim) } as const;
    const ruling = applyEntry(golfEngine, state, entry, { seed, index });
    if (!ruling.ok) throw new Error(`A legal move is refused: ${JSON.stringify(ruling.refusal)}`);
    state = ruling.value;
  }
  return [...scenes.values()];
}
