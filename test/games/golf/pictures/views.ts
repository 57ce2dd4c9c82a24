import { range } from '../../../../src/engine/lists.js';
import type { Hex } from '../../../../src/games/golf/rules/course/hex.js';
import { type Hole, TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { RULES_VERSION } from '../../../../src/games/golf/rules/shot/clubs.js';
import type { Ball } from '../../../../src/games/golf/rules/state.js';
import type { View } from '../../../../src/games/golf/rules/view.js';

export const NAMES = ['Ann', 'Bartholomew the Great', 'Cy', '𝓓𝓮𝓮', '花子'].map((name, seat) => ({
  name,
  username: `player${seat}`,
}));

export const HOLE: Hole = {
  tiles: [
    { id: 'pond', center: { q: 5, r: -2 }, rotation: 1 },
    { id: 'dogleg', center: { q: 7, r: 1 }, rotation: 2 },
  ],
  green: { q: 8, r: 1 },
};

export function ballAt(at: Hex | null, change: Partial<Ball> = {}): Ball {
  return { at, arrived: null, shots: 1, cubes: 0, ...change };
}

export function viewOf(balls: readonly Ball[], change: Partial<View> = {}): View {
  return {
    rulesVersion: RULES_VERSION,
    designer: 0,
    options: { holes: null, course: 'random' },
    holes: 3,
    holeNumber: 1,
    round: 1,
    hole: HOLE,
    active: 0,
    phase: {
      kind: 'aim',
      from: balls[0]?.at ?? TEE,
      direction: null,
      club: null,
      ignores: { sand: false, triangles: false },
    },
    players: balls.map((ball) => ({
      golfer: 'walker',
      powerUsed: false,
      cardsHeld: 3,
      ball,
      left: false,
    })),
    story: null,
    scorecard: [],
    justEnded: null,
    hand: null,
    powerPlays: [],
    ...change,
  };
}

/** A game of `holes` holes, `played` of them scored. */
export function scoredView(seats: number, holes: number, played = holes): View {
  const scorecard = range(played).map((hole) => ({
    par: 3 + (hole % 3),
    lines: range(seats).map((seat) => {
      const ahead = (seat + hole) % seats;
      const cubes = (seat + 2 * hole) % 5 === 3 ? 1 + (hole % 2) : 0;
      const score = cubes + (seats === 1 ? 1 - (hole % 3) : ahead);
      return { score, ball: ballAt(null, { shots: 4, cubes, arrived: ahead === 0 ? 1 : null }) };
    }),
  }));
  return viewOf(
    range(seats).map(() => ballAt(null)),
    { holes, scorecard },
  );
}
