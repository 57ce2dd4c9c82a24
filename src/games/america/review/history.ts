import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { LogEntry } from '../../../engine/log.js';
import type { Thought } from '../../../engine/thought.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { type Game, leave, newGame, play } from '../rules/game.js';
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
  let game = newGame(finished.options, finished.players.length, finished.rolls);
  for (const entry of log) {
    if (entry.kind === 'leave') {
      if (entry.seat === seat) return { played: kept.slice(0, game.roll), byClock: [...byClock] };
      game = leave(game, entry.seat);
      continue;
    }
    const { move } = entry;
    const ruling = play(game, entry.seat, move);
    if (!ruling.ok) throw new Error(`The log holds an illegal move: ${JSON.stringify(move)}`);
    if (entry.seat === seat) {
      const before = itemAt(kept, game.roll);
      if (move.kind === 'undo') kept[game.roll] = before.slice(0, -1);
      else if ('die' in move) kept[game.roll] = [...before, move];
      if (entry.byClock && 'die' in move) byClock.add(game.roll + 1);
    }
    game = ruling.value;
    yield;
  }
  return { played: kept, byClock: [...byClock] };
}

/** A game for one, about to play this roll on this sheet. */
export function aloneAt({ options, rolls }: Game, roll: number, sheet?: Sheet): Game {
  const game = newGame({ ...options, confirm: false }, 1, rolls);
  const player = itemAt(game.players, 0);
  return { ...game, roll, players: [{ ...player, settled: sheet ?? player.settled }] };
}

export function sheetAfter(alone: Game, resolutions: readonly Resolution[]): Sheet {
  const player: Player = { ...itemAt(alone.players, 0), resolutions };
  return currentSheet(mapById(alone.options.map), itemAt(alone.rolls, alone.roll), player);
}
