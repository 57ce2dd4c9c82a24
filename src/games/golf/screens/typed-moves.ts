import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { named } from '../../../screens/text/seat-names.js';
import { spellingsOf } from '../../../screens/text/typed.js';
import { plainName } from '../../../screens/text/user-text.js';
import { readWord, type Vocabulary } from '../../../screens/text/vocabulary.js';
import type { Golf } from '../engine.js';
import {
  DIRECTIONS,
  type Direction,
  type Hex,
  SIDES,
  type Side,
  sameHex,
} from '../rules/course/hex.js';
import { freeSlots, greenSpots, hexesOf } from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import type { Move, Play } from '../rules/moves.js';
import { CLUBS, type Club } from '../rules/shot/clubs.js';
import type { View } from '../rules/view.js';
import { effectOf, nameIdOf, playName } from './card-texts.js';
import { describeSpot } from './design-controls.js';
import { PLAYABLE } from './press.js';
import { refusalScreen } from './refusals.js';
import { ballOf, clubName, sideName, tileName } from './words.js';

/** The text of a command's option, by the option's name. */
export type Typed = (option: string) => string | undefined;

type Reading<Value = Move> = Ruling<Value, Screen>;

export function clubs(t: Translate): Vocabulary<Club> {
  return {
    words: CLUBS.map((club) => ({
      meaning: club,
      value: club,
      label: clubName(t, club),
      spellings: spellingsOf(t, `golf-club-${club}`),
    })),
  };
}

export function directions(t: Translate): Vocabulary<Direction> {
  return {
    words: DIRECTIONS.map((direction) => ({
      meaning: direction,
      value: direction,
      label: t(`golf-direction-${direction}`),
      spellings: spellingsOf(t, `golf-direction-${direction}`, `golf-compass-${direction}`),
    })),
  };
}

export function sides(t: Translate): Vocabulary<Side> {
  return {
    words: SIDES.map((side) => ({
      meaning: side,
      value: side,
      label: sideName(t, side),
      spellings: spellingsOf(t, `golf-side-${side}`),
    })),
  };
}

export function tiles(t: Translate, { phase }: View): Vocabulary<string> {
  const offered = phase.kind === 'tiles' ? phase.offered : [];
  return {
    words: offered.map((id) => ({
      meaning: id,
      value: id,
      label: tileName(t, id),
      spellings: spellingsOf(t, `golf-tile-${id}`),
    })),
  };
}

export function slots(t: Translate, { hole, phase }: View): Vocabulary<Hex> {
  const free = phase.kind === 'tiles' ? freeSlots(hole) : [];
  return {
    words: free.map((slot, index) => ({
      meaning: slot,
      value: slotLetter(index),
      label: t('golf-slot', { letter: slotLetter(index) }),
      spellings: { other: [t.english('golf-slot', { letter: slotLetter(index) })] },
    })),
  };
}

export function hexes(t: Translate, { hole }: View): Vocabulary<Hex> {
  const spots = hole.green === null && hole.tiles.length >= 2 ? greenSpots(hole) : [];
  return {
    words: hexesOf(hole).map(({ hex }) => ({
      meaning: hex,
      value: hexLabel(hole, hex),
      label: hexLabel(hole, hex),
      detail: describeSpot(t, hole, hex),
      legal: spots.some((spot) => sameHex(spot, hex)),
    })),
  };
}

export function cards({ view, seat, t }: Viewer<Golf>): Vocabulary<Play['card']> {
  const { golfer } = itemAt(view.players, seat ?? view.active);
  return {
    words: PLAYABLE.map((card) => ({
      meaning: card,
      value: card,
      label: playName(t, card, golfer),
      spellings: spellingsOf(
        t,
        nameIdOf(card, golfer),
        ...(card === 'power' ? [`golf-golfer-${golfer}`] : []),
      ),
      detail: effectOf(t, card, golfer, view.rulesVersion),
      legal: playsOf(view).some((play) => play.card === card),
    })),
  };
}

export function targets({ view, seats, t }: Viewer<Golf>): Vocabulary<Seat> {
  const inEnglish = named(t.english, seats);
  return {
    words: seats.map((occupant, seat) => {
      const { color } = ballOf(seat);
      const { own, other } = spellingsOf(t, `golf-ball-${color}`);
      const names = [occupant.name, occupant.username, `${seat + 1}`, `<@${occupant.userId}>`];
      return {
        meaning: seat,
        value: color,
        label: plainName(occupant),
        detail: t(`golf-ball-${color}`),
        spellings: { own: [...own, ...names], other: [...other, itemAt(inEnglish, seat).name] },
        legal: playsOf(view).some(({ target }) => target === seat),
      };
    }),
  };
}

/** A card's `direction` is a compass point for a nudge, and a side for a steer. */
export function ways(
  viewer: Viewer<Golf>,
  typed: Typed,
): Vocabulary<Pick<Play, 'direction' | 'side'>> {
  const { t } = viewer;
  const card = readWord(t, cards(viewer), typed('card') ?? '');
  const target = readOptional(t, targets(viewer), typed('target'));
  const plays = playsOf(viewer.view).filter(
    (play) =>
      (!card.ok || play.card === card.value) &&
      (!target.ok || target.value === undefined || play.target === target.value),
  );
  return {
    words: [
      ...directions(t).words.map((word) => ({
        ...word,
        meaning: { direction: word.meaning },
        legal: plays.some(({ direction }) => direction === word.meaning),
      })),
      ...sides(t).words.map((word) => ({
        ...word,
        meaning: { side: word.meaning },
        legal: plays.some(({ side }) => side === word.meaning),
      })),
    ],
  };
}

export function readTile(viewer: Viewer<Golf>, typed: Typed, rotation: number): Reading {
  const { view, t } = viewer;
  if (view.phase.kind !== 'tiles') return refuse(refusalScreen(viewer, { reason: 'notNow' }));
  const tile = readWord(t, tiles(t, view), typed('tile') ?? '');
  if (!tile.ok) return tile;
  const slot = readWord(t, slots(t, view), typed('slot') ?? '');
  return slot.ok
    ? accept({ kind: 'lay', tile: { id: tile.value, center: slot.value, rotation } })
    : slot;
}

export function readGreen({ view, t }: Viewer<Golf>, typed: Typed): Reading {
  const hex = readWord(t, hexes(t, view), typed('hex') ?? '');
  return hex.ok ? accept({ kind: 'green', hex: hex.value }) : hex;
}

export function readShot(
  t: Translate,
  typed: Typed,
): Reading<{ kind: 'aim'; club: Club; direction: Direction }> {
  const club = readWord(t, clubs(t), typed('club') ?? '');
  if (!club.ok) return club;
  const direction = readWord(t, directions(t), typed('direction') ?? '');
  return direction.ok
    ? accept({ kind: 'aim', club: club.value, direction: direction.value })
    : direction;
}

export function readSteer(t: Translate, typed: Typed): Reading {
  const side = readWord(t, sides(t), typed('side') ?? '');
  return side.ok ? accept({ kind: 'steer', side: side.value }) : side;
}

export function readCard(viewer: Viewer<Golf>, typed: Typed): Reading {
  const { t } = viewer;
  const card = readWord(t, cards(viewer), typed('card') ?? '');
  if (!card.ok) return card;
  const target = readOptional(t, targets(viewer), typed('target'));
  if (!target.ok) return target;
  const way = readOptional(t, ways(viewer, typed), typed('direction'));
  return way.ok
    ? accept({ kind: 'card', card: card.value, target: target.value, ...way.value })
    : way;
}

function readOptional<Meaning>(
  t: Translate,
  vocabulary: Vocabulary<Meaning>,
  text: string | undefined,
): Reading<Meaning | undefined> {
  return text === undefined ? accept(undefined) : readWord(t, vocabulary, text);
}

function playsOf({ hand }: View): readonly Play[] {
  return hand?.plays ?? [];
}
