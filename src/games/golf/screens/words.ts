import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { showName } from '../../../screens/text/user-text.js';
import type { Occupant } from '../../../store/games/session.js';
import type { Direction, Side } from '../rules/course/hex.js';
import type { Terrain } from '../rules/course/hole.js';
import { CLUBS, type Club, type Face, meanCarry } from '../rules/shot/clubs.js';

/** By seat, as in the pictures. */
const BALLS = [
  { color: 'blue', emoji: '🔵' },
  { color: 'red', emoji: '🔴' },
  { color: 'yellow', emoji: '🟡' },
  { color: 'purple', emoji: '🟣' },
  { color: 'white', emoji: '⚪' },
] as const;

export const ARROWS: Record<Direction, string> = {
  east: '➡️',
  'north-east': '↗️',
  'north-west': '↖️',
  west: '⬅️',
  'south-west': '↙️',
  'south-east': '↘️',
};

const CARRIES = new Map(CLUBS.map((club) => [club, Math.round(meanCarry(club))]));

export function clubName(t: Translate, club: Club): string {
  return t(`golf-club-${club}`);
}

/** With how far it tends to fly. */
export function clubLabel(t: Translate, club: Club): string {
  return `${clubName(t, club)} ~${CARRIES.get(club)}`;
}

export function compassLetters(t: Translate, direction: Direction): string {
  return t(`golf-compass-${direction}`);
}

export function sideName(t: Translate, side: Side): string {
  return t(`golf-side-${side}`);
}

export function tileName(t: Translate, id: string): string {
  return t.optional(`golf-tile-${id}`) ?? id;
}

export function groundName(t: Translate, terrain: Terrain): string {
  return t('golf-ground', { terrain });
}

/** Joins the whole sentences that apply. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function ballOf(seat: Seat): (typeof BALLS)[number] {
  return itemAt(BALLS, seat);
}

export function showGolfer(seats: readonly Occupant[], seat: Seat): string {
  return `${ballOf(seat).emoji} **${showName(itemAt(seats, seat))}**`;
}

export function faceName(t: Translate, face: Face): string {
  const mark = face.triangle ? '▲' : '';
  if (face.kind === 'number') return `${face.value}${mark}`;
  if (face.kind === 'dots') return `${t('golf-face-dots', { count: face.value })}${mark}`;
  return `${t(`golf-face-${face.kind}`)}${mark}`;
}

/** A card or a face, with the way that it steers if it does. */
export function withSide(t: Translate, label: string, side: Side | undefined): string {
  return side ? t('golf-steered', { label, side }) : label;
}

export function describeScore(t: Translate, score: number, seats: number): string {
  if (seats > 1) return t('golf-score-points', { count: score });
  if (score === 0) return t('golf-score-level');
  return t(score > 0 ? 'golf-score-over' : 'golf-score-under', { count: Math.abs(score) });
}
