import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { showName } from '../../../screens/text/user-text.js';
import { count } from '../../../screens/text/words.js';
import type { Occupant } from '../../../store/games/session.js';
import type { Direction, Side } from '../rules/course/hex.js';
import type { Club, Face } from '../rules/shot/clubs.js';

/** By seat, as in the pictures. */
const BALLS = [
  { color: 'blue', emoji: '🔵' },
  { color: 'red', emoji: '🔴' },
  { color: 'yellow', emoji: '🟡' },
  { color: 'purple', emoji: '🟣' },
  { color: 'white', emoji: '⚪' },
] as const;

/** The name first, then other ways that people type it. */
export const CLUB_NAMES: Record<Club, readonly [string, ...string[]]> = {
  putter: ['Putter', 'putt'],
  wedge: ['Wedge'],
  '9-iron': ['9 Iron', '9i', 'nine iron', 'iron 9'],
  '6-iron': ['6 Iron', '6i', 'six iron', 'iron 6'],
  '4-iron': ['4 Iron', '4i', 'four iron', 'iron 4'],
  wood: ['Wood', 'driver'],
};

export const COMPASS: Record<Direction, { readonly letters: string; readonly emoji: string }> = {
  east: { letters: 'E', emoji: '➡️' },
  'north-east': { letters: 'NE', emoji: '↗️' },
  'north-west': { letters: 'NW', emoji: '↖️' },
  west: { letters: 'W', emoji: '⬅️' },
  'south-west': { letters: 'SW', emoji: '↙️' },
  'south-east': { letters: 'SE', emoji: '↘️' },
};

export const SIDE_NAMES: Record<Side, string> = {
  left: 'left',
  straight: 'straight on',
  right: 'right',
};

export function clubName(club: Club): string {
  return CLUB_NAMES[club][0];
}

export function ballOf(seat: Seat): (typeof BALLS)[number] {
  return itemAt(BALLS, seat);
}

export function showGolfer(seats: readonly Occupant[], seat: Seat): string {
  return `${ballOf(seat).emoji} **${showName(itemAt(seats, seat))}**`;
}

export function faceName(face: Face): string {
  const mark = face.triangle ? '▲' : '';
  if (face.kind === 'number') return `${face.value}${mark}`;
  return `${face.kind === 'dots' ? count(face.value, 'dot') : face.kind}${mark}`;
}

export function describeScore(score: number, seats: number): string {
  if (seats > 1) return count(score, 'point');
  if (score === 0) return 'level par';
  return `${Math.abs(score)} ${score > 0 ? 'over' : 'under'} par`;
}
