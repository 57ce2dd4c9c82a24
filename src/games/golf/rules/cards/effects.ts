import type { Seat } from '../../../../engine/engine.js';
import { itemAt } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { neighbor, sameHex } from '../course/hex.js';
import { terrainAt } from '../course/hole.js';
import type { Play, Refusal } from '../moves.js';
import { afterFairwayRoll, canSwing, type Ignores, type Roll } from '../shot/flight.js';
import { comeToRest, rollAlong } from '../shot/ground.js';
import { lastAct, openRoll, replacingLastRoll, trace, withAct } from '../shot/shot.js';
import { type Aiming, activePlayer, type Game, lieOf, type Shot, withBall } from '../state.js';
import type { Card, Golfer } from './cards.js';

type Result = Ruling<Game, Refusal>;

/** What a card or power does for the active player, who is taken to hold it. */
export type Effect = (game: Game, play: Play) => Result;

const wrongMoment = ({ card }: Play) => refuse({ reason: 'wrongMoment', card });
const noEffect = ({ card }: Play) => refuse({ reason: 'noEffect', card });
const needs = ({ card }: Play, option: 'target' | 'direction' | 'side') =>
  refuse({ reason: 'needs', card, option });

export const CARD_EFFECTS: Readonly<Record<Card, Effect>> = {
  'foot-wedge': beforeShot((game, aim, play) => nudge(game, aim, play, game.active)),
  rake: beforeShot(rake),
  chainsaw: beforeShot((game, aim, play) => ignore(game, aim, play, 'triangles')),
  fore: beforeShot(fore),
  mulligan: duringShot(takeRollBack),
  'full-send': duringShot((game, shot, play) => boostNumber(game, shot, play, 'full-send')),
  gust: duringShot(steerInFlight),
  'second-wind': duringShot((game, shot, play) => boostNumber(game, shot, play, 'second-wind')),
  'dead-stop': duringShot(deadStop),
  backspin: duringShot(spin),
  topspin: duringShot(spin),
  'free-drop': freeDrop,
};

export const declineFairwayRoll: Effect = duringShot((game, shot, play) => {
  if (!isLanding(game, shot)) return wrongMoment(play);
  const { at, heading } = trace(game, shot).flight;
  if (sameHex(at, afterFairwayRoll(game.hole, at, heading))) return noEffect(play);
  return accept(played(game, shot, play));
});

function beforeShot(effect: (game: Game, aim: Aiming, play: Play) => Result): Effect {
  return (game, play) =>
    game.stage.kind === 'aim' ? effect(game, game.stage, play) : wrongMoment(play);
}

// A card stops Let it fly, so that the player sees what it did before the next roll.
function duringShot(effect: (game: Game, shot: Shot, play: Play) => Result): Effect {
  return (game, play) =>
    game.stage.kind === 'shot'
      ? effect(game, { ...game.stage, letFly: false }, play)
      : wrongMoment(play);
}

function nudge(game: Game, aim: Aiming, play: Play, seat: Seat): Result {
  const { direction } = play;
  if (direction === undefined) return needs(play, 'direction');
  const { ball } = itemAt(game.players, seat);
  const terrain = terrainAt(game.hole, neighbor(lieOf(ball), direction));
  if (terrain === undefined) return refuse({ reason: 'blocked', by: 'edge' });
  if (terrain === 'green') return refuse({ reason: 'blocked', by: 'green' });

  const cause = seat === game.active ? 'nudge' : 'push';
  const moved = comeToRest(rollAlong({ game, events: [] }, [seat], direction, cause));
  const from = lieOf(activePlayer(moved.game).ball);
  const club = aim.club && canSwing(game.hole, from, aim.club, aim.ignores) ? aim.club : null;
  const events = [...aim.events, { kind: 'card', play } as const, ...moved.events];
  return accept({ ...moved.game, stage: { ...aim, club, events } });
}

function fore(game: Game, aim: Aiming, play: Play): Result {
  const { target } = play;
  if (target === undefined) return needs(play, 'target');
  const rival = game.players[target];
  if (target === game.active || !rival?.ball.at || ignoresFore(rival.golfer, game.rulesVersion)) {
    return refuse({ reason: 'badTarget' });
  }
  return nudge(game, aim, play, target);
}

export function ignoresFore(golfer: Golfer, rulesVersion: number): boolean {
  return golfer === 'bulldozer' && rulesVersion < 3;
}

function rake(game: Game, aim: Aiming, play: Play): Result {
  const inSand = terrainAt(game.hole, lieOf(activePlayer(game).ball)) === 'sand';
  return inSand ? ignore(game, aim, play, 'sand') : noEffect(play);
}

function ignore(game: Game, aim: Aiming, play: Play, hazard: keyof Ignores): Result {
  if (aim.ignores[hazard]) return noEffect(play);
  const ignores = { ...aim.ignores, [hazard]: true };
  const events = [...aim.events, { kind: 'card', play } as const];
  return accept({ ...game, stage: { ...aim, ignores, events } });
}

function takeRollBack(game: Game, shot: Shot, play: Play): Result {
  const roll = openRoll(shot);
  if (roll === undefined) return wrongMoment(play);
  const acts = shot.acts.toSpliced(shot.acts.lastIndexOf(roll), 1);
  const stage = withAct({ ...shot, acts }, { kind: 'card', play, face: roll.face });
  return accept({ ...game, stage });
}

function boostNumber(game: Game, shot: Shot, play: Play, boost: Roll['boost']): Result {
  const roll = openRoll(shot);
  if (roll?.face.kind !== 'number') return wrongMoment(play);
  const stage = replacingLastRoll(shot, { ...roll, boost });
  const [before, after] = [trace(game, shot), trace(game, stage)];
  const same = before.status === after.status && sameHex(before.flight.at, after.flight.at);
  const stuckInSand = after.events.findLast((event) => event.kind === 'roll')?.inSand;
  return same || stuckInSand ? noEffect(play) : accept({ ...game, stage });
}

function steerInFlight(game: Game, shot: Shot, play: Play): Result {
  if (trace(game, shot).status !== 'flight') return wrongMoment(play);
  if (play.side === undefined) return needs(play, 'side');
  return play.side === 'straight' ? noEffect(play) : accept(played(game, shot, play));
}

function deadStop(game: Game, shot: Shot, play: Play): Result {
  if (trace(game, shot).status !== 'flight') return wrongMoment(play);
  return accept(played(game, shot, play));
}

function spin(game: Game, shot: Shot, play: Play): Result {
  if (!isLanding(game, shot)) return wrongMoment(play);
  const spun = withAct(shot, { kind: 'card', play });
  const rolls = trace(game, spun).events.some(
    (event) => event.kind === 'ground' && event.cause === 'spin',
  );
  return rolls ? accept({ ...game, stage: spun }) : refuse({ reason: 'blocked', by: 'edge' });
}

function freeDrop(game: Game, play: Play): Result {
  const { stage } = game;
  if (stage.kind !== 'aim' && stage.kind !== 'shot') return wrongMoment(play);
  const soFar = stage.kind === 'shot' ? trace(game, stage).game : game;
  if (activePlayer(soFar).ball.cubes === 0) return noEffect(play);

  // The count is below zero for as long as the cube given back is one that this shot has yet to
  // charge, and such a shot ends at once: see `shouldWait`.
  const paid = withBall(game, game.active, { cubes: activePlayer(game).ball.cubes - 1 });
  if (stage.kind === 'shot') return accept(played(paid, stage, play));
  return accept({
    ...paid,
    stage: { ...stage, events: [...stage.events, { kind: 'card', play }] },
  });
}

/** The ball has landed, and nothing has yet been played on how it rolls. */
function isLanding(game: Game, shot: Shot): boolean {
  const last = lastAct(shot);
  const untouched = last?.kind === 'roll' || last?.play.card === 'dead-stop';
  return untouched && trace(game, shot).status === 'landed';
}

function played(game: Game, shot: Shot, play: Play): Game {
  return { ...game, stage: withAct(shot, { kind: 'card', play }) };
}
