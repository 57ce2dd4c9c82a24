import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { capitalize, count, list } from '../../../screens/text/words.js';
import type { Terrain } from '../rules/course/hole.js';
import type { Event, Story } from '../rules/shot/story.js';
import type { View } from '../rules/view.js';
import { CARD_TEXTS, GOLFER_TEXTS, textOf } from './card-texts.js';
import { clubName, faceName } from './words.js';

type Roll = Extract<Event, { kind: 'roll' }>;

export const RESTING: Record<Terrain, string> = {
  fairway: 'on the fairway',
  rough: 'in the rough',
  trees: 'in the trees',
  sand: 'in the sand',
  water: 'in the water',
  tee: 'on the tee',
  green: 'on the green',
};

function into(terrain: Terrain): string {
  return RESTING[terrain].replace(' ', 'to ');
}

/** What happened in a turn and why, in one line. */
export function commentary(view: View, story: Story, names: readonly string[]): string {
  const { events, club } = story;
  const firstRoll = events.findIndex(({ kind }) => kind === 'roll');
  const start = firstRoll === -1 ? events.length : firstRoll;
  const landing = events.findIndex(({ kind }) => kind === 'land' || kind === 'out');
  const end = landing === -1 ? events.length : Math.max(start, landing);

  const tell = (part: readonly Event[]): string =>
    list(
      part.flatMap((event, index) =>
        isSecondPush(event, part.slice(0, index))
          ? `pushes it again, ${into(event.terrain)}`
          : (clause(view, story.seat, event, names) ?? []),
      ),
      'and',
      part.length,
    );
  const flight = events.slice(start, end);
  const rolls = flight.filter((event) => event.kind === 'roll');
  const faces = flight.flatMap((event) => inFlight(view, story.seat, event));
  const why = events[landing]?.kind === 'land' ? reason(flight.at(-1)) : undefined;
  const sentences = [
    tell(events.slice(0, start)),
    club && faces.length > 0 ? `${clubName(club)}: ${faces.join(', ')}` : '',
    rolls[0]?.inSand ? 'the sand swallows the first roll' : '',
    [why, tell(events.slice(end))].filter(Boolean).join(': '),
  ];
  return sentences
    .filter((sentence) => sentence !== '')
    .map((sentence) => `${capitalize(sentence)}${sentence.endsWith('!') ? '' : '.'}`)
    .join(' ');
}

function isSecondPush(
  event: Event,
  earlier: readonly Event[],
): event is Extract<Event, { kind: 'ground' }> {
  const pushed = (one: Event): Seat[] =>
    one.kind === 'ground' && one.cause === 'push' ? [one.seat] : [];
  return pushed(event).some((seat) => seat === earlier.flatMap(pushed).at(-1));
}

function inFlight(view: View, seat: Seat, event: Event): string[] {
  if (event.kind === 'roll') return [[faceName(event.face), event.side].filter(Boolean).join(' ')];
  if (event.kind !== 'card') return [];
  const { name } = textOf(event.play.card, itemAt(view.players, seat).golfer);
  const undone = event.face && `~~${faceName(event.face)}~~`;
  return [[undone, `*${name}*`, event.play.side].filter(Boolean).join(' ')];
}

function reason(last: Event | undefined): string | undefined {
  if (last?.kind !== 'roll') return undefined;
  const { effect, face, toBeat }: Roll = last;
  if (effect === 'trees') return 'the ▲ catches a tree';
  if (effect === 'fails' && face.kind === 'number')
    return `the ${face.value} fails to beat the ${toBeat}`;
  return face.kind === 'dots' ? 'dots end the shot' : undefined;
}

function clause(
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
      const { name } = GOLFER_TEXTS[itemAt(view.players, shooter).golfer];
      return card === 'power' ? `plays as ${name}` : `plays *${CARD_TEXTS[card].name}*`;
    }
    case 'land':
      return `lands ${RESTING[event.terrain]}`;
    case 'out':
      return 'flies out of bounds';
    case 'ground': {
      const place = into(event.terrain);
      if (event.seat !== shooter) return `pushes ${itemAt(names, event.seat)}'s ball ${place}`;
      if (event.cause === 'fairway')
        return event.terrain === 'fairway' ? 'rolls on' : `rolls ${place}`;
      return `${event.cause === 'spin' ? 'spins' : 'moves'} ${place}`;
    }
    case 'cube': {
      const whose = event.seat === shooter ? '' : ` ${itemAt(names, event.seat)}`;
      return event.waived ? `costs the Diplomat nothing` : `costs${whose} a cube`;
    }
    case 'find':
      return `finds ${count(event.cards, 'card')} there`;
    case 'arrive':
      return event.seat === shooter ? 'is home!' : `brings ${itemAt(names, event.seat)} home`;
  }
}
