import { range } from '../../../../src/engine/lists.js';
import { DIRECTIONS, SIDES } from '../../../../src/games/golf/rules/course/hex.js';
import {
  FEWEST_TILES,
  freeSlots,
  greenSpots,
  type Hole,
} from '../../../../src/games/golf/rules/course/hole.js';
import type { Move } from '../../../../src/games/golf/rules/moves.js';
import { CLUBS } from '../../../../src/games/golf/rules/shot/clubs.js';
import { canSwing } from '../../../../src/games/golf/rules/shot/flight.js';
import type { Phase, View } from '../../../../src/games/golf/rules/view.js';

const ROLLS: readonly Move[] = [
  { kind: 'roll', all: false },
  { kind: 'roll', all: true },
];

/** For the player whose view this is. */
export function legalMoves({ hand, active, hole, phase }: View): Move[] {
  if (hand === null || phase.kind === 'over') return [];
  const own = hand.seat === active ? phaseMoves(hole, phase) : [];
  return [...own, ...hand.plays, { kind: 'waiting', on: !hand.waiting }];
}

function phaseMoves(hole: Hole, phase: Exclude<Phase, { kind: 'over' }>): readonly Move[] {
  switch (phase.kind) {
    case 'tiles':
      return [...tileMoves(hole, phase), ...finishingMoves(hole)];
    case 'green':
      return finishingMoves(hole);
    case 'aim':
      return [...aims(hole, phase), ...(phase.direction && phase.club ? ROLLS : [])];
    case 'flight':
      return ROLLS;
    case 'curve':
      return SIDES.map((side) => ({ kind: 'steer', side }));
    case 'outcome':
      return [{ kind: 'accept' }];
  }
}

function tileMoves(hole: Hole, { offered, preview }: Extract<Phase, { kind: 'tiles' }>): Move[] {
  const tiles = freeSlots(hole).flatMap((center) =>
    offered.flatMap((id) => range(6).map((rotation) => ({ id, center, rotation }))),
  );
  const moves = tiles.flatMap((tile): Move[] => [
    { kind: 'preview', tile },
    { kind: 'lay', tile },
  ]);
  if (preview) moves.push({ kind: 'preview', tile: null });
  if (hole.tiles.length >= FEWEST_TILES) moves.push({ kind: 'tilesDone' });
  return moves;
}

function finishingMoves(hole: Hole): Move[] {
  const greens = hole.tiles.length >= FEWEST_TILES ? greenSpots(hole) : [];
  const moves = greens.map((hex): Move => ({ kind: 'green', hex }));
  if (hole.tiles.length > 0) moves.push({ kind: 'takeBack' });
  return [...moves, { kind: 'surprise' }];
}

function aims(hole: Hole, { from, ignores }: Extract<Phase, { kind: 'aim' }>): Move[] {
  const clubs = CLUBS.filter((club) => canSwing(hole, from, club, ignores));
  return [
    ...DIRECTIONS.map((direction) => ({ direction })),
    ...clubs.map((club) => ({ club })),
    ...DIRECTIONS.flatMap((direction) => clubs.map((club) => ({ direction, club }))),
  ].map((choice) => ({ kind: 'aim', ...choice }));
}
