import { itemAt, sum } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import { showName } from '../../../screens/text/user-text.js';
import { list } from '../../../screens/text/words.js';
import { imagine } from '../computer/expert/imagine.js';
import type { Golf } from '../engine.js';
import { worksLike } from '../rules/cards/plays.js';
import { distance } from '../rules/course/hex.js';
import { terrainAt } from '../rules/course/hole.js';
import { terrainUnder } from '../rules/shot/ground.js';
import type { Prospect } from '../rules/shot/stakes.js';
import { prospectOf } from '../rules/shot/stakes.js';
import { activePlayer, greenOf, lieOf } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { textOf } from './card-texts.js';
import { RESTING } from './commentary.js';
import { percent } from './odds.js';

/** What each play open to the viewer would do to their shot under way. */
export function prospectsOf(view: View): Prospect[] {
  const shot = view.hand?.shot?.stage;
  if (!view.hand || !shot) return [];
  const game = imagine(view);
  return view.hand.plays.map((play) => prospectOf(game, shot, play));
}

/** Whether the shot has stopped for a card that clearly helps. */
export function stopsForCard(view: View): boolean {
  const { phase, hole, hand } = view;
  if (phase.kind === 'outcome') return prospectsOf(view).some(({ matters }) => matters);
  const overGreen = phase.kind === 'flight' && terrainAt(hole, phase.at) === 'green';
  return overGreen && hand?.waiting === true && hand.plays.some(({ card }) => card === 'dead-stop');
}

export function describeProspect({ view, seats }: Viewer<Golf>, prospect: Prospect): string {
  const { card, side } = prospect.play;
  const { name } = textOf(card, itemAt(view.players, view.active).golfer);
  return `**${name}${side ? ` ${side}` : ''}**: ${effectHere(view, prospect, seats.map(showName))}.`;
}

function effectHere(view: View, prospect: Prospect, names: readonly string[]): string {
  const { card } = prospect.play;
  if (card === 'free-drop') return 'gives back a cube';
  if (prospect.kind === 'flies') {
    const { green, water, out, ends } = prospect.odds;
    const like = worksLike(itemAt(view.players, view.active).golfer, card);
    const verb = like === 'mulligan' ? 'rolls again' : 'flies on';
    if (ends.length === 0) return `${verb}, surely out of bounds`;
    const toGo = sum(ends.map(({ hex, chance }) => chance * distance(hex, view.hole.green ?? hex)));
    return `${verb}: home ${percent(green)}, a cube ${percent(water + out)}, and in bounds it tends to end ${Math.round(toGo / (1 - out))} from the green`;
  }
  const { game } = prospect;
  const cubes = game.players.flatMap(({ ball }, seat) => {
    const more = ball.cubes - itemAt(view.players, seat).ball.cubes;
    const whom = seat === game.active ? 'you' : itemAt(names, seat);
    return more === 0 ? [] : `${more > 0 ? 'costs' : 'saves'} ${whom} a cube`;
  });
  const { ball } = activePlayer(game);
  const at = lieOf(ball);
  const rest =
    ball.arrived === null
      ? `ends ${RESTING[terrainUnder(game.hole, at)]}, ${distance(at, greenOf(game))} from the green`
      : 'brings you home';
  return list([rest, ...cubes]);
}
