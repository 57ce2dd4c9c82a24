import { parseCount } from '../../../screens/custom-id.js';
import type { Press } from '../../../screens/presentation.js';
import type { Golf } from '../engine.js';
import { CARDS } from '../rules/cards/cards.js';
import { DIRECTIONS, type Hex, hexKey, SIDES } from '../rules/course/hex.js';
import type { LaidTile } from '../rules/course/hole.js';
import type { Move } from '../rules/moves.js';
import type { Swing } from '../rules/shot/clubs.js';
import { CLUBS } from '../rules/shot/clubs.js';

export const PLAYABLE = [...CARDS, 'power'] as const;

/** The arguments of a control that makes this move. */
export function pressFor(move: Move): string[] {
  switch (move.kind) {
    case 'preview':
    case 'lay':
      return move.tile === null
        ? [move.kind]
        : [move.kind, move.tile.id, `${move.tile.rotation}`, hexKey(move.tile.center)];
    case 'green':
      return [move.kind, hexKey(move.hex)];
    case 'aim':
      return [move.kind, move.direction ?? '', move.club ?? ''];
    case 'roll':
      return [move.kind, move.all ? 'all' : 'one', ...(move.swing ? swingArgs(move.swing) : [])];
    case 'plan':
      return [move.kind, move.ready ? 'ready' : 'draft', ...swingArgs(move)];
    case 'steer':
      return [move.kind, move.side];
    case 'card':
      return [move.kind, move.card, `${move.target ?? ''}`, move.direction ?? move.side ?? ''];
    case 'waiting':
      return [move.kind, move.on ? 'on' : 'off'];
    default:
      return [move.kind];
  }
}

/** A menu gives its hex as `value`; a button carries it in `args`. */
export function readPress(args: readonly string[], value?: string): Press<Golf> | undefined {
  const [verb, ...rest] = args;
  if (verb === 'choose') return { draft: rest.join('.') };
  const move = readMove(verb, rest, value);
  return move && { move };
}

function readMove(
  verb: string | undefined,
  [a, b, c]: readonly string[],
  value?: string,
): Move | undefined {
  switch (verb) {
    case 'takeBack':
    case 'tilesDone':
    case 'surprise':
    case 'accept':
      return { kind: verb };
    case 'preview':
    case 'lay': {
      if (verb === 'preview' && a === undefined) return { kind: verb, tile: null };
      const tile = readTile(a, b, value ?? c);
      return tile && { kind: verb, tile };
    }
    case 'green': {
      const hex = readHex(value ?? a);
      return hex && { kind: verb, hex };
    }
    case 'aim': {
      const [direction, club] = [oneOf(DIRECTIONS, a), oneOf(CLUBS, b)];
      return direction || club ? { kind: verb, direction, club } : undefined;
    }
    case 'roll':
      return { kind: verb, all: a === 'all', swing: readSwing(b, c) };
    case 'plan': {
      const swing = readSwing(b, c);
      return swing && { kind: verb, ...swing, ready: a === 'ready' };
    }
    case 'steer': {
      const side = oneOf(SIDES, a);
      return side && { kind: verb, side };
    }
    case 'card': {
      const card = oneOf(PLAYABLE, a);
      return (
        card && {
          kind: verb,
          card,
          target: parseCount(b),
          direction: oneOf(DIRECTIONS, c),
          side: oneOf(SIDES, c),
        }
      );
    }
    case 'waiting':
      return { kind: verb, on: a === 'on' };
    default:
      return undefined;
  }
}

function swingArgs({ direction, club }: Swing): string[] {
  return [direction, club];
}

function readSwing(way?: string, name?: string): Swing | undefined {
  const [direction, club] = [oneOf(DIRECTIONS, way), oneOf(CLUBS, name)];
  return direction && club && { direction, club };
}

function oneOf<Word extends string>(
  words: readonly Word[],
  text: string | undefined,
): Word | undefined {
  return words.find((word) => word === text);
}

function readHex(text: string | undefined): Hex | undefined {
  const [, q, r] = text?.match(/^(-?\d{1,3}),(-?\d{1,3})$/) ?? [];
  return q === undefined ? undefined : { q: Number(q), r: Number(r) };
}

function readTile(id?: string, turns?: string, slot?: string): LaidTile | undefined {
  const [center, rotation] = [readHex(slot), parseCount(turns)];
  if (id === undefined || center === undefined || rotation === undefined || rotation > 5)
    return undefined;
  return { id, center, rotation };
}
