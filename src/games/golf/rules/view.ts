import type { Seat } from '../../../engine/engine.js';
import type { Card, Golfer } from './cards/cards.js';
import { legalPlays } from './cards/plays.js';
import { unlaid } from './course/design.js';
import type { Direction, Hex } from './course/hex.js';
import type { LaidTile } from './course/hole.js';
import type { NextShot, Play } from './moves.js';
import type { Club } from './shot/clubs.js';
import type { Ignores } from './shot/flight.js';
import { mayPlan } from './shot/next-shot.js';
import { trace } from './shot/shot.js';
import type { Story } from './shot/story.js';
import type { Ball, Shot } from './state.js';
import { activePlayer, type Game, lieOf, type Player, storyBeforeShot } from './state.js';

export interface PublicPlayer {
  readonly golfer: Golfer;
  /** On this hole. */
  readonly powerUsed: boolean;
  readonly cardsHeld: number;
  /** While a shot's end waits to be accepted, as it would be once accepted. */
  readonly ball: Ball;
  readonly left: boolean;
}

export type Phase =
  | {
      readonly kind: 'tiles';
      /** The offered tiles that are not yet laid. */
      readonly offered: readonly string[];
      readonly preview: LaidTile | null;
    }
  | { readonly kind: 'green' }
  | {
      readonly kind: 'aim';
      readonly from: Hex;
      readonly direction: Direction | null;
      readonly club: Club | null;
      /** By a card or by the golfer. */
      readonly ignores: Ignores;
      /** The player chose this shot beforehand, and it is about to be played for them. */
      readonly planned?: boolean;
      /** They had planned one, but it was dropped. */
      readonly dropped?: Player['dropped'];
    }
  /** The ball is in the air over `at`. In `curve` it waits to be steered. */
  | {
      readonly kind: 'flight' | 'curve';
      readonly at: Hex;
      readonly heading: Direction;
      readonly toBeat: number | null;
    }
  /** The story shows how the shot ends, unless the player changes that. */
  | { readonly kind: 'outcome' }
  | { readonly kind: 'over' };

/** What the state and the view have alike. */
type Open =
  | 'rulesVersion'
  | 'options'
  | 'holes'
  | 'holeNumber'
  | 'round'
  | 'hole'
  | 'designer'
  | 'active'
  | 'scorecard'
  | 'justEnded';

export interface View extends Pick<Game, Open> {
  readonly phase: Phase;
  readonly players: readonly PublicPlayer[];
  /** The turn under way once something has happened in it; until then the last one on this hole. */
  readonly story: Story | null;
  /** Only in a player's own view. */
  readonly hand: {
    readonly seat: Seat;
    readonly cards: readonly Card[];
    /** Every card and power play that is legal right now. */
    readonly plays: readonly Play[];
    readonly waiting: boolean;
    readonly mayPlan: boolean;
    readonly nextShot?: NextShot;
    readonly dropped?: Player['dropped'];
    /** This player's shot under way, and everyone as they were before it. */
    readonly shot?: { readonly stage: Shot; readonly players: readonly PublicPlayer[] };
  } | null;
  /** The active golfer's power plays that are legal right now; golfers are open. */
  readonly powerPlays: readonly Play[];
}

export function viewOf(game: Game, seat: Seat | null): View {
  const { rulesVersion, options, holes, holeNumber, round, hole, designer, active } = game;
  const plays = legalPlays(game);
  return {
    rulesVersion,
    options,
    holes,
    holeNumber,
    round,
    hole,
    designer,
    active,
    ...turnSoFar(game),
    scorecard: game.scorecard,
    justEnded: game.justEnded,
    hand: seat === null ? null : handOf(game, seat, plays),
    powerPlays: plays.filter(({ card }) => card === 'power'),
  };
}

function turnSoFar(game: Game): Pick<View, 'phase' | 'players' | 'story'> {
  const { stage } = game;
  if (stage.kind !== 'shot') {
    const players = game.players.map(publicPlayer);
    return { phase: phaseOf(game, stage), players, story: storyBeforeShot(game) };
  }
  const { status, flight, events, game: after } = trace(game, stage);
  const { at, heading, toBeat } = flight;
  const inAir = status === 'flight' || status === 'curve';
  return {
    phase: inAir ? { kind: status, at, heading, toBeat } : { kind: 'outcome' },
    players: after.players.map(publicPlayer),
    story: { seat: game.active, club: stage.club, events: [...stage.events, ...events] },
  };
}

function phaseOf(game: Game, stage: Exclude<Game['stage'], { kind: 'shot' }>): Phase {
  switch (stage.kind) {
    case 'tiles':
      return { kind: 'tiles', offered: unlaid(game.hole, stage), preview: stage.preview };
    case 'aim': {
      const { direction, club, ignores } = stage;
      const { ball, nextShot, dropped } = activePlayer(game);
      return {
        kind: 'aim',
        from: lieOf(ball),
        direction,
        club,
        ignores,
        planned: nextShot?.ready,
        dropped,
      };
    }
    default:
      return { kind: stage.kind };
  }
}

function publicPlayer({ golfer, powerUsed, cards, ball, left }: Player): PublicPlayer {
  return { golfer, powerUsed, cardsHeld: left ? 0 : cards.length, ball, left };
}

function handOf(game: Game, seat: Seat, activePlays: readonly Play[]): View['hand'] {
  const player = game.players[seat];
  if (player === undefined || player.left) return null;
  const plays = seat === game.active ? activePlays : [];
  const { cards, waiting, nextShot, dropped } = player;
  const hand = { seat, cards, plays, waiting, mayPlan: mayPlan(game, seat), nextShot, dropped };
  const { stage } = game;
  if (seat !== game.active || stage.kind !== 'shot') return hand;
  return { shot: { stage, players: game.players.map(publicPlayer) }, ...hand };
}
