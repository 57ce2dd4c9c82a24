import { choose, seededDice } from '../../src/engine/dice.js';
import { range, sum } from '../../src/engine/lists.js';
import type { Round } from './golf.js';
import { playGolf } from './golf.js';
import { controlsOf, Group, type Launch, labelled, openVenue, type Venue } from './venue.js';

const GAMES = 8;
const HOLES = 4;
const MAPS = ['usa', 'japan', 'world'];

export interface PlayFigures {
  readonly tapsPerShot: number;
  readonly stopsPerShot: number;
  readonly curvesPerShot: number;
  readonly secondsPerHole: number;
  /** `null` for a release with no planning. */
  readonly secondsPerHolePlanning: number | null;
  readonly mostPictures: number;
  /** The largest of each, in KiB. */
  readonly tableOf6: number;
  readonly tableOf50: number;
  readonly sheet: number;
}

export async function measurePlay(launch: Launch, plans: boolean): Promise<PlayFigures> {
  const venue = await openVenue(launch);
  const { world } = venue.standIn;
  let mostPictures = 0;
  world.onChange((change) => {
    if ('message' in change)
      mostPictures = Math.max(mostPictures, change.message.attachments.length);
  });
  const golf = async (planning: boolean): Promise<(figure: keyof Round) => number> => {
    const rounds: Round[] = [];
    for (const game of range(GAMES))
      rounds.push(await playGolf(venue, { seats: 4, seed: `play ${game}`, plans: planning }));
    return (figure) => sum(rounds.map((round) => round[figure]));
  };
  try {
    const inTurn = await golf(false);
    const planned = plans ? await golf(true) : undefined;
    const sixes = [];
    for (const map of MAPS) sixes.push(await playAmerica(venue, 6, map));
    const fifty = await playAmerica(venue, 50, 'usa');
    const perHole = (milliseconds: number): number => milliseconds / 1000 / GAMES / HOLES;
    return {
      tapsPerShot: inTurn('taps') / inTurn('shots'),
      stopsPerShot: inTurn('stops') / inTurn('shots'),
      curvesPerShot: inTurn('curves') / inTurn('shots'),
      secondsPerHole: perHole(inTurn('milliseconds')),
      secondsPerHolePlanning: planned ? perHole(planned('milliseconds')) : null,
      mostPictures,
      tableOf6: Math.max(...sixes.map(({ table }) => table)),
      tableOf50: fifty.table,
      sheet: Math.max(...[...sixes, fifty].map(({ sheet }) => sheet)),
    };
  } finally {
    await venue.close();
  }
}

/** A whole game of taps at random. Returns the largest table and the largest sheet. */
async function playAmerica(
  venue: Venue,
  seats: number,
  map: string,
): Promise<{ table: number; sheet: number }> {
  const group = new Group(venue, seats);
  const random = seededDice(map, seats);
  const largest = { table: 0, sheet: 0 };
  const stopWatching = venue.standIn.world.onChange((change) => {
    if (!('message' in change) || change.message.channelId !== group.channelId) return;
    const { ownerId, attachments } = change.message;
    const kind = ownerId === null ? 'table' : 'sheet';
    largest[kind] = Math.max(largest[kind], sum(attachments.map(({ size }) => size)) / 1024);
  });
  await group.begin('america', { map }, `play ${map}`);
  for (const seat of range(seats)) await group.type(seat, 'america sheet');
  while (!labelled(group.table(), 'Rematch')) {
    for (const seat of range(seats)) {
      const places = controlsOf(group.panel(seat)).filter(({ customId }) =>
        /:(write|cross|skip):|~/.test(customId),
      );
      if (places.length > 0) await group.tap(seat, choose(places, random));
    }
    await venue.wait(2000);
  }
  stopWatching();
  return largest;
}
