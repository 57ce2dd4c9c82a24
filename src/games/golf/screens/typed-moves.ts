import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { plainName } from '../../../screens/text/user-text.js';
import { readWord, type Vocabulary } from '../../../screens/text/vocabulary.js';
import { capitalize } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import {
  DIRECTIONS,
  type Direction,
  distance,
  type Hex,
  SIDES,
  type Side,
  sameHex,
} from '../rules/course/hex.js';
import { freeSlots, greenSpots, hexesOf, TEE, terrainAt } from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import type { Move, Play } from '../rules/moves.js';
import { CLUBS, type Club } from '../rules/shot/clubs.js';
import type { View } from '../rules/view.js';
import { effectOf, GOLFER_TEXTS, textOf } from './card-texts.js';
import { tileName } from './design-controls.js';
import { PLAYABLE } from './press.js';
import { refusalScreen } from './refusals.js';
import { ballOf, CLUB_NAMES, COMPASS, clubName, SIDE_NAMES } from './words.js';

/** The text of a command's option, by the option's name. */
export type Typed = (option: string) => string | undefined;

type Reading<Value = Move> = Ruling<Value, Screen>;

export const clubs: Vocabulary<Club> = {
  noun: 'club',
  words: CLUBS.map((club) => ({
    meaning: club,
    value: club,
    label: clubName(club),
    names: CLUB_NAMES[club],
  })),
};

export const directions: Vocabulary<Direction> = {
  noun: 'direction',
  words: DIRECTIONS.map((direction) => ({
    meaning: direction,
    value: direction,
    label: capitalize(direction),
    names: [COMPASS[direction].letters],
  })),
};

export const sides: Vocabulary<Side> = {
  noun: 'side',
  words: SIDES.map((side) => ({ meaning: side, value: side, label: capitalize(SIDE_NAMES[side]) })),
};

export function tiles({ phase }: View): Vocabulary<string> {
  const offered = phase.kind === 'tiles' ? phase.offered : [];
  return {
    noun: 'tile on offer',
    words: offered.map((id) => ({ meaning: id, value: id, label: tileName(id) })),
  };
}

export function slots({ hole, phase }: View): Vocabulary<Hex> {
  const free = phase.kind === 'tiles' ? freeSlots(hole) : [];
  return {
    noun: 'slot',
    words: free.map((slot, index) => ({
      meaning: slot,
      value: slotLetter(index),
      label: `Slot ${slotLetter(index)}`,
    })),
  };
}

export function hexes({ hole }: View): Vocabulary<Hex> {
  const spots = hole.green === null && hole.tiles.length >= 2 ? greenSpots(hole) : [];
  return {
    noun: 'hex',
    words: hexesOf(hole).map(({ hex }) => ({
      meaning: hex,
      value: hexLabel(hole, hex),
      label: hexLabel(hole, hex),
      detail: `${terrainAt(hole, hex)}, ${distance(hex, TEE)} from the tee`,
      legal: spots.some((spot) => sameHex(spot, hex)),
    })),
  };
}

export function cards({ view, seat }: Viewer<Golf>): Vocabulary<Play['card']> {
  const { golfer } = itemAt(view.players, seat ?? view.active);
  return {
    noun: 'card',
    words: PLAYABLE.map((card) => ({
      meaning: card,
      value: card,
      label: textOf(card, golfer).name,
      names: card === 'power' ? [GOLFER_TEXTS[golfer].name] : [],
      detail: effectOf(card, golfer, view.rulesVersion),
      legal: playsOf(view).some((play) => play.card === card),
    })),
  };
}

export function targets({ view, seats }: Viewer<Golf>): Vocabulary<Seat> {
  return {
    noun: 'player',
    words: seats.map((occupant, seat) => ({
      meaning: seat,
      value: ballOf(seat).color,
      label: plainName(occupant),
      detail: `the ${ballOf(seat).color} ball`,
      names: [
        `the ${ballOf(seat).color} ball`,
        occupant.name,
        occupant.username,
        `${seat + 1}`,
        `<@${occupant.userId}>`,
      ],
      legal: playsOf(view).some(({ target }) => target === seat),
    })),
  };
}

/** A card's `direction` is a compass point for a nudge, and a side for a steer. */
export function ways(
  viewer: Viewer<Golf>,
  typed: Typed,
): Vocabulary<Pick<Play, 'direction' | 'side'>> {
  const card = readWord(cards(viewer), typed('card') ?? '');
  const target = readWord(targets(viewer), typed('target') ?? '');
  const plays = playsOf(viewer.view).filter(
    (play) =>
      (!card.ok || play.card === card.value) && (!target.ok || play.target === target.value),
  );
  return {
    noun: 'direction',
    words: [
      ...directions.words.map((word) => ({
        ...word,
        meaning: { direction: word.meaning },
        legal: plays.some(({ direction }) => direction === word.meaning),
      })),
      ...sides.words.map((word) => ({
        ...word,
        meaning: { side: word.meaning },
        legal: plays.some(({ side }) => side === word.meaning),
      })),
    ],
  };
}

export function readTile(viewer: Viewer<Golf>, typed: Typed, rotation: number): Reading {
  const { view } = viewer;
  if (view.phase.kind !== 'tiles') return refuse(refusalScreen(viewer, { reason: 'notNow' }));
  const tile = readWord(tiles(view), typed('tile') ?? '');
  if (!tile.ok) return tile;
  const slot = readWord(slots(view), typed('slot') ?? '');
  return slot.ok
    ? accept({ kind: 'lay', tile: { id: tile.value, center: slot.value, rotation } })
    : slot;
}

export function readGreen({ view }: Viewer<Golf>, typed: Typed): Reading {
  const hex = readWord(hexes(view), typed('hex') ?? '');
  return hex.ok ? accept({ kind: 'green', hex: hex.value }) : hex;
}

export function readShot(typed: Typed): Reading<{ kind: 'aim'; club: Club; direction: Direction }> {
  const club = readWord(clubs, typed('club') ?? '');
  if (!club.ok) return club;
  const direction = readWord(directions, typed('direction') ?? '');
  return direction.ok
    ? accept({ kind: 'aim', club: club.value, direction: direction.value })
    : direction;
}

export function readSteer(typed: Typed): Reading {
  const side = readWord(sides, typed('side') ?? '');
  return side.ok ? accept({ kind: 'steer', side: side.value }) : side;
}

export function readCard(viewer: Viewer<Golf>, typed: Typed): Reading {
  const optional = <Meaning>(
    vocabulary: Vocabulary<Meaning>,
    option: string,
  ): Reading<Meaning | undefined> => {
    const text = typed(option);
    return text === undefined ? accept(undefined) : readWord(vocabulary, text);
  };
  const card = readWord(cards(viewer), typed('card') ?? '');
  if (!card.ok) return card;
  const target = optional(targets(viewer), 'target');
  if (!target.ok) return target;
  const way = optional(ways(viewer, typed), 'direction');
  return way.ok
    ? accept({ kind: 'card', card: card.value, target: target.value, ...way.value })
    : way;
}

function playsOf({ hand }: View): readonly Play[] {
  return hand?.plays ?? [];
}
