import fc from 'fast-check';
import { choose, type Dice, seededDice } from '../../../../src/engine/dice.js';
import { applyEntry, type Deal, firstState, type LogEntry } from '../../../../src/engine/log.js';
import { type America, americaEngine } from '../../../../src/games/america/engine.js';
import { plainResolutions } from '../../../../src/games/america/rules/choices.js';
import type { Game } from '../../../../src/games/america/rules/game.js';
import type { Move, Write } from '../../../../src/games/america/rules/moves.js';
import { type Hand, viewOf } from '../../../../src/games/america/rules/view.js';
import { hand, USA } from './notation.js';

export const deals: fc.Arbitrary<Deal<America>> = fc.record({
  seed: fc.noBias(fc.nat()).map(String),
  seats: fc.integer({ min: 1, max: 3 }),
  options: fc.record({
    map: fc.constant('usa'),
    powers: fc.constantFrom('all', 'all', 'color-change'),
    confirm: fc.boolean(),
  }),
});

export interface Step {
  readonly before: Game;
  readonly entry: LogEntry<America>;
  readonly after: Game;
}

/** A whole game by players who try anything, legal or not. Only what was accepted is returned. */
export function randomGame(deal: Deal<America>): Step[] {
  const random = seededDice(deal.seed, 'players');
  const steps: Step[] = [];
  let game = firstState(americaEngine, deal);
  for (let tries = 0; !game.over; tries++) {
    if (tries > 20_000) throw new Error('The game is stuck');
    const seat = random.pick(deal.seats);
    if (game.players[seat].left) continue;
    const entry: LogEntry<America> =
      random.pick(1_000) === 0
        ? { kind: 'leave', seat }
        : { kind: 'move', seat, move: randomMove(hand(game, seat), random) };
    const ruling = applyEntry(americaEngine, game, entry, { ...deal, index: steps.length });
    if (!ruling.ok) continue;
    steps.push({ before: game, entry, after: ruling.value });
    game = ruling.value;
  }
  return steps;
}

export function handsOf(game: Game): Hand[] {
  return game.players.flatMap((_, seat) => viewOf(game, seat).hand ?? []);
}

function randomMove({ open, sheet }: Hand, random: Dice): Move {
  const oneIn = (n: number) => random.pick(n) === 0;
  if (oneIn(10)) return { kind: 'undo' };
  if (oneIn(20)) return { kind: 'confirm', on: oneIn(2) };
  if (open.length === 0 || oneIn(20)) return { kind: 'done' };

  const die = choose(open, random);
  const area = () => choose(USA.areas, random).id;
  if (oneIn(2)) return choose(plainResolutions(USA, sheet, die), random);
  if (oneIn(10)) return { kind: 'skip', die: die.color };
  if (oneIn(10)) return { kind: 'cross', die: die.color, area: area() };
  const copy = () => ({ area: area(), guard: oneIn(3) });
  const copies: Write['copies'] = oneIn(2) ? [copy(), copy()] : [copy()];
  return { kind: 'write', die: die.color, copies, colorChange: oneIn(3) };
}
