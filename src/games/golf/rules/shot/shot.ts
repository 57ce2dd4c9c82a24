import { steered, turned } from '../course/hex.js';
import type { Hole } from '../course/hole.js';
import type { Play } from '../moves.js';
import { type Act, type Game, type RollAct, type Shot, withBall } from '../state.js';
import { type Flight, fly, type Leg } from './flight.js';
import { comeToRest, push, rollAlong, type Scene, takeCube, tell, terrainUnder } from './ground.js';
import type { Event } from './story.js';

/** A shot so far. Once it has landed or gone out, `game` has the balls where they end. */
export interface Trace extends Scene {
  readonly flight: Flight;
  readonly status: Leg['status'];
}

type Airborne = Omit<Trace, 'game'>;

export function trace(game: Game, shot: Shot): Trace {
  let air: Airborne = { flight: shot.start, status: 'flight', events: [] };
  const afterFlight: Play[] = [];
  for (const act of shot.acts) {
    if (act.kind === 'card' && hasEnded(air)) afterFlight.push(act.play);
    else air = follow(game.hole, air, act);
  }
  if (!hasEnded(air)) return { game, ...air };

  const scene = { game, events: air.events };
  const spin = afterFlight.find(({ card }) => card !== 'free-drop');
  const flew = air.events.some((event) => event.kind === 'roll' && event.path.length > 0);
  const ended =
    air.status === 'out' ? putBack(scene, air.flight) : land(scene, air.flight, flew, spin);
  const drops = afterFlight.filter((play) => play !== spin);
  const told = tell(ended, ...drops.map((play): Event => ({ kind: 'card', play })));
  return { flight: air.flight, status: air.status, ...told };
}

export function hasEnded({ status }: Pick<Trace, 'status'>): boolean {
  return status === 'landed' || status === 'out';
}

/** A Free Drop has no part in the flight, so it lets no moment pass. */
export function lastAct(shot: Shot): Act | undefined {
  return shot.acts.findLast((act) => act.kind === 'roll' || act.play.card !== 'free-drop');
}

/** The last roll, until a card has been played on it or after it. */
export function openRoll(shot: Shot): RollAct | undefined {
  const act = lastAct(shot);
  return act?.kind === 'roll' && act.boost === undefined ? act : undefined;
}

export function withAct(shot: Shot, act: Act): Shot {
  return { ...shot, acts: [...shot.acts, act] };
}

export function replacingLastRoll(shot: Shot, act: Act): Shot {
  const index = shot.acts.findLastIndex(({ kind }) => kind === 'roll');
  return { ...shot, acts: shot.acts.with(index, act) };
}

function follow(hole: Hole, air: Airborne, act: Act): Airborne {
  if (act.kind === 'card') {
    const { card, side = 'straight' } = act.play;
    return {
      flight: { ...air.flight, heading: steered(air.flight.heading, side) },
      status: card === 'dead-stop' ? 'landed' : air.status,
      events: [...air.events, act],
    };
  }

  const { face, side, boost } = act;
  const { at: from, toBeat, inSand } = air.flight;
  const { flight, status, path, effect } = fly(hole, air.flight, act);
  const events: Event[] = [
    ...air.events,
    { kind: 'roll', face, from, path, toBeat, effect, inSand, ...(side && { side }) },
  ];
  if (boost) events.push({ kind: 'card', play: { kind: 'card', card: boost } });
  return { flight, status, events };
}

function putBack({ game, events }: Scene, { dropAt: at }: Flight): Scene {
  const back = { game: withBall(game, game.active, { at }), events };
  return takeCube(tell(back, { kind: 'out', at }), game.active, 'out');
}

/** `spin` is Backspin, Topspin, or the Greenkeeper declining the fairway roll. */
export function land(
  { game, events }: Scene,
  { at, heading }: Pick<Flight, 'at' | 'heading'>,
  flew: boolean,
  spin: Play | undefined,
): Scene {
  const own = [game.active];
  const terrain = terrainUnder(game.hole, at);
  const topspin = spin?.card === 'topspin';

  let scene: Scene = { game: withBall(game, game.active, { at }), events };
  scene = tell(scene, { kind: 'land', at, terrain });
  if (flew) scene = push(scene, own, at, heading);
  if (terrain === 'fairway' && (spin === undefined || topspin)) {
    scene = rollAlong(scene, own, heading, 'fairway');
  }
  if (spin) scene = tell(scene, { kind: 'card', play: spin });
  if (topspin) scene = rollAlong(scene, own, heading, 'spin');
  if (spin?.card === 'backspin') scene = rollAlong(scene, own, turned(heading, 3), 'spin');
  return comeToRest(scene);
}
