import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { bestPlan, expectedCrosses } from '../computer/expert.js';
import { mapOf } from '../maps/maps.js';
import type { DieColor } from '../rules/dice.js';
import { bagAfter, type Roll } from '../rules/dice.js';
import type { Game } from '../rules/game.js';
import type { Resolution } from '../rules/moves.js';
import { countCrosses, crossOutEmpty, type Sheet } from '../rules/sheet.js';
import { viewOf } from '../rules/view.js';
import { aloneAt, sheetAfter } from './history.js';

export interface Play {
  readonly resolutions: readonly Resolution[];
  readonly sheet: Sheet;
  /** Final crosses, if the expert took over from here. */
  readonly expected: number;
}

export interface JudgedRoll {
  /** Counted from 1. */
  readonly roll: number;
  readonly dice: Roll;
  readonly bag: readonly DieColor[];
  readonly own: Play;
  readonly best: Play;
  /** What the choice added to the expected crosses. Whatever else changed them was the dice. */
  readonly cost: number;
}

export interface Analysis {
  /** The crosses expected before any die was drawn. */
  readonly start: number;
  readonly rolls: readonly JudgedRoll[];
  readonly expertScore: number;
}

type Resolutions = readonly (readonly Resolution[])[];

export function* analyse(game: Game, played: Resolutions): Thought<Analysis> {
  const rolls = yield* judgeRolls(game, played);
  const blank = sheetAfter(aloneAt(game, 0), []);
  let experts = blank;
  for (const roll of game.rolls.keys())
    experts = (yield* bestPlay(aloneAt(game, roll, experts))).sheet;
  return {
    start: expectedCrosses(game.options, blank, 0, []),
    rolls,
    expertScore: countCrosses(crossOutEmpty(mapOf(game.options), experts)),
  };
}

export function* judgeRolls(game: Game, played: Resolutions): Thought<JudgedRoll[]> {
  const rolls: JudgedRoll[] = [];
  for (const [roll, own] of played.entries())
    rolls.push(yield* judge(aloneAt(game, roll, rolls.at(-1)?.own.sheet), own));
  return rolls;
}

/** One roll, counted from 1, without the work of the others. */
export function judgeRoll(game: Game, played: Resolutions, roll: number): Thought<JudgedRoll> {
  return judge(asRolled(game, played, roll), itemAt(played, roll - 1));
}

/** A game for one, as this roll found the player. */
export function asRolled(game: Game, played: Resolutions, roll: number): Game {
  let sheet: Sheet | undefined;
  for (const [index, own] of played.slice(0, roll - 1).entries())
    sheet = sheetAfter(aloneAt(game, index, sheet), own);
  return aloneAt(game, roll - 1, sheet);
}

function* judge(alone: Game, resolutions: readonly Resolution[]): Thought<JudgedRoll> {
  const own = playOf(alone, resolutions);
  const best = yield* bestPlay(alone);
  const dice = itemAt(alone.rolls, alone.roll);
  const roll = alone.roll + 1;
  const bag = bagAfter(alone.rolls.slice(0, roll));
  return { roll, dice, bag, own, best, cost: Math.max(0, own.expected - best.expected) };
}

function* bestPlay(alone: Game): Thought<Play> {
  const view = viewOf(alone, 0);
  yield;
  return playOf(alone, view.hand?.open.length ? (yield* bestPlan(view)).resolutions : []);
}

export function playOf(alone: Game, resolutions: readonly Resolution[]): Play {
  const sheet = sheetAfter(alone, resolutions);
  const done = alone.roll + 1;
  const bag = bagAfter(alone.rolls.slice(0, done));
  return { resolutions, sheet, expected: expectedCrosses(alone.options, sheet, done, bag) };
}
