import type { Dice } from '../../../engine/dice.js';
import type { Outcome, Seat } from '../../../engine/engine.js';
import { itemAt, range, sum } from '../../../engine/lists.js';
import { rank } from '../../../engine/places.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import type { MapFile } from '../maps/map-file.js';
import { mapOf } from '../maps/maps.js';
import { drawRolls, type Roll } from './dice.js';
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
  /** Its id. */
  readonly map: string;
  /** A server's own map, which may since have been replaced or removed there. */
  readonly carried?: MapFile;
  readonly powers: PowerSet;
  /** Whether players start out with a Done button. */
  readonly confirm: boolean;
  /** Everyone plays apart, and the table's own roll stays at the first. */
  readonly ownPace?: true;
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
  return newGame(options, seats, drawRolls(dice, mapOf(options).rounds));
}

export function newGame(options: Options, seats: number, rolls: readonly Roll[]): Game {
  const player = newPlayer(options);
  return { options, rolls, roll: 0, over: false, players: range(seats).map(() => player) };
}

export function newPlayer({ powers, confirm, ownPace }: Options): Player {
  const extras = powers === 'all' ? USES_PER_POWER : 0;
  return {
    settled: { marks: {}, powers: { colorChange: USES_PER_POWER, guard: extras, dupe: extras } },
    resolutions: [],
    latest: [],
    skipped: [],
    confirm,
    saidDone: false,
    step: 0,
    left: false,
    ...(ownPace && { roll: 0 }),
  };
}

export function play(game: Game, seat: Seat, move: Move): Ruling<Game, Refusal> {
  const player = game.players[seat];
  const roll = player && game.rolls[player.roll ?? game.roll];
  if (game.over || roll === undefined || player === undefined || player.left)
    return refuse({ reason: 'notPlaying' });
  const ruling = applyMove(mapOf(game.options), roll, player, move);
  if (!ruling.ok) return ruling;
  const players = game.players.with(seat, rollOnApart(game, ruling.value));
  return accept(rollOn({ ...game, players }));
}

export function join(game: Game): Game {
  const player = newPlayer(game.options);
  const joined: Player = game.options.ownPace ? player : { ...player, roll: 0, late: true };
  return { ...game, players: [...game.players, joined] };
}

export function leave(game: Game, seat: Seat): Game {
  if (game.over) return game;
  const player = itemAt(game.players, seat);
  const gone = { ...player, left: true, step: player.step + 1 };
  return rollOn({ ...game, players: game.players.with(seat, gone) });
}

export function close(game: Game): Game {
  const map = mapOf(game.options);
  const players = game.players.map((player) => ({
    ...player,
    settled: crossOutEmpty(map, player.settled),
  }));
  return { ...game, over: true, players };
}

export function isCatchingUp({ late, roll }: Player): boolean {
  return late === true && roll !== undefined;
}

// One move at a large table asks this of every player several times. A new roll makes new players.
const finished = new WeakMap<Player, boolean>();

export function isAwaited(game: Game, player: Player): boolean {
  if (game.over || player.left || isCatchingUp(player)) return false;
  const roll = game.rolls[player.roll ?? game.roll];
  if (roll === undefined) return false;
  const isDone = finished.get(player) ?? hasFinishedRoll(mapOf(game.options), roll, player);
  finished.set(player, isDone);
  return !isDone;
}

export function outcome(game: Game): Outcome | null {
  if (!game.over) return null;
  const tallies = game.players.flatMap((player, seat) => {
    const { settled, left, late } = player;
    const tieBreak = powersSpent(game.options.powers, settled);
    return isCatchingUp(player) ? [] : { seat, score: countCrosses(settled), tieBreak, left, late };
  });
  return { map: game.options.map, finishes: rank(tallies, 'lowest') };
}

/** A latecomer is with the table only once they have finished its roll, so they never hold it up. */
function rollOnApart(game: Game, player: Player): Player {
  const map = mapOf(game.options);
  const { roll: index, ...withTable } = player;
  const roll = game.rolls[index ?? -1];
  if (index === undefined || !roll || !hasFinishedRoll(map, roll, player)) return player;
  if (player.late && index === game.roll) return withTable;
  return rollOnApart(game, { ...settle(map, roll, player), roll: index + 1 });
}

/** Goes on until someone has a decision to make, or the game is over. */
function rollOn(game: Game): Game {
  if (game.options.ownPace) return game.players.every(({ left }) => left) ? close(game) : game;
  if (game.players.some((player) => isAwaited(game, player))) return game;

  const map = mapOf(game.options);
  const roll = itemAt(game.rolls, game.roll);
  const players = game.players.map((player) =>
    isCatchingUp(player) ? player : settle(map, roll, player),
  );
  const goesOn = players.some((player) => !player.left && !isCatchingUp(player));
  return goesOn && game.roll + 1 < game.rolls.length
    ? rollOn({ ...game, roll: game.roll + 1, players })
    : close({ ...game, players });
}
