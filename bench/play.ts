import { startBot } from '../src/app/bot.js';
import { createLog } from '../src/app/log.js';
import { type Report, table } from './benchmark.js';
import type { PlayFigures } from './play/measure.js';
import { measurePlay } from './play/measure.js';

/** What `measurePlay` found when it was given the bot of 98330b4. */
const EARLIER: PlayFigures = {
  tapsPerShot: 3.68,
  stopsPerShot: 0.61,
  curvesPerShot: 0.07,
  secondsPerHole: 180.4,
  secondsPerHolePlanning: null,
  mostPictures: 6,
  tableOf6: 802.3,
  tableOf50: 583,
  sheet: 147.2,
};

export async function benchPlay(): Promise<Report> {
  const now = await measurePlay(
    (settings, time) => startBot(settings, createLog('error'), { now: time }),
    true,
  );
  const row = (
    name: string,
    figure: keyof PlayFigures,
    digits: number,
    most?: number,
  ): string[] => [
    name,
    EARLIER[figure]?.toFixed(digits) ?? '',
    now[figure]?.toFixed(digits) ?? '',
    most === undefined
      ? ''
      : `${most.toFixed(digits)}${(now[figure] ?? 0) > most ? ' MISSED' : ''}`,
  ];
  const half = Math.min(EARLIER.secondsPerHole, now.secondsPerHole) / 2;
  const text = table([
    ['Play', '98330b4', 'Now', 'At most'],
    row('Golf: taps a shot', 'tapsPerShot', 2, 1.6),
    row('Golf: stops for a card, a shot', 'stopsPerShot', 2, 0.2),
    row('Golf: curves to steer, a shot', 'curvesPerShot', 2),
    row('Golf: seconds a hole, for four', 'secondsPerHole', 0),
    row('Golf: the same, planning ahead', 'secondsPerHolePlanning', 0, half),
    row('Pictures in a message', 'mostPictures', 0, 1),
    row('Largest table of 6, KiB', 'tableOf6', 1, 130),
    row('Largest table of 50, KiB', 'tableOf50', 1, 130),
    row('Largest sheet, KiB', 'sheet', 1, 65),
  ]);
  return { figures: { earlier: EARLIER, now }, text };
}
