import { itemAt } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import { learnButton } from '../../../screens/lesson.js';
import type { Viewer } from '../../../screens/presentation.js';
import { rulesButton } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { withButtons } from '../../../screens/screen.js';
import { showName } from '../../../screens/text/user-text.js';
import { count, lines } from '../../../screens/text/words.js';
import { swingOf } from '../computer/usual-shot.js';
import type { Golf } from '../engine.js';
import { golfEngine } from '../engine.js';
import { distance, type Hex } from '../rules/course/hex.js';
import { parOf, terrainAt } from '../rules/course/hole.js';
import type { Story } from '../rules/shot/story.js';
import type { View } from '../rules/view.js';
import { cardsButton, playButton } from './buttons.js';
import { describeGolfer, GOLFER_TEXTS } from './card-texts.js';
import { commentary } from './commentary.js';
import { tileName } from './design-controls.js';
import { describeSwing } from './odds.js';
import { totalOf, turnPicture } from './pictures.js';
import { turnRows } from './shot-controls.js';
import { ballOf, describeScore, showGolfer } from './words.js';

export function tableScreen(viewer: Viewer<Golf>): Screen {
  const { view, gameId, seats } = viewer;
  const { phase, active, round } = view;
  const par = view.hole.green && seats.length === 1 ? ` · par ${parOf(view.hole)}` : '';
  const { golfer } = itemAt(view.players, active);
  const isBuilding = view.hole.green === null;
  const rules = rulesButton(golfEngine.kind);
  // Golfers are open, so their powers can stand on the table. Cards cannot.
  const powers =
    phase.kind === 'aim' ? [] : view.powerPlays.map((play) => playButton(viewer, play));
  const rows = turnRows(viewer, [...powers, cardsButton(viewer), ...(isBuilding ? [rules] : [])]);
  const plan = { id: makeCustomId('panel', gameId, 'plan'), label: 'Plan ahead' };
  const isOpening = view.holeNumber === 1 && round === 1;
  const spare = [
    seats.length > 1 ? plan : rules,
    ...(isOpening ? [learnButton(golfEngine.kind, 'Learn')] : []),
  ];
  return {
    text: lines(
      view.justEnded !== null && holeResult(viewer),
      `**Roll In One** · Hole ${view.holeNumber} of ${view.holes}${par}`,
      phase.kind === 'aim' &&
        isOpening &&
        `-# ~ is how many hexes a club tends to fly. ${showName(itemAt(seats, active))} is ${GOLFER_TEXTS[golfer].name}, who ${describeGolfer(golfer, view.rulesVersion)}.`,
      view.story !== null && tell(viewer, view.story),
      phase.kind === 'aim' &&
        phase.dropped &&
        `⚠️ The shot that ${showName(itemAt(seats, active))} had planned was dropped.`,
      turnText(viewer),
    ),
    pictures: [turnPicture(viewer)],
    rows: phase.kind === 'aim' ? withButtons(rows, spare) : rows,
  };
}

export function tell(viewer: Viewer<Golf>, story: Story): string {
  const { view, seats } = viewer;
  return `> ${showGolfer(seats, story.seat)} · ${commentary(view, story, seats.map(showName))}`;
}

/** What the active player has to decide. */
export function turnText(viewer: Viewer<Golf>): string {
  const { view, seats } = viewer;
  const { phase, active } = view;
  const who = showGolfer(seats, active);
  switch (phase.kind) {
    case 'tiles': {
      const ask = phase.preview
        ? `Choose a slot for the **${tileName(phase.preview.id)}**, rotate it, and **Lay it**.`
        : view.hole.tiles.length < 2
          ? 'Lay two to four tiles, then the green. Tap a tile to try it, or **Surprise me**.'
          : 'Lay another tile, or **Place the green**.';
      return `${who} builds the hole. ${ask}`;
    }
    case 'green':
      return `${who} places the green, on any labelled hex.`;
    case 'aim': {
      const lastRound = view.players.some(({ ball }) => ball.arrived !== null);
      const task = phase.planned ? 'plays a planned shot' : 'to play';
      return lines(
        `${who} ${task}, ${lie(view, phase.from)}.${lastRound ? ' **Last shot of the hole!**' : ''}`,
        describeSwing(view, active, swingOf(view, active)),
      );
    }
    case 'flight':
      return `${who} is in the air. ${phase.toBeat === null ? 'Any number flies on.' : `A number must beat **${phase.toBeat}** to fly on.`}`;
    case 'curve':
      return `${who} rolled a curve. Which way?`;
    case 'outcome': {
      const { at } = itemAt(view.players, active).ball;
      const away = at ? `, ${distance(at, view.hole.green ?? at)} from the green` : '';
      return `${who} may **Accept** that${away}, or play a card.`;
    }
    case 'over':
      return 'The game is over.';
  }
}

function lie({ hole }: View, from: Hex): string {
  const away = count(distance(from, hole.green ?? from), 'hex', 'hexes');
  const terrain = terrainAt(hole, from);
  const sand = terrain === 'sand' ? ' (sand swallows the first roll, except with the Wedge)' : '';
  return `${away} from the green${sand}`;
}

export function holeResult(viewer: Viewer<Golf>): string {
  const { view, seats } = viewer;
  const story = view.justEnded?.story;
  const scores = (view.scorecard.at(-1)?.lines ?? []).flatMap((line, seat) => {
    if (line === null) return [];
    const total = totalOf(view, seat);
    return seats.length === 1
      ? [`${describeScore(line.score, 1)}; ${describeScore(total, 1)} so far`]
      : [`${ballOf(seat).emoji} ${showName(itemAt(seats, seat))} +${line.score} (${total})`];
  });
  return lines(
    story ? tell(viewer, story) : false,
    `⛳ **Hole ${view.scorecard.length}:** ${scores.join(' · ')}`,
    seats.length > 1 && '-# A point for each cube, and for each player ahead of you. Fewest wins.',
    '',
  );
}
