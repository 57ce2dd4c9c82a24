import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import { leavesChoice } from './choices.js';
import type { Die, Roll } from './dice.js';
import type { AreaId, GameMap } from './map.js';
import { areasOf, type Move, type Refusal, type Resolution } from './moves.js';
import { resolveDie } from './resolve.js';
import type { Sheet } from './sheet.js';

export interface Player {
  /** The sheet as it stood when the dice were rolled. */
  readonly settled: Sheet;
  /** What they have done with this roll, in order. Undo takes the last away. */
  readonly resolutions: readonly Resolution[];
  /** What they marked on the last roll in which they had a choice. */
  readonly latest: readonly AreaId[];
  /** The dice skipped for them since then. */
  readonly skipped: readonly Die[];
  /** Whether their roll ends only when they say Done. */
  readonly confirm: boolean;
  readonly saidDone: boolean;
  readonly step: number;
  readonly left: boolean;
  /** The index of their own roll, while they play apart from the table. Past the last, they are done. */
  readonly roll?: number;
  /** Joined once the others had begun, and so takes no place from them. */
  readonly late?: true;
}

export function currentSheet(map: GameMap, roll: Roll, player: Player): Sheet {
  return player.resolutions.reduce((sheet, resolution) => {
    const die = roll.find(({ color }) => color === resolution.die);
    const ruling = die && resolveDie(map, sheet, die, resolution);
    if (!ruling?.ok) throw new Error(`Stored an illegal move: ${JSON.stringify(resolution)}`);
    return ruling.value;
  }, player.settled);
}

/** The dice that still wait for a decision. */
export function openDice(map: GameMap, roll: Roll, player: Player): Die[] {
  if (player.left) return [];
  const sheet = currentSheet(map, roll, player);
  return unresolved(roll, player).filter((die) => leavesChoice(map, sheet, die));
}

export function hasFinishedRoll(map: GameMap, roll: Roll, player: Player): boolean {
  if (player.left) return true;
  const mustConfirm = player.confirm && player.resolutions.length > 0 && !player.saidDone;
  return !mustConfirm && openDice(map, roll, player).length === 0;
}

export function applyMove(
  map: GameMap,
  roll: Roll,
  player: Player,
  move: Move,
): Ruling<Player, Refusal> {
  const next = { ...player, step: player.step + 1 };
  switch (move.kind) {
    case 'confirm':
      // Switching it on must not make the table wait again for a roll already finished.
      return accept({ ...next, confirm: move.on, saidDone: hasFinishedRoll(map, roll, player) });
    case 'undo':
      if (player.resolutions.length === 0) return refuse({ reason: 'nothingToUndo' });
      return accept({ ...next, resolutions: player.resolutions.slice(0, -1), saidDone: false });
    case 'done': {
      const dice = openDice(map, roll, player);
      if (dice.length > 0) return refuse({ reason: 'diceOpen', dice });
      if (hasFinishedRoll(map, roll, player)) return refuse({ reason: 'alreadyDone' });
      return accept({ ...next, saidDone: true });
    }
    default: {
      const die = roll.find(({ color }) => color === move.die);
      if (die === undefined) return refuse({ reason: 'dieNotRolled', color: move.die });
      if (!openDice(map, roll, player).includes(die)) return refuse({ reason: 'dieResolved', die });
      const ruling = resolveDie(map, currentSheet(map, roll, player), die, move);
      return ruling.ok ? accept({ ...next, resolutions: [...player.resolutions, move] }) : ruling;
    }
  }
}

/** The player as the next roll finds them. */
export function settle(map: GameMap, roll: Roll, player: Player): Player {
  const moved = player.resolutions.length > 0;
  return {
    ...player,
    settled: currentSheet(map, roll, player),
    resolutions: [],
    latest: moved ? player.resolutions.flatMap(areasOf) : player.latest,
    skipped: player.left ? [] : [...(moved ? [] : player.skipped), ...unresolved(roll, player)],
    saidDone: false,
    step: player.step + 1,
  };
}

export function unresolved(roll: Roll, player: Player): Die[] {
  return roll.filter(({ color }) => !player.resolutions.some(({ die }) => die === color));
}
