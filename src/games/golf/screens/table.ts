import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { showName } from '../../../screens/text/user-text.js';
import { count, lines } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import { distance, type Hex } from '../rules/course/hex.js';
import { parOf, terrainAt } from '../rules/course/hole.js';
import { shotOdds } from '../rules/shot/odds.js';
import type { Story } from '../rules/shot/story.js';
import type { View } from '../rules/view.js';
import { describeGolfer, GOLFER_TEXTS } from './card-texts.js';
import { commentary } from './commentary.js';
import { greenRows, tileName, tileRows } from './design-controls.js';
import { describeOdds } from './odds.js';
import { coursePicture, endedPictures, scorecardPicture, totalOf } from './pictures.js';
import { aimRows, curveRows, flightRows, outcomeRows } from './shot-controls.js';
import { ballOf, describeScore, showGolfer } from './words.js';

export function tableScreen(viewer: Viewer<Golf>): Screen {
  const { view } = viewer;
  const { text, rows, pictures = [coursePicture(viewer)] } = turnScreen(viewer);
  const par = view.hole.green && viewer.seats.length === 1 ? ` · par ${parOf(view.hole)}` : '';
  return {
    text: lines(
      view.justEnded !== null && holeResult(viewer),
      `**Roll In One** · Hole ${view.holeNumber} of ${view.holes}${par}`,
      view.story !== null && tell(viewer, view.story),
      text,
    ),
    // The course comes first: it is the picture that a phone shows largest.
    pictures: view.justEnded
      ? [...pictures, ...endedPictures(viewer), scorecardPicture(viewer)]
      : pictures,
    rows,
  };
}

export function tell({ view, seats }: Viewer<Golf>, story: Story): string {
  return `> ${showGolfer(seats, story.seat)} · ${commentary(view, story)}`;
}

function turnScreen(viewer: Viewer<Golf>): Screen {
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
      return { text: `${who} builds the hole. ${ask}`, rows: tileRows(viewer, phase) };
    }
    case 'green':
      return { text: `${who} places the green, on any labelled hex.`, rows: greenRows(viewer) };
    case 'aim': {
      const { club, direction } = phase;
      const odds = club && direction ? shotOdds(view, active, club, direction) : undefined;
      const ask = direction === null ? 'Pick a direction, then a club.' : 'Pick a club.';
      const { golfer } = itemAt(view.players, active);
      const lastRound = view.players.some(({ ball }) => ball.arrived !== null);
      return {
        text: lines(
          `${who} to play, ${lie(view, phase.from)}.${lastRound ? ' **Last shot of the hole!**' : ''}`,
          club && direction && odds ? describeOdds(club, direction, odds) : ask,
          odds === undefined &&
            `-# ~ is how many hexes a club tends to fly. ${showName(itemAt(seats, active))} is ${GOLFER_TEXTS[golfer].name}, who ${describeGolfer(golfer, view.rulesVersion)}.`,
        ),
        pictures: [coursePicture(viewer, odds)],
        rows: aimRows(viewer, phase),
      };
    }
    case 'flight': {
      const risk =
        phase.toBeat === null
          ? 'Any number flies on.'
          : `A number must beat **${phase.toBeat}** to fly on.`;
      return { text: `${who} is in the air. ${risk}`, rows: flightRows(viewer) };
    }
    case 'curve':
      return { text: `${who} rolled a curve. Which way?`, rows: curveRows(viewer, phase.heading) };
    case 'outcome':
      return {
        text: `${who} may **Accept** that, or change it from **My cards**.`,
        rows: outcomeRows(viewer),
      };
    case 'over':
      return { text: 'The game is over.' };
  }
}

function lie({ hole }: View, from: Hex): string {
  const away = count(distance(from, hole.green ?? from), 'hex', 'hexes');
  const terrain = terrainAt(hole, from);
  const sand = terrain === 'sand' ? ' (sand swallows the first roll, except with the Wedge)' : '';
  return `${away} from the green${sand}`;
}

function holeResult(viewer: Viewer<Golf>): string {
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
