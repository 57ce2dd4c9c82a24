import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { LogEntry } from '../../../engine/log.js';
import { firstSeats } from '../../../engine/log.js';
import type { Thought } from '../../../engine/thought.js';
import type { America } from '../engine.js';
import { mapOf } from '../maps/maps.js';
import { close, type Game, join, leave, newGame, play } from '../rules/game.js';
import type { Resolution } from '../rules/moves.js';
import { currentSheet, type Player } from '../rules/player.js';
import type { Sheet } from '../rules/sheet.js';

export interface History {
  /** What the player did with each roll that they stayed for, leaving out what they undid. */
  readonly played: readonly (readonly Resolution[])[];
  /** The rolls, counted from 1, in which the clock placed a die for them. */
  readonly byClock: readonly number[];
}

export function* historyOf(
  finished: Game,
  log: readonly LogEntry<America>[],
  seat: Seat,
): Thought<History> {
  const kept = finished.rolls.map((): readonly Resolution[] => []);
  const byClock = new Set<number>();
  let game = newGame(finished.options, firstSeats(finished.players.length, log), finished.rolls);
  const ownRoll = (): number => game.players[seat]?.roll ?? game.roll;
  for (const entry of log) {
    if (entry.kind === 'leave' && entry.seat === seat)
      return { played: kept.slice(0, ownRoll()), byClock: [...byClock] };
    if (entry.kind === 'move' && entry.seat === seat) {
      const { move } = entry;
      const roll = ownRoll();
      const before = itemAt(kept, roll);
      if (move.kind === 'undo') kept[roll] = before.slice(0, -1);
      else if ('die' in move) kept[roll] = [...before, move];
      if (entry.byClock && 'die' in move) byClock.add(roll + 1);
    }
    game = after(game, entry);
    yield;
  }
  return { played: kept.slice(0, game.players[seat]?.roll), byClock: [...byClock] };
}

function after(game: Game, entry: LogEntry<America>): Game {
  if (entry.kind !== 'move') return { leave, join, close }[entry.kind](game, entry.seat);
  const ruling = play(game, entry.seat, entry.move);
  if (!ruling.ok) throw new Error(`The log holds an illegal move: ${JSON.stringify(entry.move)}`);
  return ruling.value;
}

/** A game for one, about to play this roll on this sheet. */
export function aloneAt({ options, rolls }: Game, roll: number, sheet?: Sheet): Game {
  const game = newGame({ ...options, confirm: false, ownPace: undefined }, 1, rolls);
  const player = itemAt(game.players, 0);
  return { ...game, roll, players: [{ ...player, settled: sheet ?? player.settled }] };
}

export function sheetAfter(alone: Game, resolutions: readonly Resolution[]): Sheet {
  const player: Player = { ...itemAt(alone.players, 0), resolutions };
  return currentSheet(mapOf(alone.options), itemAt(alone.rolls, alone.roll), player);
}
