import type { Dice } from '../../src/engine/dice.js';
import type { Engine, Seat } from '../../src/engine/engine.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { rank } from '../../src/engine/places.js';
import { accept, type Ruling, refuse } from '../../src/engine/ruling.js';

export interface Game {
  readonly target: number;
  readonly active: Seat;
  readonly turn: number;
  readonly pot: number;
  readonly lastRoll: number | null;
  readonly moves: number;
  readonly players: readonly { readonly score: number; readonly left: boolean }[];
}

export type Move = { readonly kind: 'roll' } | { readonly kind: 'bank' };

export type Refusal =
  | { readonly reason: 'notYourTurn'; readonly waitingFor: Seat }
  | { readonly reason: 'potTooSmall'; readonly needed: number };

export interface Pig {
  readonly options: { readonly target: number };
  readonly state: Game;
  readonly move: Move;
  /** Pig has no secrets. */
  readonly view: Game;
  readonly refusal: Refusal;
}

const OPENING_POT = 10;

export const pigEngine: Engine<Pig> = {
  kind: 'pig',
  rulesVersion: 1,
  maxSeats: 6,
  bestScore: 'highest',
  setUp: ({ target }, seats) => ({
    target,
    active: 0,
    turn: 0,
    pot: 0,
    lastRoll: null,
    moves: 0,
    players: range(seats).map(() => ({ score: 0, left: false })),
  }),
  play,
  leave(game, seat) {
    const players = game.players.with(seat, { ...itemAt(game.players, seat), left: true });
    return seat === game.active ? passTurn({ ...game, players }) : { ...game, players };
  },
  view: (game) => game,
  step: (game) => game.moves,
  awaited: (game) => ({ seats: [game.active], task: `${game.turn}`, lengthy: false }),
  plainMove: (game) => ({ kind: game.pot < potNeeded(game) ? 'roll' : 'bank' }),
  turn: (game) => game.turn,
  weight: () => 'score',
  outcome({ players, target }) {
    const staying = players.filter(({ left }) => !left).length;
    if (staying >= Math.min(2, players.length) && players.every(({ score }) => score < target))
      return null;
    const tallies = players.map((player, seat) => ({ ...player, seat, tieBreak: 0 }));
    return { map: null, finishes: rank(tallies, 'highest') };
  },
};

function play(before: Game, seat: Seat, move: Move, dice: Dice): Ruling<Game, Refusal> {
  if (seat !== before.active) return refuse({ reason: 'notYourTurn', waitingFor: before.active });
  const game = { ...before, moves: before.moves + 1 };
  if (move.kind === 'roll') {
    const lastRoll = 1 + dice.pick(6);
    const rolled = { ...game, lastRoll, pot: game.pot + lastRoll };
    return accept(lastRoll === 1 ? passTurn(rolled) : rolled);
  }
  if (game.pot < potNeeded(game)) return refuse({ reason: 'potTooSmall', needed: potNeeded(game) });
  const score = itemAt(game.players, seat).score + game.pot;
  return accept(passTurn({ ...game, players: game.players.with(seat, { score, left: false }) }));
}

function potNeeded({ players, active }: Game): number {
  return itemAt(players, active).score === 0 ? OPENING_POT : 1;
}

function passTurn(game: Game): Game {
  const { players, active } = game;
  const next = range(players.length)
    .map((n) => (active + 1 + n) % players.length)
    .find((seat) => !itemAt(players, seat).left);
  return { ...game, active: next ?? active, turn: game.turn + 1, pot: 0 };
}
