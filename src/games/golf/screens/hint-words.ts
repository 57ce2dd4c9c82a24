import { itemAt, sum } from '../../../engine/lists.js';
import { count } from '../../../screens/text/words.js';
import type { Advice } from '../computer/costs/plan.js';
import { AT_HOME_IN } from '../computer/design.js';
import { imagine } from '../computer/expert/imagine.js';
import { afterPlay, worksLike } from '../rules/cards/plays.js';
import { type Direction, distance, sameHex } from '../rules/course/hex.js';
import { freeSlots, TEE } from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import { tileById } from '../rules/course/tiles.js';
import type { Move, Play } from '../rules/moves.js';
import { type Club, facesOf } from '../rules/shot/clubs.js';
import { shotOdds } from '../rules/shot/odds.js';
import { hasEnded, trace } from '../rules/shot/shot.js';
import { activePlayer, type Game, greenOf, lieOf } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { effectOf, textOf } from './card-texts.js';
import { tileName } from './design-controls.js';
import { clubName, SIDE_NAMES } from './words.js';

const hexes = (number: number): string => count(number, 'hex', 'hexes');

/** One of the expert's moves, as an instruction. */
export function wordsFor(view: View, move: Move, names: readonly string[]): string {
  const { hole } = view;
  switch (move.kind) {
    case 'lay': {
      const slot = freeSlots(hole).findIndex((center) => sameHex(center, move.tile.center));
      return `Lay the ${tileName(move.tile.id)} in slot ${slotLetter(slot)}, turned as shown`;
    }
    case 'green':
      return `Put the green on ${hexLabel(hole, move.hex)}`;
    case 'aim':
      return `Aim ${move.direction} with the ${clubName(move.club ?? 'putter')}`;
    case 'roll':
      return move.all ? 'Let it fly' : 'Roll once';
    case 'steer':
      return `Steer ${SIDE_NAMES[move.side]}`;
    case 'card': {
      const target = move.target === undefined ? '' : ` on ${itemAt(names, move.target)}'s ball`;
      const way = move.direction ?? move.side;
      const verb = move.card === 'power' ? "Use your golfer's power:" : 'Play';
      return `${verb} ${nameOf(view, move.card)}${target}${way ? `, ${way}` : ''}`.replace(
        /!$/,
        '',
      );
    }
    case 'accept':
      return 'Accept the shot';
    default:
      throw new Error(`The expert never plays ${move.kind}`);
  }
}

export function reasonFor(
  view: View,
  { move, countsOn }: Advice,
  names: readonly string[],
): string {
  const card = countsOn?.();
  const helper = card === 'power' ? "your golfer's power" : card && nameOf(view, card);
  switch (move.kind) {
    case 'lay':
      return reasonToLay(view, move.tile.id);
    case 'green':
      return `It is ${hexes(distance(TEE, move.hex))} from the tee, and of the likely spots it suits you best.`;
    case 'aim':
      if (!move.club || !move.direction) throw new Error('The expert aims in one move');
      return reasonToAim(view, move.club, move.direction, helper);
    case 'roll':
      return move.all
        ? 'Stopping between rolls would gain you next to nothing.'
        : `One roll at a time keeps your chance to use ${helper ?? 'a card'} at the right moment.`;
    case 'steer':
      return 'Counting the rolls still to come, and any risk of a cube, that way ends best.';
    case 'card':
      return reasonToPlay(imagine(view), move, names);
    default:
      return view.players[view.active]?.ball.arrived
        ? 'You are home.'
        : 'Nothing that you hold would improve it enough to be worth playing now.';
  }
}

function nameOf({ players, active }: View, card: Play['card']): string {
  return textOf(card, itemAt(players, active).golfer).name;
}

function reasonToLay({ players, active }: View, id: string): string {
  const ground = AT_HOME_IN[itemAt(players, active).golfer];
  return players.length > 1 && ground && itemAt(tileById(id).rotations, 0).includes(ground)
    ? `It has ${ground}, which your golfer minds less than others do.`
    : 'It leads the hole on, away from the tee.';
}

function reasonToAim(view: View, club: Club, direction: Direction, helper?: string): string {
  const { players, active, hole } = view;
  const { ends, green, water, out } = shotOdds(view, active, club, direction);
  const others = players.filter(({ left }, seat) => !left && seat !== active);
  if (others.length > 0 && others.every(({ ball }) => ball.arrived !== null)) {
    return 'Everyone else is home, so all that matters is to keep clear of cubes.';
  }
  if (helper) return `It is your best shot once you count what ${helper} can do for it.`;
  const risk = water + out === 0 ? 'with no risk of a cube' : 'and is worth the risk of a cube';
  if (green >= 0.15) return `It gets home ${Math.round(100 * green)} times in 100, ${risk}.`;
  if (out > 0.25) {
    return facesOf(club, view.rulesVersion).some(({ kind }) => kind === 'curve')
      ? 'It may fly out of bounds, but you steer each curve, and no other shot does better on average.'
      : 'It may fly out of bounds, but no other shot does better on average.';
  }
  const toGo = sum(ends.map(({ hex, chance }) => chance * distance(hex, hole.green ?? hex)));
  return `It tends to leave you about ${hexes(Math.round(toGo / (1 - out)))} from the green, ${risk}.`;
}

function reasonToPlay(game: Game, play: Play, names: readonly string[]): string {
  const like = worksLike(activePlayer(game).golfer, play.card);
  if (like === 'free-drop') return 'It gives back a cube, and each cube is a point.';
  if (like === 'mulligan') return 'On average, a new roll does better than this one.';
  if (like === 'rake') return effectOf(like, activePlayer(game).golfer, game.rulesVersion);
  if (like === 'chainsaw') return 'Trees could stop your best shot, and now they cannot.';

  const [before, after] = [atRest(game), atRest(afterPlay(game, play))];
  if (after === undefined) {
    return like === 'gust'
      ? 'The ball is likely to end better that way than flying straight on.'
      : 'It keeps the ball flying, which is likely to end better than landing here.';
  }
  const { ball } = activePlayer(after);
  if (ball.arrived !== null) return 'It brings your ball home.';
  const sunk = after.players.findIndex(
    (player, seat) =>
      seat !== game.active && player.ball.cubes > itemAt((before ?? game).players, seat).ball.cubes,
  );
  if (sunk !== -1)
    return `It puts ${itemAt(names, sunk)}'s ball in the water, which costs them a cube.`;
  if (before && ball.cubes < activePlayer(before).ball.cubes) return 'It saves you a cube.';
  if (like === 'fore') return 'The balls then lie better for you in the race to the green.';
  const toGo = hexes(distance(lieOf(ball), greenOf(game)));
  return like === 'foot-wedge'
    ? `You have a better shot from there, ${toGo} from the green.`
    : `It leaves you better placed, ${toGo} from the green.`;
}

/** Where the balls end if nothing more is played; nowhere yet, while one is in the air. */
function atRest(game: Game): Game | undefined {
  if (game.stage.kind !== 'shot') return game;
  const soFar = trace(game, game.stage);
  return hasEnded(soFar) ? soFar.game : undefined;
}
