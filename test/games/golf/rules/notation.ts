import { type Dice, seededDice } from '../../../../src/engine/dice.js';
import { range } from '../../../../src/engine/lists.js';
import { DIRECTIONS, type Hex, SIDES } from '../../../../src/games/golf/rules/course/hex.js';
import type { Hole } from '../../../../src/games/golf/rules/course/hole.js';
import { type Ground, TILE_HEXES } from '../../../../src/games/golf/rules/course/tiles.js';
import { leave, play, setUp } from '../../../../src/games/golf/rules/game.js';
import { teeOff } from '../../../../src/games/golf/rules/match/rounds.js';
import type { Move, Play, Refusal } from '../../../../src/games/golf/rules/moves.js';
import { CLUBS, type Club, FACES, type Face } from '../../../../src/games/golf/rules/shot/clubs.js';
import type { Options } from '../../../../src/games/golf/rules/state.js';
import { type Game, NEW_BALL, type Player } from '../../../../src/games/golf/rules/state.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { addTile } from './made-up-tiles.js';

const SEATS = 'ABCDE';

/** Far from the tee tile, whose terrain is fixed. */
const ROW = 20;
const GROUNDS: Record<string, Ground> = { f: 'fairway', T: 'trees', s: 'sand', '~': 'water' };

type Setup = Partial<Pick<Player, 'golfer' | 'cards' | 'waiting'>> & { cubes?: number };

export const hexAt = (q: number, rowsSouth = 0): Hex => ({ q, r: ROW + rowsSouth });

export function newGame(seats: number, options: Partial<Options> = {}, seed = 'golf'): Game {
  return setUp({ holes: null, course: 'designed', ...options }, seats, seededDice(seed, 0));
}

/**
 * A's turn on a hole drawn from west to east, such as `.A f sB T ~ G`: rough, fairway, sand, trees,
 * water and the green, with the balls on them. Both ends are out of bounds, and there are two rows
 * of rough on each side. There is one player for each setup, by default a Club Pro with no cards.
 */
export function lane(drawing: string, ...setups: Setup[]): Game {
  const words = drawing.split(' ');
  const seats = Math.max(2, setups.length, drawing.replace(/[^A-E]/g, '').length);
  const game = newGame(seats);
  const players = game.players.map((player, seat): Player => {
    const { cubes = 0, ...setup } = setups[seat] ?? {};
    const q = words.findIndex((word) => word.includes(SEATS[seat]));
    const ball = { ...NEW_BALL, cubes, at: q < 0 ? null : hexAt(q) };
    return { ...player, golfer: 'club-pro', cards: [], ball, ...setup };
  });
  return teeOff({ ...game, players }, paint(words.map((word) => word[0])));
}

export function alone(game: Game): Game {
  return { ...game, players: game.players.slice(0, 1) };
}

function paint(letters: string[]): Hole {
  if (letters.length < 5) throw new Error('A lane is at least one tile long');
  const tiles = range(letters.length - 4).map((n) => {
    const center = hexAt(n + 2);
    const grounds = TILE_HEXES.map(({ q, r }) => (!r && GROUNDS[letters[center.q + q]]) || 'rough');
    const id = grounds.join();
    addTile(id, { rotations: range(6).map(() => grounds) });
    return { id, center, rotation: 0 };
  });
  return { tiles, green: hexAt(letters.includes('G') ? letters.indexOf('G') : 99) };
}

/**
 * Plays a script for whoever is active. Its words are a club (aimed east unless a direction came
 * first), a direction, a face (one roll), `fly`, a side, `accept`, a card or `power`, and `leave`.
 * Details follow colons: `fly:1:2:••`, `mulligan:→`, `gust:left`, `fore:B:east`, `leave:B`.
 */
export function go(game: Game, script: string): Game {
  return script.split(' ').reduce((before, word) => {
    const ruling = attempt(before, word);
    if (!ruling.ok) throw new Error(`${word}: ${JSON.stringify(ruling.refusal)}`);
    return ruling.value;
  }, game);
}

/** Why the script's last word is refused. */
export function refusal(game: Game, script: string): Refusal | null {
  const words = script.split(' ');
  const last = words.pop() ?? '';
  const ruling = attempt(words.length > 0 ? go(game, words.join(' ')) : game, last);
  return ruling.ok ? null : ruling.refusal;
}

export function move(game: Game, what: Move, seat = game.active): Game {
  const ruling = play(game, seat, what, seededDice('golf', 1));
  if (!ruling.ok) throw new Error(JSON.stringify(ruling.refusal));
  return ruling.value;
}

export function refusalOf(game: Game, what: Move, seat = game.active): Refusal | null {
  const ruling = play(game, seat, what, seededDice('golf', 1));
  return ruling.ok ? null : ruling.refusal;
}

function attempt(game: Game, word: string) {
  const parts = word.split(':');
  const target = [...SEATS].findIndex((name) => parts.includes(name));
  const faces = parts.filter(isFace);
  const dice = facesFirst('club' in game.stage ? game.stage.club : null, faces);
  if (parts[0] === 'leave') return { ok: true, value: leave(game, target, dice) } as const;
  const ruling = play(game, game.active, parseMove(game, parts, target), dice);
  if (ruling.ok && faces.length > 0) throw new Error(`${word}: ${faces} was never rolled`);
  return ruling;
}

function parseMove({ stage }: Game, parts: string[], target: number): Move {
  const [name] = parts;
  const club = CLUBS.find((known) => known === name);
  const direction = DIRECTIONS.find((known) => parts.includes(known));
  const side = SIDES.find((known) => parts.includes(known));
  if (club) {
    return { kind: 'aim', club, direction: (stage.kind === 'aim' && stage.direction) || 'east' };
  }
  if (name === direction) return { kind: 'aim', direction };
  if (name === side) return { kind: 'steer', side };
  if (name === 'accept') return { kind: 'accept' };
  if (name === 'fly' || isFace(name)) return { kind: 'roll', all: name === 'fly' };
  return {
    kind: 'card',
    card: name as Play['card'],
    direction,
    side,
    ...(target >= 0 && { target }),
  };
}

function isFace(text: string): boolean {
  return /^(\d|•+|→|↷)▲?$/.test(text);
}

/** Uses up `faces`. What comes after them, such as the next hole, is seeded. */
function facesFirst(club: Club | null, faces: string[]): Dice {
  const rest = seededDice('golf', 2);
  return {
    pick(sides) {
      const face = faces.shift();
      if (face === undefined || club === null) return rest.pick(sides);
      const index = FACES[club].map(makeFace).indexOf(face);
      if (index < 0) throw new Error(`The ${club} has no ${face}`);
      return index;
    },
  };
}

export function makeFace(face: Face): string {
  const triangle = face.triangle ? '▲' : '';
  if (face.kind === 'number') return face.value + triangle;
  if (face.kind === 'dots') return '•'.repeat(face.value) + triangle;
  return (face.kind === 'carry' ? '→' : '↷') + triangle;
}

/** As `A3 B4,-1+2 C#1`: A is on hex 3; B is one row north, with two cubes; C arrived first. */
export function balls(game: Game): string {
  return viewOf(game, null)
    .players.flatMap(({ ball: { at, arrived, cubes } }, seat) => {
      const place = at ? `${at.q}${at.r === ROW ? '' : `,${at.r - ROW}`}` : `#${arrived}`;
      return at || arrived ? `${SEATS[seat]}${place}${cubes ? `+${cubes}` : ''}` : [];
    })
    .join(' ');
}

/** As `A outcome`: who is awaited, and for what. */
export function awaited(game: Game): string {
  const { active, phase } = viewOf(game, null);
  return phase.kind === 'over' ? 'over' : `${SEATS[active]} ${phase.kind}`;
}

/** The story's events, one word each. */
export function told(game: Game): string | undefined {
  return viewOf(game, null)
    .story?.events.map((event) => {
      if (event.kind === 'roll') return makeFace(event.face);
      if (event.kind === 'card') return event.play.card;
      return event.kind === 'ground' ? `${event.cause}:${SEATS[event.seat]}` : event.kind;
    })
    .join(' ');
}

export function scores(game: Game): (number | null)[] | undefined {
  return game.scorecard.at(-1)?.lines.map((line) => line?.score ?? null);
}

/** Version 2 stops for any card that may help, which lets a test play each one where it likes. */
export const laneOfVersion2: typeof lane = (...given) => ({ ...lane(...given), rulesVersion: 2 });
