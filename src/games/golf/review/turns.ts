import { itemAt } from '../../../engine/lists.js';
import { distance } from '../rules/course/hex.js';
import type { Story } from '../rules/shot/story.js';
import type { Ball, Game } from '../rules/state.js';
import { greenOf, lieOf } from '../rules/state.js';

/** Getting home counts as so many hexes more. */
const HOME = 4;

/** One player's turn in a past game. */
export interface Turn {
  readonly story: Story;
  readonly before: Game;
  readonly after: Game;
}

/** Every turn that was played to its end, in order. */
export function turnsOf(states: readonly Game[]): Turn[] {
  const turns: Turn[] = [];
  let opening: Game | undefined;
  for (const after of states) {
    const story = after.story ?? after.justEnded?.story;
    if (story && opening && story !== turns.at(-1)?.story) {
      turns.push({ story, before: opening, after });
      opening = undefined;
    }
    const isAnothers = opening?.active !== after.active || opening.holeNumber !== after.holeNumber;
    if (after.stage.kind === 'aim' && isAnothers) opening = after;
  }
  return turns;
}

/** The one that gained the most ground without a cube, with a bonus for getting home. */
export function shotOfTheGame(turns: readonly Turn[]): Turn | undefined {
  const merit = (turn: Turn): number => {
    const { story, before } = turn;
    const [from, to] = [itemAt(before.players, story.seat).ball, ballsAfter(turn)[story.seat]];
    const away = (ball: Ball): number => distance(lieOf(ball), greenOf(before));
    if (!to || to.cubes > from.cubes) return -Infinity;
    return to.arrived === null ? away(from) - away(to) : HOME + away(from);
  };
  return turns
    .filter(({ story }) => story.club !== null)
    .toSorted((a, b) => merit(b) - merit(a) || 0)[0];
}

/** Where a turn left them, though it may have ended the hole. */
export function ballsAfter({ before, after }: Turn): (Ball | null)[] {
  const scored = after.scorecard[before.holeNumber - 1];
  return scored
    ? scored.lines.map((line) => line?.ball ?? null)
    : after.players.map(({ ball, left }) => (left ? null : ball));
}
