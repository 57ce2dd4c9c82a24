import { itemAt } from '../../../engine/lists.js';
import { makeCustomId } from '../../../screens/custom-id.js';
import { learnButton } from '../../../screens/lesson.js';
import type { Viewer } from '../../../screens/presentation.js';
import { rulesButton } from '../../../screens/presentation.js';
import type { Screen } from '../../../screens/screen.js';
import { withButtons } from '../../../screens/screen.js';
import { defuse, showName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import { swingOf } from '../computer/usual-shot.js';
import type { Golf } from '../engine.js';
import { golfEngine } from '../engine.js';
import { distance } from '../rules/course/hex.js';
import { parOf, terrainAt } from '../rules/course/hole.js';
import type { Story } from '../rules/shot/story.js';
import { cardsButton, playButton } from './buttons.js';
import { describeGolfer, golferName } from './card-texts.js';
import { commentary } from './commentary.js';
import { saveHoleButtons, titleOf } from './course-book.js';
import { describeSwing } from './odds.js';
import { totalOf, turnPicture } from './pictures.js';
import { turnRows } from './shot-controls.js';
import { ballOf, describeScore, sentences, showGolfer, tileName } from './words.js';

export function tableScreen(viewer: Viewer<Golf>): Screen {
  const { view, gameId, seats, t } = viewer;
  const { phase, active, round } = view;
  const par =
    view.hole.green && seats.length === 1 ? ` · ${t('golf-par', { par: parOf(view.hole) })}` : '';
  const { golfer } = itemAt(view.players, active);
  const name = showName(itemAt(seats, active));
  const isBuilding = view.hole.green === null;
  const rules = rulesButton(t, golfEngine.kind);
  // Golfers are open, so their powers can stand on the table. Cards cannot.
  const powers =
    phase.kind === 'aim' ? [] : view.powerPlays.map((play) => playButton(viewer, play));
  const rows = turnRows(viewer, [...powers, cardsButton(viewer), ...(isBuilding ? [rules] : [])]);
  const plan = { id: makeCustomId('panel', gameId, 'plan'), label: t('golf-button-plan') };
  const isOpening = view.holeNumber === 1 && round === 1;
  const spare = [
    seats.length > 1 ? plan : rules,
    ...(isOpening ? [learnButton(t, golfEngine.kind, t('golf-button-learn'))] : []),
  ];
  return {
    text: lines(
      view.justEnded !== null && holeResult(viewer),
      `**${defuse(titleOf(t, view.options))}** · ${t('golf-hole-of', { hole: view.holeNumber, holes: view.holes })}${par}`,
      phase.kind === 'aim' &&
        isOpening &&
        `-# ${sentences(t('golf-tilde'), t('golf-is-golfer', { name, golfer: golferName(t, golfer) }), describeGolfer(t, golfer, view.rulesVersion))}`,
      view.story !== null && tell(viewer, view.story),
      phase.kind === 'aim' && phase.dropped && `⚠️ ${t('golf-plan-dropped', { name })}`,
      turnText(viewer),
    ),
    pictures: [turnPicture(viewer)],
    rows: withButtons(rows, [...(phase.kind === 'aim' ? spare : []), ...saveHoleButtons(viewer)]),
  };
}

export function tell(viewer: Viewer<Golf>, story: Story): string {
  const { view, seats, t } = viewer;
  return `> ${showGolfer(seats, story.seat)} · ${commentary(t, view, story, seats.map(showName))}`;
}

/** What the active player has to decide. */
export function turnText(viewer: Viewer<Golf>): string {
  const { view, seats, t } = viewer;
  const { phase, active, hole } = view;
  const name = showGolfer(seats, active);
  switch (phase.kind) {
    case 'tiles': {
      const ask = phase.preview
        ? t('golf-turn-preview', { tile: tileName(t, phase.preview.id) })
        : t(hole.tiles.length < 2 ? 'golf-turn-first-tiles' : 'golf-turn-more-tiles');
      return sentences(t('golf-turn-builds', { name }), ask);
    }
    case 'green':
      return t('golf-turn-green', { name });
    case 'aim': {
      const away = distance(phase.from, hole.green ?? phase.from);
      return lines(
        sentences(
          t(phase.planned ? 'golf-turn-planned' : 'golf-turn-aim', { name, distance: away }),
          terrainAt(hole, phase.from) === 'sand' && t('golf-turn-sand'),
          view.players.some(({ ball }) => ball.arrived !== null) && t('golf-turn-last-shot'),
        ),
        describeSwing(t, view, active, swingOf(view, active)),
      );
    }
    case 'flight':
      return sentences(
        t('golf-turn-flight', { name }),
        phase.toBeat === null
          ? t('golf-turn-any-number')
          : t('golf-turn-to-beat', { number: phase.toBeat }),
      );
    case 'curve':
      return t('golf-turn-curve', { name });
    case 'outcome': {
      const { at } = itemAt(view.players, active).ball;
      return at
        ? t('golf-turn-outcome', { name, distance: distance(at, hole.green ?? at) })
        : t('golf-turn-outcome-home', { name });
    }
    case 'over':
      return t('golf-game-over');
  }
}

export function holeResult(viewer: Viewer<Golf>): string {
  const { view, seats, t } = viewer;
  const story = view.justEnded?.story;
  const scores = (view.scorecard.at(-1)?.lines ?? []).flatMap((line, seat) => {
    if (line === null) return [];
    const total = totalOf(view, seat);
    return seats.length === 1
      ? [
          t('golf-solo-result', {
            score: describeScore(t, line.score, 1),
            total: describeScore(t, total, 1),
          }),
        ]
      : [`${ballOf(seat).emoji} ${showName(itemAt(seats, seat))} +${line.score} (${total})`];
  });
  return lines(
    story ? tell(viewer, story) : false,
    `⛳ ${t('golf-hole-result', { hole: view.scorecard.length })} ${scores.join(' · ')}`,
    seats.length > 1 && `-# ${t('golf-how-scored')}`,
    '',
  );
}
