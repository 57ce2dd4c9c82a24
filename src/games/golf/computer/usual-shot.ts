import { LRUCache } from 'lru-cache';
import { cached } from '../../../engine/cache.js';
import type { Seat } from '../../../engine/engine.js';
import { cheapest, itemAt, sum } from '../../../engine/lists.js';
import { DIRECTIONS, neighbor } from '../rules/course/hex.js';
import { hexesToGo } from '../rules/course/way.js';
import type { Move } from '../rules/moves.js';
import type { Swing } from '../rules/shot/clubs.js';
import { CLUBS } from '../rules/shot/clubs.js';
import { canSwing } from '../rules/shot/flight.js';
import { ignoresOf, shotOdds } from '../rules/shot/odds.js';
import { lieOf } from '../rules/state.js';
import type { View } from '../rules/view.js';

export const HEXES_PER_CUBE = 3;

/** Far from the green a putt costs a turn, which the hexes alone do not show. */
const LONG_PUTT = { from: 5, hexes: 1.5 };

const known = new LRUCache<string, Swing>({ max: 2000 });

/** The shot that a seat is about to play: what they have chosen, and the usual shot for the rest. */
export function swingOf(view: View, seat: Seat): Swing {
  const { phase, hand } = view;
  const own = hand?.seat === seat ? hand.nextShot : undefined;
  const chosen = phase.kind === 'aim' && seat === view.active ? phase : own;
  return {
    club: chosen?.club ?? usualShot(view, seat).club,
    direction: chosen?.direction ?? usualShot(view, seat).direction,
  };
}

/**
 * The shot that leaves least of the way to go, by the odds that anyone can see. It is no hint: it
 * knows nothing of cards, steering, rivals or the shot after it.
 */
function usualShot(view: View, seat: Seat): Swing {
  const { hole, rulesVersion } = view;
  const from = lieOf(itemAt(view.players, seat).ball);
  const ignores = ignoresOf(view, seat);
  return cached(known, JSON.stringify([hole, from, ignores, rulesVersion]), () => {
    const toGo = hexesToGo(hole);
    const clubs = CLUBS.filter((club) => canSwing(hole, from, club, ignores));
    const ways = DIRECTIONS.filter((way) => toGo(neighbor(from, way)) <= toGo(from));
    const swings = ways.flatMap((direction) => clubs.map((club) => ({ club, direction })));
    return cheapest(swings, ({ club, direction }) => {
      const { ends, green, water, out } = shotOdds(view, seat, club, direction);
      return (
        sum(ends.map(({ hex, chance }) => chance * toGo(hex))) +
        out * toGo(from) +
        (water + out - green) * HEXES_PER_CUBE +
        (club === 'putter' && toGo(from) >= LONG_PUTT.from ? LONG_PUTT.hexes : 0)
      );
    });
  });
}

/** A first roll names its shot, so that a game replays whatever the usual shot later becomes. */
export function rollMove(view: View, all: boolean): Move {
  const { phase, active } = view;
  const isOpen = phase.kind === 'aim' && !(phase.club && phase.direction);
  return isOpen ? { kind: 'roll', all, swing: swingOf(view, active) } : { kind: 'roll', all };
}
