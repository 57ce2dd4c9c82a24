// Positions and moves for tests, in few words.
//
//   A sheet   'TX3 OK(6) NMx'      a number, a guarded number, a cross
//             'green:x TX.'        a whole region (or `all`), then one state emptied again
//   A roll    'green4 wild2'
//   A move    'green TX'           write            'green (TX)'      with a guard
//             'green TX OK'        with a dupe      'green* CA'       with a color change
//             'cross green TX'     'skip green'     'undo'  'done'    'confirm on'
//
// A move is seat 0's unless it starts with another, as in '1: undo'.

import { seededDice } from '../../../../src/engine/dice.js';
import { itemAt, range } from '../../../../src/engine/lists.js';
import { mapById } from '../../../../src/games/america/maps/maps.js';
import { type DieColor, ROLLS, type Roll } from '../../../../src/games/america/rules/dice.js';
import { type Game, type Options, play, setUp } from '../../../../src/games/america/rules/game.js';
import type { Move, Refusal, Write } from '../../../../src/games/america/rules/moves.js';
import type { Mark, Sheet } from '../../../../src/games/america/rules/sheet.js';
import { type Hand, viewOf } from '../../../../src/games/america/rules/view.js';

export const USA = mapById('usa');
export const OPTIONS: Options = { map: 'usa', powers: 'all', confirm: false };

const words = (text: string) => text.split(' ').filter(Boolean);

function parseMarks(text: string): Sheet['marks'] {
  const marks: Record<string, Mark> = {};
  for (const word of words(text)) {
    const [, where, what] = /^([A-Z]{2}|[a-z]+:)(x|\.|\d|\(\d\))$/.exec(word) ?? [];
    const areas = USA.areas.filter(({ id, color }) => [id, `${color}:`, 'all:'].includes(where));
    if (areas.length === 0) throw new Error(`Not a mark: ${word}`);
    for (const { id } of areas) {
      const value = Number(what.replace(/[()]/g, ''));
      if (what === '.') delete marks[id];
      else if (what === 'x') marks[id] = { kind: 'cross' };
      else marks[id] = { kind: 'number', value, guarded: what.startsWith('(') };
    }
  }
  return marks;
}

/** In alphabetical order. */
export function makeMarks({ marks }: Sheet): string {
  return Object.entries(marks)
    .map(([id, mark]) => {
      if (mark.kind === 'cross') return `${id}x`;
      return mark.guarded ? `${id}(${mark.value})` : `${id}${mark.value}`;
    })
    .sort()
    .join(' ');
}

function parseRoll(text: string): Roll {
  const [first, second] = words(text).map((word) => ({
    color: word.slice(0, -1) as DieColor,
    value: Number(word.slice(-1)),
  }));
  return [first, second];
}

export function parseMove(text: string): Move {
  const [verb, ...rest] = words(text);
  if (verb === 'undo' || verb === 'done') return { kind: verb };
  if (verb === 'confirm') return { kind: verb, on: rest[0] === 'on' };
  if (verb === 'skip') return { kind: verb, die: rest[0] as DieColor };
  if (verb === 'cross') return { kind: verb, die: rest[0] as DieColor, area: rest[1] };
  const [first, second] = rest.map((word) => ({
    area: word.replace(/[()]/g, ''),
    guard: word.startsWith('('),
  }));
  const copies: Write['copies'] = second ? [first, second] : [first];
  const die = verb.replace('*', '') as DieColor;
  return { kind: 'write', die, copies, colorChange: verb.endsWith('*') };
}

export function makeMove(move: Move): string {
  if (move.kind === 'undo' || move.kind === 'done') return move.kind;
  if (move.kind === 'confirm') return `confirm ${move.on ? 'on' : 'off'}`;
  if (move.kind === 'skip') return `skip ${move.die}`;
  if (move.kind === 'cross') return `cross ${move.die} ${move.area}`;
  const copies = move.copies.map(({ area, guard }) => (guard ? `(${area})` : area));
  return `${move.die}${move.colorChange ? '*' : ''} ${copies.sort().join(' ')}`;
}

interface Extras {
  readonly powers?: Partial<Sheet['powers']>;
  readonly options?: Partial<Options>;
  /** Counted from 1. */
  readonly roll?: number;
}

/** One seat for each sheet. Rolls are parted by commas, and the last of them keeps coming. */
export function position(rolls: string, sheets: string | string[] = '', extras: Extras = {}): Game {
  const marks = [sheets].flat().map(parseMarks);
  const script = rolls.split(',').map(parseRoll);
  const roll = (extras.roll ?? 1) - 1;
  const game = setUp({ ...OPTIONS, ...extras.options }, marks.length, seededDice('position', 0));
  return {
    ...game,
    roll,
    rolls: range(ROLLS).map((n) => script[Math.max(0, Math.min(n - roll, script.length - 1))]),
    players: game.players.map((player, seat) => ({
      ...player,
      settled: { marks: marks[seat], powers: { ...player.settled.powers, ...extras.powers } },
    })),
  };
}

function attempt(game: Game, text: string) {
  const [, seat = 0, move] = /^(?:(\d+): )?(.*)$/.exec(text) ?? [];
  return play(game, Number(seat), parseMove(move));
}

export function after(game: Game, ...moves: string[]): Game {
  return moves.reduce((before, move) => {
    const ruling = attempt(before, move);
    if (!ruling.ok) throw new Error(`${move} is refused: ${JSON.stringify(ruling.refusal)}`);
    return ruling.value;
  }, game);
}

export function refusal(game: Game, move: string): Refusal | undefined {
  const ruling = attempt(game, move);
  return ruling.ok ? undefined : ruling.refusal;
}

/** `ok`, or the reason for refusing. */
export function verdict(game: Game, move: string): Refusal['reason'] | 'ok' {
  return refusal(game, move)?.reason ?? 'ok';
}

export function hand(game: Game, seat = 0): Hand {
  const found = viewOf(game, seat).hand;
  if (found === null) throw new Error(`Seat ${seat} is not playing`);
  return found;
}

/** As its owner sees it. */
export function sheetOf(game: Game, seat = 0): Sheet {
  const view = viewOf(game, seat);
  return (view.hand ?? itemAt(view.players, seat)).sheet;
}

export const marksOf = (game: Game, seat = 0) => makeMarks(sheetOf(game, seat));
export const rollOf = (game: Game) => viewOf(game, null).roll;
