import { type Dice, shuffle } from '../../../../engine/dice.js';
import type { Seat } from '../../../../engine/engine.js';
import { itemAt } from '../../../../engine/lists.js';
import { deal } from '../cards/deck.js';
import type { Hole } from '../course/hole.js';
import { surpriseHole } from '../course/surprise.js';
import { TILES } from '../course/tiles.js';
import { diceFor } from '../luck.js';
import { ignoredBy } from '../shot/flight.js';
import type { Story } from '../shot/story.js';
import { type Game, NEW_BALL, seatsFrom } from '../state.js';
import { scoreHole } from './scoring.js';

export const MAX_ROUNDS = 15;
export const BARE_HOLE: Hole = { tiles: [], green: null };

const TILES_OFFERED = 5;

export function startHole(before: Game, designer: Seat, given: Dice): Game {
  const dice = diceFor(before, given, 'hole', before.holeNumber);
  const offered = offerTiles(dice);
  const cleared: Game = {
    ...before,
    holeNumber: before.holeNumber + 1,
    round: 1,
    hole: BARE_HOLE,
    designer,
    active: designer,
    stage: { kind: 'tiles', offered, preview: null },
    players: before.players.map((player) => ({ ...player, powerUsed: false, ball: NEW_BALL })),
    story: null,
  };
  const game = deal(cleared, dice);
  const laidOut = game.options.layout?.[before.holeNumber];
  if (laidOut) return teeOff(game, laidOut);
  if (game.options.course === 'designed') return game;
  return teeOff(game, surpriseHole(BARE_HOLE, offered, dice));
}

export function randomHole(dice: Dice): Hole {
  return surpriseHole(BARE_HOLE, offerTiles(dice), dice);
}

function offerTiles(dice: Dice): string[] {
  return shuffle([...TILES.keys()], dice).slice(0, TILES_OFFERED);
}

export function teeOff(game: Game, hole: Hole): Game {
  return startTurn({ ...game, hole }, game.designer);
}

export function endTurn(before: Game, story: Story | null, dice: Dice): Game {
  const game = { ...before, story };
  const order = seatsFrom(game, game.designer);
  const stillOut = (seat: Seat) => {
    const { left, ball } = itemAt(game.players, seat);
    return !left && ball.arrived === null;
  };
  const next = order.slice(order.indexOf(game.active) + 1).find(stillOut);
  if (next !== undefined) return startTurn(game, next);
  if (isLastRound(game)) return endHole(game, dice);
  return startTurn({ ...game, round: game.round + 1 }, itemAt(order.filter(stillOut), 0));
}

export function isLastRound({ round, players }: Game): boolean {
  return round === MAX_ROUNDS || players.some(({ ball }) => ball.arrived !== null);
}

export function nextDesigner(game: Game): Seat {
  const staying = (seat: Seat) => !itemAt(game.players, seat).left;
  return itemAt(seatsFrom(game, game.designer + 1).filter(staying), 0);
}

function startTurn(game: Game, active: Seat): Game {
  const ignores = ignoredBy(itemAt(game.players, active).golfer);
  return {
    ...game,
    active,
    stage: { kind: 'aim', direction: null, club: null, ignores, events: [] },
  };
}

function endHole(game: Game, dice: Dice): Game {
  const scored: Game = {
    ...game,
    scorecard: [...game.scorecard, scoreHole(game)],
    justEnded: { hole: game.hole, story: game.story },
  };
  if (game.holeNumber === game.holes) return { ...scored, stage: { kind: 'over' } };
  return startHole(scored, nextDesigner(game), dice);
}
