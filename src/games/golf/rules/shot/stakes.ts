import { sum } from '../../../../engine/lists.js';
import { afterPlay } from '../cards/plays.js';
import type { Hex } from '../course/hex.js';
import { distance, sameHex } from '../course/hex.js';
import { hexesToGo } from '../course/way.js';
import { isLastRound } from '../match/rounds.js';
import type { Play } from '../moves.js';
import type { Game, Shot } from '../state.js';
import { activePlayer, greenOf, lieOf } from '../state.js';
import { facesOf } from './clubs.js';
import type { Odds } from './odds.js';
import { flightOdds } from './odds.js';
import type { Trace } from './shot.js';
import { hasEnded, trace } from './shot.js';

// These weights decide when a game of version 3 stops for a card, so they are part of its rules.

/** What a cube, or a place in the last round, is worth in hexes. */
const POINT = 4;
/** Being home, beyond the hexes saved. */
const HOME = 3;
/** The least gain that stops a shot: for certain, or on average from rolling on. */
const CLEAR_GAIN = { sure: 3, mean: 1.5 };

/** What a card or power would do to the shot under way. */
export type Prospect = { readonly play: Play; readonly matters: boolean } & (
  | { readonly kind: 'ends'; readonly game: Game }
  /** The ball would be rolled on. */
  | { readonly kind: 'flies'; readonly odds: Odds }
);

/** For a play that is legal while the active player's shot is under way. */
export function prospectOf(game: Game, shot: Shot, play: Play): Prospect {
  const plain = trace(game, shot);
  if (play.card === 'free-drop') {
    // An older cube can be given back next turn, if there is one.
    const fresh = activePlayer(plain.game).ball.cubes > activePlayer(game).ball.cubes;
    return { kind: 'ends', play, game: plain.game, matters: fresh || isLastRound(plain.game) };
  }
  const { stage } = afterPlay(game, play);
  const other = stage.kind === 'shot' ? trace(game, stage) : plain;
  const gain = costOf(game, shot, plain) - costOf(game, shot, other);
  return hasEnded(other)
    ? { kind: 'ends', play, matters: gain >= CLEAR_GAIN.sure, game: other.game }
    : { kind: 'flies', play, matters: gain >= CLEAR_GAIN.mean, odds: oddsOf(game, shot, other) };
}

function oddsOf({ hole, rulesVersion }: Game, { club }: Shot, { flight }: Trace): Odds {
  return flightOdds(hole, flight, facesOf(club, rulesVersion));
}

/** In hexes, against the game as it stood before the shot. For a ball in the air it is the mean. */
function costOf(before: Game, shot: Shot, soFar: Trace): number {
  if (hasEnded(soFar)) {
    const { players, active } = soFar.game;
    const { ball } = activePlayer(soFar.game);
    const theirCubes = sum(players.map((rival, seat) => (seat === active ? 0 : rival.ball.cubes)));
    const at = ball.arrived === null ? lieOf(ball) : greenOf(before);
    return lieCost(before, at) + POINT * (ball.cubes - theirCubes);
  }
  const { ends, water, out } = oddsOf(before, shot, soFar);
  const cubes = sum(
    before.players.map(({ ball }, seat) => (seat === before.active ? ball.cubes : -ball.cubes)),
  );
  return (
    sum(ends.map(({ hex, chance }) => chance * lieCost(before, hex))) +
    out * lieCost(before, soFar.flight.dropAt) +
    POINT * (cubes + water + out)
  );
}

function lieCost(game: Game, at: Hex): number {
  const green = greenOf(game);
  const isHome = sameHex(at, green);
  if (!isLastRound(game)) return isHome ? -HOME : hexesToGo(game.hole)(at);
  const racing = game.players.filter(
    ({ left, ball }, seat) => seat !== game.active && !left && ball.arrived === null,
  );
  const ahead = racing.filter(({ ball }) => distance(lieOf(ball), green) <= distance(at, green));
  return POINT * ahead.length;
}
