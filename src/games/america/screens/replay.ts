import type { Still } from '../../../drawing/scene.js';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { PastGame, Replay, ReplayStep } from '../../../screens/presentation.js';
import type { Picture } from '../../../screens/screen.js';
import { defuse, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { americaEngine } from '../engine.js';
import { mapTitle } from '../maps/names.js';
import { aloneAt, historyOf, sheetAfter } from '../review/history.js';
import { bagAfter, ROLLS_PER_ROUND } from '../rules/dice.js';
import { areasOf } from '../rules/moves.js';
import type { Sheet } from '../rules/sheet.js';
import { countCrosses } from '../rules/sheet.js';
import { describeResolutions } from './hints.js';
import { describeCrosses } from './sheet-in-words.js';
import { finalSheet, sheetPicture } from './sheets.js';
import { rollName } from './words.js';

const ROLL_MS = 700;
const END_MS = 4000;

/** One sheet, roll by roll. */
export function* replayOf({ viewer, state, log }: PastGame<America>): Thought<Replay> {
  const {
    t,
    view: { map },
  } = viewer;
  const seat = viewer.seat ?? 0;
  const name = showName(itemAt(viewer.seats, seat));
  const { played } = yield* historyOf(state, log, seat);
  let before: Sheet | undefined;
  const rolls = played.map((resolutions, index): ReplayStep & { picture(): Picture } => {
    const sheet = sheetAfter(aloneAt(state, index, before), resolutions);
    before = sheet;
    const [roll, dice] = [index + 1, itemAt(state.rolls, index)];
    const picture = (): Picture =>
      sheetPicture(viewer, seat, {
        sheet,
        roll,
        score: countCrosses(sheet),
        dice: dice.map((die) => ({ die, state: 'open' })),
        bag: bagAfter(state.rolls.slice(0, roll)),
        latest: resolutions.flatMap(areasOf),
      });
    const sentence = (): string =>
      resolutions.length === 0
        ? t('america-replay-nothing', { name })
        : t('america-replay-roll', { name, moves: describeResolutions(t, map, dice, resolutions) });
    return {
      label: rollName(t, roll, map.rounds),
      part: t('america-replay-round', { round: Math.ceil(roll / ROLLS_PER_ROUND) }),
      picture,
      show: () => ({ text: sentence(), pictures: [picture()] }),
    };
  });
  const finish = americaEngine.outcome(state)?.finishes.find((one) => one.seat === seat);
  if (finish === undefined) throw new Error('Only a finished game is replayed');
  const last = finalSheet(viewer, finish);
  const text = t('result-solo', { name: `**${name}**`, score: describeCrosses(t, finish.score) });
  const end = t('replay-end');
  const stills = (): Still[] => [
    ...rolls.map(({ picture }) => ({ scene: () => picture().scene(), milliseconds: ROLL_MS })),
    { scene: last.scene, milliseconds: END_MS },
  ];
  return {
    steps: [...rolls, { label: end, part: end, show: () => ({ text, pictures: [last] }) }],
    clip: () => ({
      text: lines(`🎞️ **${defuse(mapTitle(t, map))}**`, text),
      pictures: [{ ...last, name: 'replay', stills: stills() }],
    }),
  };
}
