import { choose, type Dice, seededDice } from '../../src/engine/dice.js';
import type { GameTypes, Seat } from '../../src/engine/engine.js';
import { cheapest, itemAt, range } from '../../src/engine/lists.js';
import { applyEntry, firstState } from '../../src/engine/log.js';
import { type America, americaEngine } from '../../src/games/america/engine.js';
import { mapById } from '../../src/games/america/maps/maps.js';
import { americaPresentation } from '../../src/games/america/presentation.js';
import { plainResolutions } from '../../src/games/america/rules/choices.js';
import { type Golf, golfEngine } from '../../src/games/golf/engine.js';
import { golfPresentation } from '../../src/games/golf/presentation.js';
import {
  DIRECTIONS,
  type Direction,
  distance,
  type Hex,
  neighbor,
} from '../../src/games/golf/rules/course/hex.js';
import { type Hole, terrainAt } from '../../src/games/golf/rules/course/hole.js';
import { canSwing } from '../../src/games/golf/rules/shot/flight.js';
import { Catalogue } from '../../src/locale/catalogue.js';
import type { Translate } from '../../src/locale/translate.js';
import { type HostedGame, ownScreen } from '../../src/screens/presentation.js';
import type { Picture } from '../../src/screens/screen.js';
import { occupantFor } from '../../src/sessions/people.js';
import type { Occupant } from '../../src/store/games/session.js';

/** A kind of game, and how its players choose a move without much thought. */
export interface Kind<T extends GameTypes = GameTypes> extends HostedGame<T> {
  readonly options: T['options'];
  readonly seats: number;
  move(view: T['view'], random: Dice): T['move'];
}

export function america(seats: number, map = 'usa'): Kind<America> {
  return {
    engine: americaEngine,
    presentation: americaPresentation,
    options: { map, powers: 'all', confirm: false },
    seats,
    move({ hand }, random) {
      if (hand === null) throw new Error('An awaited player has no hand');
      return choose(plainResolutions(mapById(map), hand.sheet, itemAt(hand.open, 0)), random);
    },
  };
}

/** As people play it: a direction, then a club, then roll by roll or all at once. */
export const GOLF: Kind<Golf> = {
  engine: golfEngine,
  presentation: golfPresentation,
  options: { holes: 3, course: 'random' },
  seats: 3,
  move(view, random) {
    const { phase, hole } = view;
    const roll = { kind: 'roll', all: random.pick(3) === 0 } as const;
    if (phase.kind === 'flight') return roll;
    if (phase.kind !== 'aim') return golfEngine.plainMove(view);
    const { from, ignores, direction, club } = phase;
    const best = (way: Direction) => bestLanding(hole, from, way);
    if (direction === null) {
      return { kind: 'aim', direction: cheapest(DIRECTIONS, (way) => best(way).left) };
    }
    if (club !== null) return roll;
    const wanted = CLUB_BY_LENGTH[best(direction).length - 1] ?? '4-iron';
    return { kind: 'aim', club: canSwing(hole, from, wanted, ignores) ? wanted : 'wedge' };
  },
};

const CLUB_BY_LENGTH = ['putter', 'putter', 'wedge', '9-iron', '9-iron', '6-iron'] as const;

/** The dry hex in this direction that is nearest the green. */
function bestLanding(hole: Hole, from: Hex, way: Direction) {
  let best = { length: 1, left: Infinity };
  for (let hex = neighbor(from, way); terrainAt(hole, hex); hex = neighbor(hex, way)) {
    const left = terrainAt(hole, hex) === 'water' ? Infinity : distance(hex, hole.green ?? from);
    if (left < best.left) best = { length: distance(from, hex), left };
  }
  return best;
}

const CATALOGUE = new Catalogue(({ id, reason }) => {
  throw new Error(`${id}: ${reason}`);
});

/** A game played at random, in any of our languages, which draws nothing until asked. */
export class Playing {
  private readonly random: Dice;
  private readonly seats: Occupant[];
  private readonly t: Translate;
  private state: object;
  private moves = 0;
  private shown = new Set<string>();

  constructor(
    private readonly kind: Kind,
    private readonly seed: string,
  ) {
    this.random = seededDice(seed, 'players');
    this.seats = range(kind.seats).map(() => occupant(this.random));
    this.t = CATALOGUE.translate(choose(CATALOGUE.locales, seededDice(seed, 'language')));
    this.state = firstState(kind.engine, { seed, options: kind.options, seats: kind.seats });
  }

  get isOver(): boolean {
    return this.kind.engine.outcome(this.state) !== null;
  }

  move(): void {
    const { kind, seed, state, random } = this;
    const seat = choose(kind.engine.awaited(state).seats, random);
    const move = kind.move(kind.engine.view(state, seat), random);
    const at = { seed, index: this.moves++ };
    const ruling = applyEntry(kind.engine, state, { kind: 'move', seat, move }, at);
    if (!ruling.ok) throw new Error(`A legal move is refused: ${JSON.stringify(ruling.refusal)}`);
    this.state = ruling.value;
  }

  /** The pictures on the game's messages that were not there when last asked. */
  newPictures(): Picture[] {
    const pictures = new Map(this.pictures().map((picture) => [picture.key, picture]));
    const fresh = [...pictures.values()].filter(({ key }) => !this.shown.has(key));
    this.shown = new Set(pictures.keys());
    return fresh;
  }

  private pictures(): readonly Picture[] {
    const { engine, presentation } = this.kind;
    const { seed, seats, state, t } = this;
    const viewer = (seat: Seat | null) => {
      return { gameId: seed, seat, view: engine.view(state, seat), seats, t, pressId: () => '' };
    };
    const outcome = engine.outcome(state);
    if (outcome) return presentation.ending?.(viewer(null), outcome.finishes).pictures ?? [];
    const owners = presentation.playedOn === 'panel' ? range(seats.length) : [];
    const screens = owners.map((seat) => ownScreen(presentation, viewer(seat)));
    if (owners.length !== 1) screens.push(presentation.table(viewer(null)));
    return screens.flatMap(({ pictures = [] }) => pictures);
  }
}

/** The first `count` pictures of a game, or all if it ends sooner. */
export function picturesOf(kind: Kind, seed: string, count = Infinity): Picture[] {
  const game = new Playing(kind, seed);
  const pictures = game.newPictures();
  while (pictures.length < count && !game.isOver) {
    game.move();
    pictures.push(...game.newPictures());
  }
  return pictures.slice(0, count);
}

/** Under a name of their own, so that no other game has drawn it. */
function occupant(dice: Dice): Occupant {
  const name = `Player ${dice.pick(1_000_000)}`;
  return occupantFor({ userId: name, name, username: name });
}
