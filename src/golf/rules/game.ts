import { type Dice, shuffle } from '../../game/dice.js';
import type { Seat } from '../../game/engine.js';
import { itemAt } from '../../game/lists.js';
import { accept, type Ruling, refuse } from '../../game/ruling.js';
import { GOLFERS, type Golfer } from './cards.js';
import { RULES_VERSION } from './clubs.js';
import { FULL_DECK } from './deck.js';
import { design } from './design.js';
import { withdraw } from './leaving.js';
import type { Move, Refusal } from './moves.js';
import { BARE_HOLE, startHole } from './rounds.js';
import { type Game, NEW_BALL, type Player, withPlayer } from './state.js';
import { raiseSteps } from './steps.js';
import { acceptOutcome, aim, roll, steer, useCard } from './turn.js';
import type { Options } from './view.js';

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
  };
  return startHole(game, 0, dice);
}

export function play(game: Game, seat: Seat, move: Move, dice: Dice): Ruling<Game, Refusal> {
  const player = game.players[seat];
  if (game.stage.kind === 'over' || player === undefined || player.left) {
    return refuse({ reason: 'notPlaying' });
  }
  if (move.kind === 'waiting') {
    return accept(raiseSteps(game, setWaiting(game, seat, move.on, dice), seat));
  }
  if (seat !== game.active) return refuse({ reason: 'notYourTurn', waitingFor: game.active });
  const ruling = act({ ...game, justEnded: null }, move, dice);
  return ruling.ok ? accept(raiseSteps(game, ruling.value, seat)) : ruling;
}

export function leave(game: Game, seat: Seat, dice: Dice): Game {
  if (game.stage.kind === 'over' || itemAt(game.players, seat).left) return game;
  return raiseSteps(game, withdraw(game, seat, dice), seat);
}

function act(
  game: Game,
  move: Exclude<Move, { kind: 'waiting' }>,
  dice: Dice,
): Ruling<Game, Refusal> {
  switch (move.kind) {
    case 'aim':
      return aim(game, move);
    case 'roll':
      return roll(game, move.all, dice);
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
