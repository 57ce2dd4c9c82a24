import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Hole } from '../rules/course/hole.js';
import type { Swing } from '../rules/shot/clubs.js';
import type { Odds } from '../rules/shot/odds.js';
import { ignoresOf, shotOdds } from '../rules/shot/odds.js';
import type { Story } from '../rules/shot/story.js';
import type { Ball } from '../rules/state.js';
import { lieOf } from '../rules/state.js';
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
  /** In a replay, the active player's shot is the one shown, and not the next. */
  readonly isPast?: boolean;
}

/** The hole under way, or the last one of a game that is over. */
export function momentOf(view: View, odds?: Odds): Moment {
  return (view.phase.kind === 'over' && endedMoment(view)) || presentMoment(view, odds ?? null);
}

/** A shot from where this seat's ball lies, with its odds. */
export function aimedMoment(view: View, seat: Seat, swing: Swing): Moment {
  const from = lieOf(itemAt(view.players, seat).ball);
  const phase = { kind: 'aim', from, ...swing, ignores: ignoresOf(view, seat) } as const;
  const odds = shotOdds(view, seat, swing.club, swing.direction);
  return presentMoment({ ...view, active: seat, phase }, odds);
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
export function endedMoment(view: View): Moment | null {
  const { rulesVersion, justEnded, scorecard, holes } = view;
  const scored = scorecard.at(-1);
  if (justEnded === null || scored === undefined) return null;
  // A game that was left in mid-hole ends on a hole that has no score.
  const wasCutShort =
    scorecard.length < view.holeNumber && holeKey(justEnded.hole) === holeKey(view.hole);
  if (wasCutShort && view.phase.kind === 'over') return null;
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

export function holeKey({ tiles, green }: Hole): string {
  const laid = tiles.map(({ id, center, rotation }) => [id, center.q, center.r, rotation]);
  return [...laid, green?.q, green?.r].join();
}
