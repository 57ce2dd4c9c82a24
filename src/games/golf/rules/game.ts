import { type Dice, shuffle } from '../../../engine/dice.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import { GOLFERS, type Golfer } from './cards/cards.js';
import { FULL_DECK } from './cards/deck.js';
import { legalPlays } from './cards/plays.js';
import { design } from './course/design.js';
import { drawLuck } from './luck.js';
import { withdraw } from './match/leaving.js';
import { BARE_HOLE, startHole } from './match/rounds.js';
import type { Move, Refusal } from './moves.js';
import { RULES_VERSION } from './shot/clubs.js';
import { followPlans, planShot, reasonToDrop, withoutPlan } from './shot/next-shot.js';
import { acceptOutcome, aim, roll, steer, useCard } from './shot/turn.js';
import { type Game, NEW_BALL, type Options, type Player, withPlayer } from './state.js';

export const MAX_HOLES = 18;

export function usualHoles(seats: number): number {
  if (seats === 1) return 3;
  return seats === 2 ? 4 : seats;
}

export function setUp(
  options: Options,
  seats: number,
  dice: Dice,
  rulesVersion = RULES_VERSION,
): Game {
  const holes = options.holes ?? usualHoles(seats);
  if (!Number.isInteger(holes) || holes < 1 || holes > MAX_HOLES) {
    throw new RangeError(`A game cannot have ${holes} holes`);
  }
  const game: Game = {
    rulesVersion,
    options,
    holes,
    holeNumber: 0,
    round: 1,
    hole: BARE_HOLE,
    designer: 0,
    active: 0,
    stage: { kind: 'over' },
    players: shuffle(GOLFERS, dice).slice(0, seats).map(newPlayer),
    deck: FULL_DECK,
    discards: [],
    story: null,
    scorecard: [],
    justEnded: null,
    ...(options.sameLuck && { luck: drawLuck(dice) }),
  };
  return startHole(game, 0, dice);
}

export function play(game: Game, seat: Seat, move: Move, dice: Dice): Ruling<Game, Refusal> {
  const player = game.players[seat];
  if (game.stage.kind === 'over' || player === undefined || player.left) {
    return refuse({ reason: 'notPlaying' });
  }
  const ruling = judge(game, seat, move, dice);
  return ruling.ok ? accept(raiseSteps(game, followPlans(game, ruling.value), seat)) : ruling;
}

function judge(game: Game, seat: Seat, move: Move, dice: Dice): Ruling<Game, Refusal> {
  if (move.kind === 'waiting') return accept(setWaiting(game, seat, move.on, dice));
  if (move.kind === 'plan') return planShot(game, seat, move);
  if (seat !== game.active) return refuse({ reason: 'notYourTurn', waitingFor: game.active });
  return act({ ...withoutPlan(game, seat), justEnded: null }, move, dice);
}

export function leave(game: Game, seat: Seat, dice: Dice): Game {
  if (game.stage.kind === 'over' || itemAt(game.players, seat).left) return game;
  return raiseSteps(game, followPlans(game, withdraw(game, seat, dice)), seat);
}

function act(
  game: Game,
  move: Exclude<Move, { kind: 'waiting' | 'plan' }>,
  dice: Dice,
): Ruling<Game, Refusal> {
  switch (move.kind) {
    case 'aim':
      return aim(game, move);
    case 'roll': {
      const aimed = move.swing ? aim(game, move.swing) : accept(game);
      return aimed.ok ? roll(aimed.value, move.all, dice) : aimed;
    }
    case 'steer':
      return steer(game, move.side, dice);
    case 'accept':
      return acceptOutcome(game, dice);
    case 'card':
      return useCard(game, move, dice);
    default:
      return design(game, move, dice);
  }
}

function setWaiting(before: Game, seat: Seat, waiting: boolean, dice: Dice): Game {
  const game = withPlayer(before, seat, { waiting });
  if (waiting || seat !== game.active) return game;
  const accepted = acceptOutcome(game, dice);
  return accepted.ok ? accepted.value : game;
}

function newPlayer(golfer: Golfer): Player {
  return {
    golfer,
    powerUsed: false,
    cards: [],
    waiting: true,
    ball: NEW_BALL,
    shotsByClub: {},
    step: 0,
    left: false,
  };
}

/** Raises the step of `mover`, and of everyone else whose buttons the change has outdated. */
export function raiseSteps(before: Game, after: Game, mover: Seat): Game {
  const players = after.players.map((player, seat) =>
    seat === mover || areOutdated(before, after, seat)
      ? { ...player, step: player.step + 1 }
      : player,
  );
  return { ...after, players };
}

function areOutdated(before: Game, after: Game, seat: Seat): boolean {
  // Older games must replay to the steps that their posted buttons carry.
  const plans = after.rulesVersion >= 3 || itemAt(before.players, seat).nextShot !== undefined;
  if (plans && seat !== after.active && reasonToDrop(before, after, seat)) return true;
  return buttonsOf(before, seat) !== buttonsOf(after, seat);
}

function buttonsOf(game: Game, seat: Seat): string {
  const { cards } = itemAt(game.players, seat);
  const hasTurn = seat === game.active && game.stage.kind !== 'over';
  return JSON.stringify([cards, hasTurn && [game.holeNumber, game.round, legalPlays(game)]]);
}
