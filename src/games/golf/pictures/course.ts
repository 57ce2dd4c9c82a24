import type { Scene } from '../../../drawing/scene.js';
import type { Translate } from '../../../locale/translate.js';
import type { Hole } from '../rules/course/hole.js';
import { hexesOf } from '../rules/course/hole.js';
import type { Odds } from '../rules/shot/odds.js';
import type { View } from '../rules/view.js';
import { drawAim, drawChances, drawPointers, drawShading, hexesAhead } from './aim.js';
import { greenScene, tilesScene } from './building.js';
import { drawEmblem, drawEmblemWords } from './emblem.js';
import type { Frame } from './frame.js';
import { frameAround, WIDTH } from './frame.js';
import { endedMoment, holeKey, type Moment, momentOf, type Names } from './moment.js';
import { drawCourseHeading, drawHeading, drawMap, drawPage } from './page.js';
import { drawBalls, placeBalls } from './pieces.js';
import { drawPlayers, PLAYERS_HEIGHT } from './players.js';
import { drawShotStrip, STRIP_HEIGHT } from './shot-strip.js';
import { drawMishaps, drawTrace } from './trace.js';

export interface CourseRequest {
  readonly view: View;
  /** By seat. */
  readonly names: Names;
  readonly odds?: Odds;
  /** Shows the hole that has just ended, rather than the next one. */
  readonly ended?: boolean;
}

export function courseScene(t: Translate, { view, names, odds, ended }: CourseRequest): Scene {
  return momentScene(t, (ended && endedMoment(view)) || momentOf(view, odds), names);
}

export function momentScene(t: Translate, moment: Moment, names: Names): Scene {
  if (moment.phase.kind === 'tiles') return tilesScene(t, moment, moment.phase, names);
  if (moment.phase.kind === 'green') return greenScene(t, moment, names);
  return playScene(t, moment, names);
}

/** With nobody on it. */
export function bareHoleScene(t: Translate, hole: Hole, title: string, note: string): Scene {
  const frame = frameAround(hexesOf(hole).map(({ hex }) => hex));
  return {
    width: WIDTH,
    height: frame.bottom,
    backdrop: holeBackdrop(frame, hole, frame.bottom),
    draw(ctx) {
      drawEmblemWords(t, ctx, frame, hole);
      drawHeading(ctx, title, note);
    },
  };
}

function holeBackdrop(frame: Frame, hole: Hole, height: number): Scene['backdrop'] {
  return {
    key: `golf:play:${holeKey(hole)}`,
    draw(ctx) {
      drawPage(ctx, height);
      drawMap(ctx, frame, hole);
      drawEmblem(ctx, frame, hole);
    },
  };
}

function playScene(t: Translate, moment: Moment, names: Names): Scene {
  const { hole, story, odds } = moment;
  const frame = frameAround(hexesOf(hole).map(({ hex }) => hex));
  const height = frame.bottom + STRIP_HEIGHT + PLAYERS_HEIGHT;
  return {
    width: WIDTH,
    height,
    backdrop: holeBackdrop(frame, hole, height),
    draw(ctx) {
      const balls = placeBalls(frame, moment);
      const taken = [...balls.map(({ at }) => at), ...hexesAhead(moment.phase).map(frame.at)];
      if (hole.green !== null) taken.push(frame.at(hole.green));
      drawEmblemWords(t, ctx, frame, hole);
      drawAim(ctx, frame, moment);
      if (story !== null) drawTrace(ctx, frame, story, taken);
      if (odds !== null) drawShading(ctx, frame, odds);
      drawBalls(ctx, balls, moment);
      drawPointers(ctx, frame, moment);
      if (odds !== null) drawChances(ctx, frame, odds, balls);
      if (story !== null) drawMishaps(ctx, frame, story);
      drawCourseHeading(t, ctx, moment, names);
      drawShotStrip(t, ctx, frame.bottom, moment);
      drawPlayers(t, ctx, frame.bottom + STRIP_HEIGHT, moment, names);
    },
  };
}
