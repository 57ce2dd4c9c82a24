import type { Seat } from '../../../engine/engine.js';
import { itemAt, range } from '../../../engine/lists.js';
import type { Card, Golfer } from './cards/cards.js';
import type { Direction, Hex } from './course/hex.js';
import { type Hole, type LaidTile, TEE } from './course/hole.js';
import type { NextShot } from './moves.js';
import type { Club } from './shot/clubs.js';
import type { Flight, Ignores, Roll } from './shot/flight.js';
import type { Event, Story } from './shot/story.js';

export interface Player {
  readonly golfer: Golfer;
  readonly powerUsed: boolean;
  /** Someone who leaves keeps theirs, out of the game. */
  readonly cards: readonly Card[];
  readonly waiting: boolean;
  readonly ball: Ball;
  /** Over the whole game. */
  readonly shotsByClub: Readonly<Partial<Record<Club, number>>>;
  readonly step: number;
  readonly left: boolean;
  readonly nextShot?: NextShot;
  /** Why the shot that they had planned will not be played, until they next move. */
  readonly dropped?: 'pushed' | 'arrival' | 'departure' | 'holeOver';
}

export interface Designing {
  readonly kind: 'tiles' | 'green';
  /** All five, laid or not. */
  readonly offered: readonly string[];
  readonly preview: LaidTile | null;
}

export interface Aiming {
  readonly kind: 'aim';
  readonly direction: Direction | null;
  readonly club: Club | null;
  readonly ignores: Ignores;
  readonly events: readonly Event[];
}

export type RollAct = { readonly kind: 'roll' } & Roll;
export type Act = RollAct | Extract<Event, { kind: 'card' }>;

// A shot is kept as what was rolled and played, and moves no ball until it is over. A card can then
// rewrite a roll, and a rival can leave, with nothing to undo.
export interface Shot {
  readonly kind: 'shot';
  readonly club: Club;
  readonly start: Flight;
  readonly acts: readonly Act[];
  readonly letFly: boolean;
  /** What happened in this turn before the first roll. */
  readonly events: readonly Event[];
}

export type Stage = Designing | Aiming | Shot | { readonly kind: 'over' };

export interface Game {
  readonly rulesVersion: number;
  readonly options: Options;
  readonly holes: number;
  /** The secret behind `sameLuck`. */
  readonly luck?: string;
  /** Counted from 1, as is `round`. */
  readonly holeNumber: number;
  readonly round: number;
  readonly hole: Hole;
  /** Each round starts from this seat. */
  readonly designer: Seat;
  /** The designer, or the player whose turn it is. */
  readonly active: Seat;
  readonly stage: Stage;
  readonly players: readonly Player[];
  /** In no order: each card is drawn from it at random. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** The last finished turn on this hole. */
  readonly story: Story | null;
  readonly scorecard: readonly ScoredHole[];
  /** How the last hole ended: from then until the next move, and for good once the game is over. */
  readonly justEnded: { readonly hole: Hole; readonly story: Story | null } | null;
}

export const NEW_BALL: Ball = { at: null, arrived: null, shots: 0, cubes: 0 };

export function activePlayer(game: Game): Player {
  return itemAt(game.players, game.active);
}

export function lieOf(ball: Ball): Hex {
  return ball.at ?? TEE;
}

/** Every seat, going round from `first`. */
export function seatsFrom(game: Game, first: Seat): Seat[] {
  return range(game.players.length).map((n) => (first + n) % game.players.length);
}

export function withPlayer(game: Game, seat: Seat, change: Partial<Player>): Game {
  const player = { ...itemAt(game.players, seat), ...change };
  return { ...game, players: game.players.with(seat, player) };
}

export function withBall(game: Game, seat: Seat, change: Partial<Ball>): Game {
  return withPlayer(game, seat, { ball: { ...itemAt(game.players, seat).ball, ...change } });
}

/** For a hole that is being played. */
export function greenOf({ hole }: Game): Hex {
  if (hole.green === null) throw new Error('The hole has no green yet');
  return hole.green;
}

/** What this turn has settled, which leaves out a shot under way; or else the last turn. */
export function storyBeforeShot({ stage, active, story }: Game): Story | null {
  const events = stage.kind === 'aim' || stage.kind === 'shot' ? stage.events : [];
  return events.length > 0 ? { seat: active, club: null, events } : story;
}

export interface Options {
  /** `null` for the usual number for this many players. */
  readonly holes: number | null;
  readonly course: 'designed' | 'random';
  /** The holes to play, in place of those that `course` would bring. */
  readonly layout?: readonly Hole[];
  /** For a layout that is a course: one of ours, or a server's own, which has a name. */
  readonly named?: { readonly id: string; readonly name?: string };
  /** Whoever plays it with the same seed gets the same holes, cards and rolls, whatever they choose. */
  readonly sameLuck?: true;
}

export interface Ball {
  /** `null` before it is first hit, once it has arrived, and once its owner has left. */
  readonly at: Hex | null;
  /** 1 for the first to arrive on this hole. */
  readonly arrived: number | null;
  readonly shots: number;
  readonly cubes: number;
}

export interface ScoredHole {
  readonly par: number;
  /** By seat; `null` for someone who had left. Alone, the score is shots plus cubes minus par. */
  readonly lines: readonly ({ readonly score: number; readonly ball: Ball } | null)[];
}
