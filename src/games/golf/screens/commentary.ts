import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Event, Story } from '../rules/shot/story.js';
import type { View } from '../rules/view.js';
import { cardName, golferName, playName } from './card-texts.js';
import { clubName, faceName, sentences, withSide } from './words.js';

/** What happened in a turn and why, in one line. */
export function commentary(
  t: Translate,
  view: View,
  story: Story,
  names: readonly string[],
): string {
  const { events, club } = story;
  const firstRoll = events.findIndex(({ kind }) => kind === 'roll');
  const start = firstRoll === -1 ? events.length : firstRoll;
  const landing = events.findIndex(({ kind }) => kind === 'land' || kind === 'out');
  const end = landing === -1 ? events.length : Math.max(start, landing);

  const tell = (part: readonly Event[]): (string | undefined)[] =>
    part.map((event, index) =>
      isSecondPush(event, part.slice(0, index))
        ? t('golf-told-pushes-again', { terrain: event.terrain })
        : sentenceFor(t, view, story.seat, event, names),
    );
  const flight = events.slice(start, end);
  const rolls = flight.filter((event) => event.kind === 'roll');
  const faces = flight.flatMap((event) => inFlight(t, view, story.seat, event));
  return sentences(
    ...tell(events.slice(0, start)),
    club &&
      faces.length > 0 &&
      t('golf-told-rolls', { club: clubName(t, club), faces: faces.join(', ') }),
    rolls[0]?.inSand && t('golf-told-sand'),
    events[landing]?.kind === 'land' && reason(t, flight.at(-1)),
    ...tell(events.slice(end)),
  );
}

function isSecondPush(
  event: Event,
  earlier: readonly Event[],
): event is Extract<Event, { kind: 'ground' }> {
  const pushed = (one: Event): Seat[] =>
    one.kind === 'ground' && one.cause === 'push' ? [one.seat] : [];
  return pushed(event).some((seat) => seat === earlier.flatMap(pushed).at(-1));
}

function inFlight(t: Translate, view: View, seat: Seat, event: Event): string[] {
  if (event.kind === 'roll') return [withSide(t, faceName(t, event.face), event.side)];
  if (event.kind !== 'card') return [];
  const name = playName(t, event.play.card, itemAt(view.players, seat).golfer);
  const played = withSide(t, `*${name}*`, event.play.side);
  return [event.face ? `~~${faceName(t, event.face)}~~ ${played}` : played];
}

function reason(t: Translate, last: Event | undefined): string | undefined {
  if (last?.kind !== 'roll') return undefined;
  const { effect, face, toBeat } = last;
  if (effect === 'trees') return t('golf-told-tree');
  if (effect === 'fails' && face.kind === 'number' && toBeat !== null)
    return t('golf-told-fails', { number: face.value, best: toBeat });
  return face.kind === 'dots' ? t('golf-told-dots') : undefined;
}

function sentenceFor(
  t: Translate,
  view: View,
  shooter: Seat,
  event: Event,
  names: readonly string[],
): string | undefined {
  switch (event.kind) {
    case 'roll':
      return undefined;
    case 'card': {
      const { card } = event.play;
      return card === 'power'
        ? t('golf-told-power', { golfer: golferName(t, itemAt(view.players, shooter).golfer) })
        : t('golf-told-card', { card: cardName(t, card) });
    }
    case 'land':
      return t('golf-told-lands', { terrain: event.terrain });
    case 'out':
      return t('golf-told-out');
    case 'ground': {
      const { seat, cause, terrain } = event;
      if (seat !== shooter) return t('golf-told-pushes', { name: itemAt(names, seat), terrain });
      if (cause === 'fairway') return t('golf-told-rolls-on', { terrain });
      return t(cause === 'spin' ? 'golf-told-spins' : 'golf-told-moves', { terrain });
    }
    case 'cube':
      if (event.waived) return t('golf-told-pardon');
      return event.seat === shooter
        ? t('golf-told-cube')
        : t('golf-told-rival-cube', { name: itemAt(names, event.seat) });
    case 'find':
      return t('golf-told-finds', { count: event.cards });
    case 'arrive':
      return event.seat === shooter
        ? t('golf-told-home')
        : t('golf-told-rival-home', { name: itemAt(names, event.seat) });
  }
}
