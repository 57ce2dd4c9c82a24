import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { verdictOn } from '../../../screens/past/review.js';
import type { Press } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapOf } from '../maps/maps.js';
import { type JudgedRoll, playOf } from '../review/analysis.js';
import type { Game } from '../rules/game.js';
import { applyMove } from '../rules/player.js';
import { viewOf } from '../rules/view.js';
import { aimOf } from './aim.js';
import { panelRows } from './controls.js';
import { parseDraft } from './draft.js';
import { describeResolutions } from './hints.js';
import { pressFor, readPress } from './press.js';
import { chartButton, type Own, pageId, TRY } from './review.js';
import { ownSheet } from './sheets.js';
import { rollName, showDie } from './words.js';

/** Joins the arguments of the tap that placed the first die, so that they pass for one. */
const JOINT = '|';

/**
 * A roll played again on the panel's own buttons. Nothing is stored: `tapped` is the die placed so
 * far, if any, and then the arguments of the latest tap.
 */
export function secondTry(
  reader: Own,
  asRolled: Game,
  judged: JudgedRoll,
  marked: readonly number[],
  [placed = '', ...args]: readonly string[],
): Screen {
  const { t } = reader;
  const { roll, dice } = judged;
  const pressed = readPress(args);
  const alone = [readPress(placed.split(JOINT)), pressed].reduce(after, asRolled);
  const view = viewOf(alone, 0);
  const { hand, map } = view;
  if (hand === null) throw new Error('A second try is of a roll that was played');
  const id = (...rest: readonly string[]): string => pageId(reader, roll, marked, ...rest);
  const soFar = hand.resolutions.flatMap(pressFor).join(JOINT);
  const viewer = {
    ...reader,
    seat: 0,
    view,
    seats: [itemAt(reader.seats, reader.seat)],
    pressId: (_: Seat, ...press: readonly string[]) => id(TRY, soFar, ...press),
  };
  const aim = aimOf(
    map,
    hand,
    pressed && 'draft' in pressed ? parseDraft(pressed.draft) : undefined,
  );
  const pictures = [ownSheet(viewer, hand, aim)];
  const heading = `-# ${rollName(t, roll, map.rounds)}`;
  const answer = { id: id(), label: t('review-show-answer') };
  if (aim) {
    const confirm = viewer.pressId(0, ...pressFor({ kind: 'confirm', on: true }));
    const rows = panelRows(viewer, hand, aim).map((row) =>
      'options' in row
        ? row
        : row.map((button): Button => (button.id === confirm ? answer : button)),
    );
    const task = t('america-try-task', { die: showDie(t, aim.die) });
    const played = t('america-review-roll-played', {
      moves: describeResolutions(t, map, dice, judged.own.resolutions),
    });
    return { text: lines(heading, played, task), pictures, rows };
  }
  const tried = playOf(asRolled, hand.resolutions);
  const cost = Math.max(0, tried.expected - judged.best.expected);
  const next = marked[marked.indexOf(roll) + 1];
  const onward: Button[] =
    next === undefined
      ? []
      : [
          {
            id: pageId(reader, next, marked, TRY),
            label: t('review-try', { rank: marked.indexOf(next) + 1 }),
            style: 'success',
          },
        ];
  const again = { id: id(TRY), label: t('review-try-again') };
  return {
    text: lines(
      heading,
      `**${describeResolutions(t, map, dice, tried.resolutions)}**`,
      verdictOn(t, cost, judged.cost),
    ),
    pictures,
    rows: [
      [again, answer],
      [chartButton(reader, marked), ...onward],
    ],
  };
}

/** The game stays on its roll, however the dice are placed. A tap that is not legal changes nothing. */
function after(alone: Game, press: Press<America> | undefined): Game {
  if (press === undefined || !('move' in press)) return alone;
  const ruling = applyMove(
    mapOf(alone.options),
    itemAt(alone.rolls, alone.roll),
    itemAt(alone.players, 0),
    press.move,
  );
  return ruling.ok && press.move.kind !== 'confirm' ? { ...alone, players: [ruling.value] } : alone;
}
