import type { Seat } from '../../../engine/engine.js';
import type { Odds } from '../rules/shot/odds.js';
import type { Story } from '../rules/shot/story.js';
import type { Ball } from '../rules/state.js';
import type { View } from '../rules/view.js';

export type Names = readonly { readonly name: string; readonly username: string }[];

/** The part of a view that one picture of the course shows. */
export interface Moment
  extends Pick<View, 'rulesVersion' | 'hole' | 'holeNumber' | 'holes' | 'phase'> {
  /** `null` once the hole is over. */
  readonly active: Seat | null;
  /** By seat; `null` for someone who has left. */
  readonly balls: readonly (Ball | null)[];
  readonly story: Story | null;
  readonly odds: Odds | null;
}

export function presentMoment(view: View, odds: Odds | null): Moment {
  const { rulesVersion, hole, holeNumber, holes, phase, story } = view;
  // The last player's shot stays up until the next one starts to aim.
  const aiming = phase.kind === 'aim' && (phase.direction !== null || phase.club !== null);
  const stale = odds !== null || (aiming && story?.club !== null);
  return {
    rulesVersion,
    hole,
    holeNumber,
    holes,
    phase,
    active: phase.kind === 'over' ? null : view.active,
    balls: view.players.map(({ ball, left }) => (left ? null : ball)),
    story: stale ? null : story,
    odds,
  };
}

/** How the last hole ended, while the view still tells. */
export function endedMoment({ rulesVersion, justEnded, scorecard, holes }: View): Moment | null {
  const scored = scorecard.at(-1);
  if (justEnded === null || scored === undefined) return null;
  return {
    ...justEnded,
    rulesVersion,
    holeNumber: scorecard.length,
    holes,
    phase: { kind: 'over' },
    active: null,
    balls: scored.lines.map((line) => line?.ball ?? null),
    odds: null,
  };
}
