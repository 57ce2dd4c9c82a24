import type { Seat } from '../../../../engine/engine.js';
import { itemAt } from '../../../../engine/lists.js';
import type { Ruling } from '../../../../engine/ruling.js';
import { accept, refuse } from '../../../../engine/ruling.js';
import { isLastRound } from '../match/rounds.js';
import type { Move, NextShot, Refusal } from '../moves.js';
import type { Game, Player } from '../state.js';
import { activePlayer, lieOf, seatsFrom, withPlayer } from '../state.js';
import { canSwing, ignoredBy } from './flight.js';

/** Whether the seat is waiting for a turn that is still to come on this hole. */
export function mayPlan(game: Game, seat: Seat): boolean {
  const { left, ball } = itemAt(game.players, seat);
  const underWay = game.stage.kind === 'aim' || game.stage.kind === 'shot';
  if (!underWay || left || seat === game.active || ball.arrived !== null) return false;
  const order = seatsFrom(game, game.designer);
  return !isLastRound(game) || order.indexOf(seat) > order.indexOf(game.active);
}

export function planShot(
  game: Game,
  seat: Seat,
  { club, direction, ready }: NextShot,
): Ruling<Game, Refusal> {
  if (!mayPlan(game, seat)) return refuse({ reason: 'nothingToPlan' });
  const { ball, golfer } = itemAt(game.players, seat);
  if (!canSwing(game.hole, lieOf(ball), club, ignoredBy(golfer)))
    return refuse({ reason: 'putterInSand' });
  return accept(
    withPlayer(withoutPlan(game, seat), seat, { nextShot: { club, direction, ready } }),
  );
}

export function withoutPlan(game: Game, seat: Seat): Game {
  const { nextShot, dropped, ...player } = itemAt(game.players, seat);
  return nextShot || dropped ? { ...game, players: game.players.with(seat, player) } : game;
}

/** Drops each plan that a change has overtaken, and aims the one whose turn has come. */
export function followPlans(before: Game, after: Game): Game {
  const game = after.players.reduce((soFar, { nextShot }, seat) => {
    const dropped = nextShot && reasonToDrop(before, after, seat);
    if (!dropped) return soFar;
    return withPlayer(withoutPlan(soFar, seat), seat, nextShot.ready ? { dropped } : {});
  }, after);
  const { nextShot } = activePlayer(game);
  if (game.stage.kind !== 'aim' || nextShot === undefined) return game;
  return { ...game, stage: { ...game.stage, club: nextShot.club, direction: nextShot.direction } };
}

export function reasonToDrop(before: Game, after: Game, seat: Seat): Player['dropped'] {
  const changed = (read: (game: Game) => unknown): boolean =>
    JSON.stringify(read(before)) !== JSON.stringify(read(after));
  if (changed(({ scorecard }) => scorecard.length)) return 'holeOver';
  if (changed(({ players }) => players[seat]?.ball.at)) return 'pushed';
  if (changed(({ players }) => players.map(({ left }) => left))) return 'departure';
  if (changed(({ players }) => players.map(({ ball }) => ball.arrived))) return 'arrival';
  return undefined;
}

/** The move that the seat has asked to have made for it, once its turn has come. */
export function plannedMove(game: Game, seat: Seat): Move | undefined {
  const isDue = seat === game.active && game.stage.kind === 'aim';
  return isDue && activePlayer(game).nextShot?.ready ? { kind: 'roll', all: true } : undefined;
}
