import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import type { Button, Screen } from '../../../screens/screen.js';
import { withButtons } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { swingOf } from '../computer/usual-shot.js';
import type { Golf } from '../engine.js';
import type { View } from '../rules/view.js';
import { moveButton, playButton } from './buttons.js';
import { cardButtons, nudgeScreen } from './card-controls.js';
import { describeProspect, prospectsOf, stopsForCard } from './card-help.js';
import { CARD_TEXTS, describeGolfer, effectOf, GOLFER_TEXTS } from './card-texts.js';
import { describeSwing } from './odds.js';
import { coursePicture, swingPicture, turnPicture } from './pictures.js';
import { planRows, turnRows } from './shot-controls.js';
import { holeResult, tell, turnText } from './table.js';
import { ballOf, showGolfer } from './words.js';

type Hand = NonNullable<View['hand']>;

const DROPPED: Record<NonNullable<Hand['dropped']>, string> = {
  pushed: 'your ball was moved',
  arrival: 'a ball came home, which changes the race',
  departure: 'a player left, which changes the race',
  holeOver: 'the hole ended',
};
/** Beside Let it fly and Roll. */
const CARDS_IN_FIRST_ROW = 3;

/** A player's cards, with their turn or their plan for the next. The draft names a nudge. */
export function panelScreen(viewer: Viewer<Golf>, draft: string | undefined): Screen {
  const { view } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way has a panel');
  const nudge = nudgeScreen(viewer, draft);
  if (nudge) return nudge;
  const part = view.active === hand.seat ? turnPart(viewer, hand) : waitingPart(viewer, hand);
  const waiting = moveButton(
    viewer,
    { kind: 'waiting', on: !hand.waiting },
    { label: `Stop for cards: ${hand.waiting ? 'on' : 'off'}` },
  );
  return {
    ...part,
    // A phone shows the end of a long message, so what is to be decided comes last.
    text: lines(
      !stopsForCard(view) && describeHand(view, hand),
      view.justEnded !== null && holeResult(viewer),
      view.story !== null && tell(viewer, view.story),
      hand.dropped && `⚠️ Your planned shot was dropped: ${DROPPED[hand.dropped]}.`,
      part.text,
    ),
    rows: withButtons(part.rows ?? [], [waiting]),
  };
}

function describeHand({ players, rulesVersion }: View, hand: Hand): string {
  const { golfer, powerUsed } = itemAt(players, hand.seat);
  const cards = [...new Set(hand.cards)].map((card) => {
    const copies = hand.cards.filter((held) => held === card).length;
    const { name, when } = CARD_TEXTS[card];
    return `- **${name}**${copies > 1 ? ` ×${copies}` : ''}, ${when}: ${effectOf(card, golfer, rulesVersion)}`;
  });
  return lines(
    `${ballOf(hand.seat).emoji} You are **${GOLFER_TEXTS[golfer].name}**, who ${describeGolfer(golfer, rulesVersion)}${powerUsed ? ' (used on this hole)' : ''}.`,
    ...(cards.length > 0 ? cards : ['You hold no cards. You draw one before each hole.']),
  );
}

function turnPart(viewer: Viewer<Golf>, hand: Hand): Screen {
  const prospects = prospectsOf(viewer.view).sort((a, b) => Number(b.matters) - Number(a.matters));
  const cards =
    prospects.length === 0
      ? cardButtons(viewer, hand.plays)
      : prospects.map(
          ({ play, matters }): Button => ({
            ...playButton(viewer, play),
            style: matters ? 'primary' : 'secondary',
          }),
        );
  const rows = turnRows(viewer, cards.slice(0, CARDS_IN_FIRST_ROW));
  return {
    text: lines(
      turnText(viewer),
      ...prospects.map((one) => `${one.matters ? '🃏' : '-#'} ${describeProspect(viewer, one)}`),
    ),
    pictures: [turnPicture(viewer)],
    rows: withButtons(rows, cards.slice(CARDS_IN_FIRST_ROW)),
  };
}

function waitingPart(viewer: Viewer<Golf>, { seat, mayPlan, nextShot }: Hand): Screen {
  const { view, seats } = viewer;
  const waiting = `Waiting for ${showGolfer(seats, view.active)}`;
  const isStruck =
    view.phase.kind === 'outcome' &&
    view.story?.events.some((event) => event.kind === 'ground' && event.seat === seat);
  if (isStruck)
    return {
      text: `${waiting}, whose shot may move your ball.`,
      pictures: [coursePicture(viewer)],
    };
  if (!mayPlan) {
    const why =
      view.hole.green === null ? ' to build the hole.' : '. You have no more shots on this hole.';
    return { text: `${waiting}${why}`, pictures: [coursePicture(viewer)] };
  }
  const swing = swingOf(view, seat);
  const ready = nextShot?.ready ?? false;
  return {
    text: lines(
      `${waiting}. ${ready ? '✅ This is played as your turn comes:' : 'Meanwhile, plan your next shot:'}`,
      describeSwing(view, seat, swing),
    ),
    pictures: [swingPicture(viewer, seat, swing)],
    rows: planRows(viewer, swing, ready),
  };
}
