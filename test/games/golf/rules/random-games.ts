import fc from 'fast-check';
import { choose, type Dice, seededDice } from '../../../../src/engine/dice.js';
import { cheapest, range } from '../../../../src/engine/lists.js';
import { applyEntry, type Deal, firstState, type LogEntry } from '../../../../src/engine/log.js';
import { type Golf, golfEngine } from '../../../../src/games/golf/engine.js';
import { DIRECTIONS, distance, neighbor } from '../../../../src/games/golf/rules/course/hex.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';
import type { View } from '../../../../src/games/golf/rules/view.js';
import { legalMoves } from './legal-moves.js';

export interface Step {
  readonly before: Game;
  readonly entry: LogEntry<Golf>;
  readonly after: Game;
}

const LONGEST_GAME = 10_000;

export const deals: fc.Arbitrary<Deal<Golf>> = fc.record({
  seed: fc.uuid(),
  seats: fc.integer({ min: 1, max: 5 }),
  options: fc.record({
    holes: fc.constantFrom(null, 1, 2, 2, 9),
    course: fc.constantFrom('designed', 'random'),
  }),
});

/** Listed moves at random, mostly aimed at the green, with a departure now and then. */
export function randomGame(deal: Deal<Golf>): Step[] {
  const random = seededDice(deal.seed, 'whim');
  const steps: Step[] = [];
  let before = firstState(golfEngine, deal);
  while (golfEngine.outcome(before) === null && steps.length < LONGEST_GAME) {
    const entry = randomEntry(before, random);
    const ruling = applyEntry(golfEngine, before, entry, { seed: deal.seed, index: steps.length });
    if (!ruling.ok) throw new Error(JSON.stringify([entry, ruling.refusal]));
    steps.push({ before, entry, after: ruling.value });
    before = ruling.value;
  }
  return steps;
}

function randomEntry(game: Game, random: Dice): LogEntry<Golf> {
  const staying = range(game.players.length).filter((seat) => !game.players[seat].left);
  if (random.pick({ aim: 600, shot: 100 }[game.stage.kind] ?? 25) === 0) {
    return { kind: 'leave', seat: random.pick(2) ? game.active : choose(staying, random) };
  }
  if (random.pick(60) === 0) {
    const move = { kind: 'waiting', on: random.pick(4) > 0 } as const;
    return { kind: 'move', seat: choose(staying, random), move };
  }

  const view = golfEngine.view(game, game.active);
  const best = random.pick(5) > 0 && towardsGreen(view);
  const moves = legalMoves(view).filter((move) =>
    move.kind === 'aim' ? move.club && (!best || move.direction === best) : move.kind !== 'waiting',
  );
  const kind = choose([...new Set(moves.map((move) => move.kind))], random);
  const ofKind = moves.filter((move) => move.kind === kind);
  return { kind: 'move', seat: game.active, move: choose(ofKind, random) };
}

function towardsGreen({ phase, hole: { green } }: View) {
  if (phase.kind !== 'aim' || green === null) return null;
  return cheapest(DIRECTIONS, (direction) => distance(neighbor(phase.from, direction), green));
}
