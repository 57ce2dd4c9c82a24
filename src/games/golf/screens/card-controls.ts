import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import { panelButton } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { plainName, showName } from '../../../screens/text/user-text.js';
import type { Golf } from '../engine.js';
import type { Play } from '../rules/moves.js';
import { directionLook, moveButton, playButton, ROSE } from './buttons.js';
import { playName } from './card-texts.js';
import { coursePicture } from './pictures.js';
import { ballOf } from './words.js';

/** One button for each card or power that can be played. A nudge goes on to ask whose ball, and which way. */
export function cardButtons(viewer: Viewer<Golf>, plays: readonly Play[]): Button[] {
  const isFirstOfItsCard = (play: Play): boolean =>
    plays.find(({ card }) => card === play.card) === play;
  return plays.flatMap((play) => {
    if (play.direction === undefined) return playButton(viewer, play);
    return isFirstOfItsCard(play) ? chooseButton(viewer, play.card, nameOf(viewer, play)) : [];
  });
}

/** The next question about the nudge that the draft names, if it can still be played. */
export function nudgeScreen(viewer: Viewer<Golf>, draft: string | undefined): Screen | undefined {
  const { view, seats, gameId, t } = viewer;
  const plays = (view.hand?.plays ?? []).filter(
    ({ card, target, direction }) => direction && [card, `${card}.${target}`].includes(draft ?? ''),
  );
  const [first] = plays;
  if (first === undefined) return undefined;
  const cancel = [panelButton(gameId, { label: t('golf-button-cancel') })];
  const pictures = [coursePicture(viewer)];
  const targets = [...new Set(plays.flatMap(({ target }) => target ?? []))];
  if (targets.length > 1) {
    const buttons = targets.map((seat) => ({
      ...chooseButton(viewer, `${first.card}.${seat}`, plainName(itemAt(seats, seat))),
      emoji: ballOf(seat).emoji,
    }));
    return { text: t('golf-nudge-whose'), pictures, rows: [buttons, cancel] };
  }
  const rose = ROSE.map((row) =>
    row.map((direction) => {
      const disabled = !plays.some((play) => play.direction === direction);
      const look = { ...directionLook(t, direction), style: 'primary', disabled } as const;
      return moveButton(viewer, { ...first, direction }, look);
    }),
  );
  const text =
    first.target === undefined
      ? t('golf-nudge-own')
      : t('golf-nudge-rival', { name: showName(itemAt(seats, first.target)) });
  return { text, pictures, rows: [...rose, cancel] };
}

function nameOf({ view, t }: Viewer<Golf>, { card }: Play): string {
  return playName(t, card, itemAt(view.players, view.active).golfer);
}

function chooseButton(viewer: Viewer<Golf>, draft: string, label: string): Button {
  return { id: viewer.pressId(viewer.view.active, 'choose', draft), label, style: 'primary' };
}
