import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { type Deal, replay } from '../../../../src/engine/log.js';
import { type America, americaEngine } from '../../../../src/games/america/engine.js';
import { plainResolutions } from '../../../../src/games/america/rules/choices.js';
import { DIE_COLORS, drawRolls } from '../../../../src/games/america/rules/dice.js';
import { type Game, outcome, play, setUp } from '../../../../src/games/america/rules/game.js';
import type { Move, Resolution, Write } from '../../../../src/games/america/rules/moves.js';
import type { Sheet } from '../../../../src/games/america/rules/sheet.js';
import { viewOf } from '../../../../src/games/america/rules/view.js';
import { legalMoves } from './legal-moves.js';
import { hand, makeMove, OPTIONS, parseMove, sheetOf, USA } from './notation.js';
import { deals, handsOf, randomGame, type Step } from './random-games.js';
import { offenders, referee } from './referee.js';

function inEveryGame(numRuns: number, check: (steps: Step[], deal: Deal<America>) => void): void {
  const property = fc.property(deals, (deal) => check(randomGame(deal), deal));
  // A smaller seed is no smaller a game, so there is nothing to shrink.
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

const isResolution = (move: Move): move is Resolution => 'die' in move;
const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test('no sequence of moves breaks the neighbor rule', () => {
  inEveryGame(40, (steps) => {
    expect(steps.flatMap(({ after, entry }) => offenders(sheetOf(after, entry.seat)))).toEqual([]);
  });
});

test('no sequence of moves overspends a power, and what is spent is what was used', () => {
  inEveryGame(40, (steps, { seats, options }) => {
    for (const seat of range(seats)) {
      const kept: Resolution[] = [];
      for (const { entry } of steps) {
        if (entry.seat !== seat || entry.kind !== 'move') continue;
        if (entry.move.kind === 'undo') kept.pop();
        if (isResolution(entry.move)) kept.push(entry.move);
      }
      const writes = kept.filter((move) => move.kind === 'write');
      const extras = options.powers === 'all' ? 3 : 0;
      const { powers } = sheetOf(steps[steps.length - 1].after, seat);

      expect(powers).toEqual({
        colorChange: 3 - writes.filter(leavesRegion).length,
        guard: extras - writes.flatMap(({ copies }) => copies.filter(({ guard }) => guard)).length,
        dupe: extras - writes.filter(({ copies }) => copies.length === 2).length,
      });
      expect(Math.min(...Object.values(powers))).toBeGreaterThanOrEqual(0);
    }
  });
});

test('a legal move always exists: someone is awaited, and can go on without a power', () => {
  inEveryGame(25, (steps) => {
    for (const { before } of steps) {
      const awaited = handsOf(before).filter(({ finishedRoll }) => !finishedRoll);
      expect(awaited).not.toHaveLength(0);
      for (const { seat, open, sheet } of awaited) {
        const moves: Move[] = open.map((die) => plainResolutions(USA, sheet, die)[0]);
        if (open.length === 0) moves.push({ kind: 'done' });
        expect(moves.filter((move) => !play(before, seat, move).ok)).toEqual([]);
      }
    }
  });
});

test('every listed move is accepted and every other refused, just as the rulebook says', () => {
  inEveryGame(10, (steps, deal) => {
    const random = seededDice(deal.seed, 'positions');
    for (const { before: game, entry } of range(3).map(() => choose(steps, random))) {
      const { seat } = entry;
      const { sheet, open } = hand(game, seat);
      const listed = legalMoves(viewOf(game, seat)).map(makeMove);
      const accepted = new Set<string>();
      const misjudged: Move[] = [];
      for (const move of everyMove(game, sheet)) {
        const ruling = play(game, seat, move);
        if (ruling.ok) accepted.add(makeMove(withoutIdleColorChange(move)));
        if (!isResolution(move)) continue;
        const die = open.find(({ color }) => color === move.die);
        const expected = die && referee(sheet, die, move);
        // The last move of the game also crosses what is empty.
        const agreed = ruling.ok
          ? expected &&
            (ruling.value.over || isDeepStrictEqual(sheetOf(ruling.value, seat), expected))
          : !expected;
        if (!agreed) misjudged.push(move);
      }

      expect(misjudged).toEqual([]);
      expect(listed.sort()).toEqual([...accepted].sort());
    }
  });
});

test('replay gives the state, also from a log that was stored as JSON', () => {
  inEveryGame(25, (steps, deal) => {
    const log = throughJson(steps.map(({ entry }) => entry));

    for (const length of [1, log.length >> 1, log.length]) {
      const stored = throughJson(steps[length - 1].after);
      expect(replay(americaEngine, deal, log.slice(0, length))).toEqual(stored);
    }
  });
});

test('a move leaves the state it was given alone', () => {
  inEveryGame(5, (steps, deal) => {
    for (const { before, entry, after } of steps) {
      const game = throughJson(before);
      const dice = seededDice(deal.seed, 0);
      const next =
        entry.kind === 'move'
          ? americaEngine.play(game, entry.seat, entry.move, dice)
          : { ok: true, value: americaEngine.leave(game, entry.seat, dice) };

      expect(next).toEqual({ ok: true, value: after });
      expect(JSON.stringify(game)).toBe(JSON.stringify(before));
    }
  });
});

test('the dice do not depend on how anyone plays', () => {
  inEveryGame(10, (steps) => {
    expect(steps[steps.length - 1].after.rolls).toEqual(steps[0].before.rolls);
  });
});

test('a view holds no coming dice', () => {
  const otherRolls = drawRolls(seededDice('another future', 0));

  inEveryGame(10, (steps) => {
    for (const { after: game, entry } of steps) {
      const rolls = game.rolls.map((roll, n) => (n > game.roll ? otherRolls[n] : roll));
      for (const seat of [null, entry.seat]) {
        expect(viewOf({ ...game, rolls }, seat)).toEqual(viewOf(game, seat));
      }
    }
  });
});

test("a view holds nothing of another's moves in this roll, but whether they have finished", () => {
  const seen = (game: Game, seat: number | null) => {
    const view = viewOf(game, seat);
    return { ...view, players: view.players.map(({ finishedRoll: _, ...rest }) => rest) };
  };

  inEveryGame(10, (steps, { seats }) => {
    for (const { before, entry, after } of steps) {
      if (entry.kind === 'leave' || after.over || after.roll !== before.roll) continue;
      for (const seat of [null, ...range(seats)].filter((other) => other !== entry.seat)) {
        expect(seen(after, seat)).toEqual(seen(before, seat));
      }
    }
  });
});

test('random legal play without powers averages 19.4 crosses over 2,000 games', () => {
  const scores = range(2_000).map((n) => {
    const random = seededDice('random play', `player ${n}`);
    let game = setUp(OPTIONS, 1, seededDice('random play', n));
    while (!game.over) {
      const { open, sheet } = hand(game);
      const ruling = play(
        game,
        0,
        choose(plainResolutions(USA, sheet, choose(open, random)), random),
      );
      if (!ruling.ok) throw new Error(JSON.stringify(ruling.refusal));
      game = ruling.value;
    }
    return outcome(game)?.finishes[0].score ?? Number.NaN;
  });

  expect(Math.abs(sum(scores) / scores.length - 19.4)).toBeLessThan(0.3);
});

function leavesRegion({ die, copies }: Write): boolean {
  return die !== 'wild' && copies.some(({ area }) => USA.areaById.get(area)?.color !== die);
}

function withoutIdleColorChange(move: Move): Move {
  return move.kind === 'write' ? { ...move, colorChange: leavesRegion(move) } : move;
}

/** Legal or not. To save time, dupes are of the rolled dice, and one filled state stands for all. */
function* everyMove(game: Game, { marks }: Sheet): Generator<Move> {
  yield* ['undo', 'done', 'confirm on', 'confirm off'].map(parseMove);
  const copies = USA.areas.flatMap(({ id }) => [false, true].map((guard) => ({ area: id, guard })));
  const [filled] = Object.keys(marks);
  const seconds = copies.filter(({ area }) => area === filled || !marks[area]);
  for (const die of DIE_COLORS) {
    const rolled = game.rolls[game.roll].some(({ color }) => color === die);
    yield { kind: 'skip', die };
    for (const { id } of USA.areas) yield { kind: 'cross', die, area: id };
    for (const colorChange of [false, true]) {
      for (const first of copies) {
        yield { kind: 'write', die, copies: [first], colorChange };
        for (const second of rolled && seconds.includes(first) ? seconds : []) {
          yield { kind: 'write', die, copies: [first, second], colorChange };
        }
      }
    }
  }
}
