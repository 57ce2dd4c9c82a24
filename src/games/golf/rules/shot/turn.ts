import { choose, type Dice } from '../../../../engine/dice.js';
import { range } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { cardsFound, draw, isReplaced } from '../cards/deck.js';
import { playCard, worksLike } from '../cards/plays.js';
import type { Side } from '../course/hex.js';
import { diceFor } from '../luck.js';
import { endTurn } from '../match/rounds.js';
import type { Play, Refusal } from '../moves.js';
import { activePlayer, type Game, lieOf, type Shot, withPlayer } from '../state.js';
import type { Swing } from './clubs.js';
import { facesOf } from './clubs.js';
import { canSwing, takeOff } from './flight.js';
import { hasEnded, openRoll, replacingLastRoll, type Trace, trace, withAct } from './shot.js';
import { shouldHover, shouldWait } from './waiting.js';

type Result = Ruling<Game, Refusal>;

const notNow = refuse({ reason: 'notNow' });

export function aim(game: Game, move: Partial<Swing>): Result {
  const { stage } = game;
  if (stage.kind !== 'aim') return notNow;
  const { direction = stage.direction, club = stage.club } = move;
  if (club && !canSwing(game.hole, lieOf(activePlayer(game).ball), club, stage.ignores)) {
    return refuse({ reason: 'putterInSand' });
  }
  return accept({ ...game, stage: { ...stage, direction, club } });
}

export function roll(game: Game, letFly: boolean, dice: Dice): Result {
  const { stage } = game;
  if (stage.kind === 'shot' && trace(game, stage).status === 'flight') {
    return accept(rollDie(game, { ...stage, letFly }, dice));
  }
  if (stage.kind !== 'aim') return notNow;
  const { direction, club, ignores, events } = stage;
  if (direction === null || club === null) return refuse({ reason: 'notAimed' });

  const { ball, shotsByClub } = activePlayer(game);
  const counted = withPlayer(game, game.active, {
    ball: { ...ball, shots: ball.shots + 1 },
    shotsByClub: { ...shotsByClub, [club]: (shotsByClub[club] ?? 0) + 1 },
  });
  const start = takeOff(game.hole, lieOf(ball), direction, club, ignores);
  return accept(rollDie(counted, { kind: 'shot', club, start, acts: [], letFly, events }, dice));
}

export function steer(game: Game, side: Side, dice: Dice): Result {
  const { stage } = game;
  if (stage.kind !== 'shot') return notNow;
  const curve = openRoll(stage);
  if (curve === undefined || trace(game, stage).status !== 'curve') return notNow;
  return accept(goOn(game, replacingLastRoll(stage, { ...curve, side }), dice));
}

export function acceptOutcome(game: Game, dice: Dice): Result {
  const { stage } = game;
  if (stage.kind !== 'shot') return notNow;
  const end = trace(game, stage);
  return hasEnded(end) ? accept(endShot(stage, end, dice)) : notNow;
}

export function useCard(game: Game, play: Play, dice: Dice): Result {
  const ruling = playCard(game, play);
  if (!ruling.ok) return ruling;
  const after = ruling.value;
  const { stage } = after;
  const { golfer, ball } = activePlayer(after);
  if (stage.kind === 'shot') {
    if (worksLike(golfer, play.card) === 'mulligan') return accept(rollDie(after, stage, dice));
    return accept(goOn(after, stage, dice));
  }
  // Fore! can knock a rival's ball into the player's own, and that one onto the green.
  if (stage.kind === 'aim' && ball.arrived !== null) {
    return accept(endTurn(after, { seat: game.active, club: null, events: stage.events }, dice));
  }
  return isReplaced(play.card, game.rulesVersion) ? accept(draw(after, game.active, dice)) : ruling;
}

function rollDie(game: Game, shot: Shot, dice: Dice): Game {
  const occasion = ['roll', game.holeNumber, activePlayer(game).ball.shots, shot.acts.length];
  const face = choose(facesOf(shot.club, game.rulesVersion), diceFor(game, dice, ...occasion));
  return goOn(game, withAct(shot, { kind: 'roll', face }), dice);
}

/** Goes on until the player has a decision to make, or the turn is over. */
function goOn(before: Game, shot: Shot, dice: Dice): Game {
  const game = { ...before, stage: shot };
  const soFar = trace(game, shot);
  if (hasEnded(soFar)) return shouldWait(game, shot, soFar) ? game : endShot(shot, soFar, dice);
  if (soFar.status === 'curve' || !shot.letFly) return game;
  return shouldHover(game, soFar.flight.at)
    ? { ...game, stage: { ...shot, letFly: false } }
    : rollDie(game, shot, dice);
}

function endShot(shot: Shot, { game, events }: Trace, dice: Dice): Game {
  const { active: seat } = game;
  const story = { seat, club: shot.club, events: [...shot.events, ...events] };
  const cards = cardsFound(game);
  if (cards === 0) return endTurn(game, story, dice);
  const spent = withPlayer(game, seat, { powerUsed: true });
  const richer = range(cards).reduce((soFar) => draw(soFar, seat, dice), spent);
  return endTurn(richer, { ...story, events: [...story.events, { kind: 'find', cards }] }, dice);
}
