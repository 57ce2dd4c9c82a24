import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { mapById } from '../maps/maps.js';
import { bagAfter, type Die, type DieColor, type Roll } from './dice.js';
import type { Game, Options } from './game.js';
import type { AreaId, GameMap } from './map.js';
import type { Resolution } from './moves.js';
import { currentSheet, hasFinishedRoll, openDice, type Player, unresolved } from './player.js';
import type { Sheet } from './sheet.js';

/** What everyone sees of a player. */
export interface PublicSheet {
  /** As it stood when the dice were rolled, so that nobody can copy. */
  readonly sheet: Sheet;
  readonly latest: readonly AreaId[];
  readonly finishedRoll: boolean;
  readonly left: boolean;
}

/** What only the player sees. */
export interface Hand {
  readonly seat: Seat;
  readonly sheet: Sheet;
  readonly open: readonly Die[];
  readonly resolutions: readonly Resolution[];
  /** Dice skipped for them: in this roll once they have moved, and until then in earlier ones too. */
  readonly skipped: readonly Die[];
  readonly confirm: boolean;
  readonly finishedRoll: boolean;
}

export interface View {
  readonly options: Options;
  /** Counted from 1. */
  readonly roll: number;
  readonly dice: Roll;
  readonly bag: readonly DieColor[];
  readonly over: boolean;
  readonly players: readonly PublicSheet[];
  /** Absent for onlookers, for those who left, and once the game is over. */
  readonly hand: Hand | null;
}

export function viewOf(game: Game, seat: Seat | null): View {
  const map = mapById(game.options.map);
  const dice = itemAt(game.rolls, game.roll);
  const playing = seat !== null && !game.over && game.players[seat]?.left === false;
  return {
    options: game.options,
    roll: game.roll + 1,
    dice,
    bag: bagAfter(game.rolls.slice(0, game.roll + 1)),
    over: game.over,
    players: game.players.map((player) => ({
      sheet: player.settled,
      latest: player.latest,
      finishedRoll: game.over || hasFinishedRoll(map, dice, player),
      left: player.left,
    })),
    hand: playing ? handOf(map, dice, seat, itemAt(game.players, seat)) : null,
  };
}

function handOf(map: GameMap, roll: Roll, seat: Seat, player: Player): Hand {
  const open = openDice(map, roll, player);
  const earlier = player.resolutions.length === 0 ? player.skipped : [];
  return {
    seat,
    sheet: currentSheet(map, roll, player),
    open,
    resolutions: player.resolutions,
    skipped: [...earlier, ...unresolved(roll, player).filter((die) => !open.includes(die))],
    confirm: player.confirm,
    finishedRoll: hasFinishedRoll(map, roll, player),
  };
}
