import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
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
import { cardName, describeGolfer, effectOf, golferName, whenPlayed } from './card-texts.js';
import { describeSwing } from './odds.js';
import { coursePicture, swingPicture, turnPicture } from './pictures.js';
import { planRows, turnRows } from './shot-controls.js';
import { holeResult, tell, turnText } from './table.js';
import { ballOf, sentences, showGolfer } from './words.js';

type Hand = NonNullable<View['hand']>;

/** Beside Let it fly and Roll. */
const CARDS_IN_FIRST_ROW = 3;

/** A player's cards, with their turn or their plan for the next. The draft names a nudge. */
export function panelScreen(viewer: Viewer<Golf>, draft: string | undefined): Screen {
  const { view, t } = viewer;
  const { hand } = view;
  if (hand === null) throw new Error('Only a player in a game under way has a panel');
  const nudge = nudgeScreen(viewer, draft);
  if (nudge) return nudge;
  const part = view.active === hand.seat ? turnPart(viewer, hand) : waitingPart(viewer, hand);
  const waiting = moveButton(
    viewer,
    { kind: 'waiting', on: !hand.waiting },
    { label: t(hand.waiting ? 'golf-button-stop-on' : 'golf-button-stop-off') },
  );
  return {
    ...part,
    // A phone shows the end of a long message, so what is to be decided comes last.
    text: lines(
      !stopsForCard(view) && describeHand(t, view, hand),
      view.justEnded !== null && holeResult(viewer),
      view.story !== null && tell(viewer, view.story),
      hand.dropped && `⚠️ ${t('golf-your-plan-dropped', { reason: hand.dropped })}`,
      part.text,
    ),
    rows: withButtons(part.rows ?? [], [waiting]),
  };
}

function describeHand(t: Translate, { players, rulesVersion }: View, hand: Hand): string {
  const { golfer, powerUsed } = itemAt(players, hand.seat);
  const cards = [...new Set(hand.cards)].map((card) => {
    const copies = hand.cards.filter((held) => held === card).length;
    const label = `**${cardName(t, card)}**${copies > 1 ? ` ×${copies}` : ''}`;
    const heading = t('golf-hand-card', { card: label, when: whenPlayed(card, golfer) });
    return `- ${sentences(heading, effectOf(t, card, golfer, rulesVersion))}`;
  });
  const who = sentences(
    t('golf-hand-golfer', { golfer: golferName(t, golfer) }),
    describeGolfer(t, golfer, rulesVersion),
    powerUsed && t('golf-hand-power-used'),
  );
  return lines(
    `${ballOf(hand.seat).emoji} ${who}`,
    ...(cards.length > 0 ? cards : [t('golf-hand-empty')]),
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
  const { view, seats, t } = viewer;
  const name = showGolfer(seats, view.active);
  const isStruck =
    view.phase.kind === 'outcome' &&
    view.story?.events.some((event) => event.kind === 'ground' && event.seat === seat);
  if (isStruck)
    return {
      text: t('golf-waiting-struck', { name }),
      pictures: [coursePicture(viewer)],
    };
  if (!mayPlan) {
    const text =
      view.hole.green === null
        ? t('golf-waiting-build', { name })
        : sentences(t('golf-waiting', { name }), t('golf-waiting-no-shots'));
    return { text, pictures: [coursePicture(viewer)] };
  }
  const swing = swingOf(view, seat);
  const ready = nextShot?.ready ?? false;
  return {
    text: lines(
      sentences(
        t('golf-waiting', { name }),
        ready ? `✅ ${t('golf-waiting-planned')}` : t('golf-waiting-plan'),
      ),
      describeSwing(t, view, seat, swing),
    ),
    pictures: [swingPicture(viewer, seat, swing)],
    rows: planRows(viewer, swing, ready),
  };
}
