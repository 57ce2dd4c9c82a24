import { itemAt, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Viewer } from '../../../screens/presentation.js';
import { showName } from '../../../screens/text/user-text.js';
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
import { playName } from './card-texts.js';
import { percent } from './odds.js';
import { sentences, withSide } from './words.js';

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

export function describeProspect({ view, seats, t }: Viewer<Golf>, prospect: Prospect): string {
  const { card, side } = prospect.play;
  const name = playName(t, card, itemAt(view.players, view.active).golfer);
  const text = effectHere(t, view, prospect, seats.map(showName));
  return t('golf-entry', { label: `**${withSide(t, name, side)}**`, text });
}

function effectHere(
  t: Translate,
  view: View,
  prospect: Prospect,
  names: readonly string[],
): string {
  const { card } = prospect.play;
  if (card === 'free-drop') return t('golf-would-give-back');
  if (prospect.kind === 'flies') {
    const { green, water, out, ends } = prospect.odds;
    const like = worksLike(itemAt(view.players, view.active).golfer, card);
    const action = t(like === 'mulligan' ? 'golf-would-reroll' : 'golf-would-fly-on');
    if (ends.length === 0) return sentences(action, t('golf-would-go-out'));
    const toGo = sum(ends.map(({ hex, chance }) => chance * distance(hex, view.hole.green ?? hex)));
    return sentences(
      action,
      t('golf-would-odds', { green: percent(t, green), cube: percent(t, water + out) }),
      t('golf-would-tend', { distance: Math.round(toGo / (1 - out)) }),
    );
  }
  const { game } = prospect;
  const cubes = game.players.flatMap(({ ball }, seat) => {
    const more = ball.cubes - itemAt(view.players, seat).ball.cubes;
    if (more === 0) return [];
    if (seat === game.active) return t(more > 0 ? 'golf-would-cost-you' : 'golf-would-save-you');
    return t(more > 0 ? 'golf-would-cost' : 'golf-would-save', { name: itemAt(names, seat) });
  });
  const { ball } = activePlayer(game);
  const at = lieOf(ball);
  const rest =
    ball.arrived === null
      ? t('golf-would-end', {
          terrain: terrainUnder(game.hole, at),
          distance: distance(at, greenOf(game)),
        })
      : t('golf-would-arrive');
  return sentences(rest, ...cubes);
}
