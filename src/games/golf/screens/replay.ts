import type { Still } from '../../../drawing/scene.js';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import type { PastGame, Replay, ReplayStep, Viewer } from '../../../screens/presentation.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { defuse, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import { momentScene } from '../pictures/course.js';
import { type Moment, presentMoment } from '../pictures/moment.js';
import { ballsAfter, shotOfTheGame, type Turn, turnsOf } from '../review/turns.js';
import { viewOf } from '../rules/view.js';
import { cardName } from './card-texts.js';
import { titleOf } from './course-book.js';
import { pictureOf, resultPicture, totalOf } from './pictures.js';
import { tell } from './table.js';
import { describeScore } from './words.js';

const ROLL_MS = 450;
const LANDED_MS = 1300;
const END_MS = 3500;

/** Shot by shot: everyone's, or one seat's with the cards that they held. */
export function* replayOf(past: PastGame<Golf>): Thought<Replay> {
  const { viewer } = past;
  const { t, seat, seats, view } = viewer;
  const all = turnsOf(yield* past.states());
  const turns = all.filter(({ story }) => seat === null || story.seat === seat);
  const steps = turns.map((turn): ReplayStep => {
    const { story, before } = turn;
    const { cards, ball } = itemAt(before.players, story.seat);
    const held =
      seat !== null &&
      cards.length > 0 &&
      `-# ${t('golf-replay-held', { cards: t.list(cards.map((card) => cardName(t, card))) })}`;
    return {
      label: t('golf-replay-shot', { hole: before.holeNumber, shot: ball.shots + 1 }),
      part: t('golf-hole', { hole: before.holeNumber }),
      show: () => ({
        text: lines(tell(viewer, story), held),
        pictures: [pictureOf(viewer, landed(turn))],
      }),
    };
  });
  const totals = seats.map(
    (occupant, one) =>
      `${showName(occupant)} (${describeScore(t, totalOf(view, one), seats.length)})`,
  );
  const result = (): Screen => ({
    text: t('golf-replay-end', { scores: t.list(totals) }),
    pictures: [resultPicture(viewer)],
  });
  const end = t('replay-end');
  return {
    steps: [...steps, { label: end, part: end, show: result }],
    clip(step) {
      const hole = (turns[step] ?? all.at(-1))?.before.holeNumber;
      if (hole === undefined) return result();
      const title = t('golf-hole-of', { hole, holes: view.holes });
      return {
        text: `🎞️ **${defuse(titleOf(t, view.options))}** · ${title}`,
        pictures: [
          animation(
            viewer,
            all.filter(({ before }) => before.holeNumber === hole),
          ),
        ],
      };
    },
    highlight() {
      const best = shotOfTheGame(all);
      return (
        best && {
          text: lines(
            `🎬 **${t('golf-shot-of-the-game')}** · ${t('golf-hole', { hole: best.before.holeNumber })}`,
            tell(viewer, best.story),
          ),
          pictures: [animation(viewer, [best])],
        }
      );
    },
  };
}

function animation(viewer: Viewer<Golf>, turns: readonly Turn[]): Picture {
  const still = (moment: Moment, milliseconds: number): Still => ({
    scene: () => momentScene(viewer.t, moment, viewer.seats),
    milliseconds,
  });
  const last = itemAt(turns, turns.length - 1);
  const stills = turns.flatMap((turn) => [
    ...inFlight(turn).map((moment) => still(moment, ROLL_MS)),
    still(landed(turn), turn === last ? END_MS : LANDED_MS),
  ]);
  return {
    ...pictureOf(viewer, landed(last)),
    name: 'replay',
    stills: [still(addressed(itemAt(turns, 0)), LANDED_MS), ...stills],
  };
}

/** Before the ball is hit. */
function addressed({ before, story }: Turn): Moment {
  const moment = presentMoment(viewOf(before, null), null);
  return { ...moment, phase: { kind: 'outcome' }, story: { ...story, events: [] }, isPast: true };
}

/** After each roll but the last. */
function inFlight(turn: Turn): Moment[] {
  const { story } = turn;
  const start = addressed(turn);
  const ball = itemAt(turn.before.players, story.seat).ball;
  const rolls = story.events.filter((event) => event.kind === 'roll');
  return rolls.slice(0, -1).map((roll) => ({
    ...start,
    story: { ...story, events: story.events.slice(0, story.events.indexOf(roll) + 1) },
    balls: start.balls.with(story.seat, {
      ...ball,
      shots: ball.shots + 1,
      at: roll.path.at(-1) ?? roll.from,
    }),
  }));
}

function landed(turn: Turn): Moment {
  return { ...addressed(turn), story: turn.story, balls: ballsAfter(turn) };
}
