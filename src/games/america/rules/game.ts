import type { Dice } from '../../../engine/dice.js';
import type { Outcome, Seat } from '../../../engine/engine.js';
import { itemAt, range, sum } from '../../../engine/lists.js';
import { rank } from '../../../engine/places.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import { mapById } from '../maps/maps.js';
import { drawRolls, ROLLS, type Roll } from './dice.js';
import type { PowerSet } from './map.js';
import type { Move, Refusal } from './moves.js';
import { applyMove, hasFinishedRoll, type Player, settle } from './player.js';
import {
  countCrosses,
  crossOutEmpty,
  POWERS,
  type Power,
  type Sheet,
  USES_PER_POWER,
} from './sheet.js';

export interface Options {
  readonly map: string;
  readonly powers: PowerSet;
  /** Whether players start out with a Done button. */
  readonly confirm: boolean;
}

export interface Game {
  readonly options: Options;
  /** Secret past the current one. */
  readonly rolls: readonly Roll[];
  /** The index of the current roll; of the last one played, once the game is over. */
  readonly roll: number;
  readonly over: boolean;
  readonly players: readonly Player[];
}

export function powersIn(set: PowerSet): readonly Power[] {
  return set === 'all' ? POWERS : ['colorChange'];
}

function powersSpent(set: PowerSet, sheet: Sheet): number {
  return sum(powersIn(set).map((power) => USES_PER_POWER - sheet.powers[power]));
}

export function setUp(options: Options, seats: number, dice: Dice): Game {
  return newGame(options, seats, drawRolls(dice));
}

export function newGame(options: Options, seats: number, rolls: readonly Roll[]): Game {
  const extras = options.powers === 'all' ? USES_PER_POWER : 0;
  const player: Player = {
    settled: { marks: {}, powers: { colorChange: USES_PER_POWER, guard: extras, dupe: extras } },
    resolutions: [],
    latest: [],
    skipped: [],
    confirm: options.confirm,
    saidDone: false,
    step: 0,
    left: false,
  };
  const players = range(seats).map(() => player);
  return { options, rolls, roll: 0, over: false, players };
}

export function play(game: Game, seat: Seat, move: Move): Ruling<Game, Refusal> {
  const player = game.players[seat];
  if (game.over || player === undefined || player.left) return refuse({ reason: 'notPlaying' });
  const ruling = applyMove(mapById(game.options.map), itemAt(game.rolls, game.roll), player, move);
  if (!ruling.ok) return ruling;
  return accept(rollOn({ ...game, players: game.players.with(seat, ruling.value) }));
}

export function leave(game: Game, seat: Seat): Game {
  if (game.over) return game;
  const player = itemAt(game.players, seat);
  const gone = { ...player, left: true, step: player.step + 1 };
  return rollOn({ ...game, players: game.players.with(seat, gone) });
}

export function outcome(game: Game): Outcome | null {
  if (!game.over) return null;
  const tallies = game.players.map(({ settled, left }, seat) => ({
    seat,
    score: countCrosses(settled),
    tieBreak: powersSpent(game.options.powers, settled),
    left,
  }));
  return { map: game.options.map, finishes: rank(tallies, 'lowest') };
}

/** Goes on until someone has a decision to make, or the game is over. */
function rollOn(game: Game): Game {
  const map = mapById(game.options.map);
  const roll = itemAt(game.rolls, game.roll);
  if (!game.players.every((player) => hasFinishedRoll(map, roll, player))) return game;

  const players = game.players.map((player) => settle(map, roll, player));
  if (game.roll + 1 < ROLLS && players.some(({ left }) => !left)) {
    return rollOn({ ...game, roll: game.roll + 1, players });
  }
  return {
    ...game,
    over: true,
    players: players.map((player) => ({ ...player, settled: crossOutEmpty(map, player.settled) })),
  };
}
