import { chunks, itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { makeCustomId } from '../custom-id.js';
import type { Presentation, ReplayStep, Viewer } from '../presentation.js';
import { type Button, MENU_OPTIONS, type Menu, ROWS, type Screen } from '../screen.js';
import { plainName } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** Stands for no seat in a control's id. */
export const WHOLE_TABLE = 'all';
/** Stands for the best moment in place of a step. */
export const HIGHLIGHT = 'best';

export function replayButton(t: Translate, gameId: string): Button {
  return { id: makeCustomId('replay', gameId), label: t('replay-button'), emoji: '🎞️' };
}

export function highlightButton(gameId: string, label: string): Button {
  return { id: makeCustomId('clip', gameId, WHOLE_TABLE, HIGHLIGHT), label, emoji: '🎬' };
}

export function replayScreen(
  viewer: Viewer,
  { playedOn }: Presentation,
  steps: readonly ReplayStep[],
  wanted: number,
): Screen {
  const { t, gameId } = viewer;
  const seat = viewer.seat ?? WHOLE_TABLE;
  const last = steps.length - 1;
  const step = Math.min(wanted, last);
  const { label, show } = itemAt(steps, step);
  // The name keeps two buttons apart when they lead to the same step.
  const turn = (name: string, sign: string, to: number): Button => ({
    id: makeCustomId('replay', gameId, seat, Math.max(0, Math.min(to, last)), name),
    label: sign,
    disabled: to < step ? step === 0 : step === last,
  });
  const screen = show();
  return {
    ...screen,
    text: lines(
      `-# 🎞️ ${label} · ${t('lesson-progress', { step: step + 1, steps: steps.length })}`,
      screen.text,
    ),
    rows: [
      [
        turn('previous', t('leaderboard-previous'), step - 1),
        { ...turn('next', t('leaderboard-next'), step + 1), style: 'primary' },
        { id: makeCustomId('clip', gameId, seat, step), label: t('replay-share'), emoji: '📣' },
      ],
      {
        id: makeCustomId('replay', gameId, seat, '', 'step'),
        placeholder: t('replay-go-to'),
        options: steps.flatMap(({ part }, index) =>
          part === steps[index - 1]?.part ? [] : { value: `${index}`, label: part },
        ),
      },
      ...seatMenus(viewer, playedOn === 'table', step),
    ],
  };
}

/** At one table seats take turns, so another's replay starts again. With the same dice it keeps its step. */
function seatMenus({ t, gameId, seats }: Viewer, atOneTable: boolean, step: number): Menu[] {
  if (seats.length === 1) return [];
  const options = [
    ...(atOneTable ? [{ value: WHOLE_TABLE, label: t('replay-whole-table') }] : []),
    ...seats.map((occupant, seat) => ({ value: `${seat}`, label: plainName(occupant) })),
  ];
  return chunks(options, MENU_OPTIONS)
    .slice(0, ROWS - 2)
    .map((some, index) => ({
      id: makeCustomId('replay', gameId, '', atOneTable ? 0 : step, index),
      placeholder: t('replay-another-seat'),
      options: some,
    }));
}
