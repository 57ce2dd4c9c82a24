import type { Game, Player, Stage } from '../../rules/state.js';
import type { View } from '../../rules/view.js';

/**
 * The game as far as the active player's own view shows it, so that the rules can be asked what a
 * card would do. The deck and the rivals' hands are empty.
 */
export function imagine(view: View): Game {
  const { hand, phase, active } = view;
  if (hand?.seat !== active) throw new Error("Only the active player's own view can be played");
  const players = (hand.shot?.players ?? view.players).map(
    ({ golfer, powerUsed, ball, left }, seat): Player => ({
      golfer,
      powerUsed,
      cards: seat === active ? hand.cards : [],
      waiting: hand.waiting,
      ball,
      shotsByClub: {},
      step: 0,
      left,
    }),
  );
  const stage: Stage =
    hand.shot?.stage ?? (phase.kind === 'aim' ? { ...phase, events: [] } : { kind: 'over' });
  return { ...view, stage, players, deck: [], discards: [], story: null, justEnded: null };
}

/** By seat, which an imagined game does not show. */
export function cardsHeld({ players }: View): number[] {
  return players.map((player) => player.cardsHeld);
}
