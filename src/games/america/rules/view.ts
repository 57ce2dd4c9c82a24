import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { mapOf } from '../maps/maps.js';
import { bagAfter, type Die, type DieColor, type Roll } from './dice.js';
import type { Game, Options } from './game.js';
import { isAwaited, newPlayer } from './game.js';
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
  readonly late: boolean;
  /** They play apart from the viewer, who is shown a blank sheet. */
  readonly hidden: boolean;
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
  readonly map: GameMap;
  /** Counted from 1. */
  readonly roll: number;
  /** None for an onlooker at a game that everyone plays at their own pace. */
  readonly dice: readonly Die[];
  readonly bag: readonly DieColor[];
  readonly over: boolean;
  readonly players: readonly PublicSheet[];
  /** Absent for onlookers, for those who left, and once their game is over. */
  readonly hand: Hand | null;
}

export function viewOf(game: Game, seat: Seat | null): View {
  const { options, rolls, over } = game;
  const own = game.players[seat ?? -1];
  const playing = seat !== null && !over && own?.left === false ? own : undefined;
  const reached = over && options.ownPace ? rolls.length : (playing?.roll ?? game.roll);
  const index = Math.min(reached, rolls.length - 1);
  const dice = itemAt(rolls, index);
  const isSecret = options.ownPace && !over && !playing;
  const map = mapOf(options);
  return {
    options,
    map,
    roll: index + 1,
    dice: isSecret ? [] : dice,
    bag: isSecret ? [] : bagAfter(rolls.slice(0, index + 1)),
    over,
    players: game.players.map((player, other) => {
      const hidden = !over && other !== seat && player.roll !== undefined;
      const { settled: sheet, latest } = hidden ? newPlayer(options) : player;
      const { left, late = false } = player;
      return { sheet, latest, finishedRoll: !isAwaited(game, player), left, late, hidden };
    }),
    hand:
      seat !== null && playing && reached < rolls.length ? handOf(map, dice, seat, playing) : null,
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
