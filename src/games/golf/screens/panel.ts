import { chunks, itemAt } from '../../../engine/lists.js';
import { panelButton, type Viewer } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { plainName } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import type { Golf } from '../engine.js';
import type { Play } from '../rules/moves.js';
import { directionLook, moveButton, playButton, ROSE } from './buttons.js';
import { CARD_TEXTS, describeGolfer, effectOf, GOLFER_TEXTS, textOf } from './card-texts.js';
import { coursePicture } from './pictures.js';
import { pressFor } from './press.js';
import { acceptButton } from './shot-controls.js';
import { ballOf } from './words.js';

/** A player's cards. The draft names a play that still needs its direction. */
export function panelScreen(viewer: Viewer<Golf>, draft: string | undefined): Screen {
  const { view } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way has a panel');
  const aimed = hand.plays.filter(
    (play) => play.direction !== undefined && draftOf(play) === draft,
  );
  if (aimed.length > 0) return directionScreen(viewer, aimed);

  const { golfer, powerUsed } = itemAt(view.players, hand.seat);
  const { name } = GOLFER_TEXTS[golfer];
  const power = describeGolfer(golfer, view.rulesVersion);
  const cards = [...new Set(hand.cards)].map((card) => {
    const copies = hand.cards.filter((held) => held === card).length;
    const text = CARD_TEXTS[card];
    return `- **${text.name}**${copies > 1 ? ` ×${copies}` : ''}, ${text.when}: ${effectOf(card, golfer, view.rulesVersion)}`;
  });
  const plays = hand.plays.filter(
    (play, index) =>
      play.direction === undefined ||
      hand.plays.findIndex((other) => draftOf(other) === draftOf(play)) === index,
  );
  const deciding = view.active === hand.seat && view.phase.kind === 'outcome';
  const waiting: Button = {
    id: viewer.pressId(hand.seat, ...pressFor({ kind: 'waiting', on: !hand.waiting })),
    label: `Pause shots for my cards: ${hand.waiting ? 'on' : 'off'}`,
  };
  return {
    text: lines(
      `${ballOf(hand.seat).emoji} You are **${name}**, who ${power}${powerUsed ? ' (used on this hole)' : ''}.`,
      ...(cards.length > 0 ? cards : ['You hold no cards. You draw one before each hole.']),
      plays.length === 0 &&
        cards.length > 0 &&
        '-# A card gets a button here when its moment comes.',
      view.active === hand.seat &&
        !deciding &&
        '-# It is your turn: go on with the buttons under the course. `/golf table` brings it back.',
    ),
    rows: [
      ...chunks(
        plays.map((play) => firstButton(viewer, play)),
        4,
      ),
      deciding ? [acceptButton(viewer), waiting] : [waiting],
    ],
  };
}

function draftOf({ card, target }: Play): string {
  return target === undefined ? card : `${card}.${target}`;
}

function nameOf({ view, seats }: Viewer<Golf>, { card, target }: Play): string {
  const { name } = textOf(card, itemAt(view.players, view.active).golfer);
  return target === undefined ? name : `${name} ${plainName(itemAt(seats, target))}`;
}

function firstButton(viewer: Viewer<Golf>, play: Play): Button {
  if (play.direction === undefined) return playButton(viewer, play);
  return {
    id: viewer.pressId(viewer.view.active, 'choose', draftOf(play)),
    label: nameOf(viewer, play),
    emoji: play.target === undefined ? undefined : ballOf(play.target).emoji,
    style: 'primary',
  };
}

function directionScreen(viewer: Viewer<Golf>, plays: readonly Play[]): Screen {
  const first = itemAt(plays, 0);
  const rose = ROSE.map((row) =>
    row.map((direction) =>
      moveButton(
        viewer,
        { ...first, direction },
        {
          ...directionLook(direction),
          style: 'primary',
          disabled: !plays.some((play) => play.direction === direction),
        },
      ),
    ),
  );
  const ball = first.target === undefined ? 'your ball' : `the ${ballOf(first.target).color} ball`;
  return {
    text: `Which way does ${ball} go?`,
    pictures: [coursePicture(viewer)],
    rows: [...rose, [panelButton(viewer.gameId, { label: 'Cancel' })]],
  };
}
