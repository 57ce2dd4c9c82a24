import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Advice } from '../computer/costs/plan.js';
import { AT_HOME_IN } from '../computer/design.js';
import { imagine } from '../computer/expert/imagine.js';
import { afterPlay, worksLike } from '../rules/cards/plays.js';
import { distance, sameHex } from '../rules/course/hex.js';
import { freeSlots, TEE } from '../rules/course/hole.js';
import { hexLabel, slotLetter } from '../rules/course/labels.js';
import { tileById } from '../rules/course/tiles.js';
import type { Move, Play } from '../rules/moves.js';
import type { Swing } from '../rules/shot/clubs.js';
import { hasEnded, trace } from '../rules/shot/shot.js';
import { activePlayer, type Game, greenOf, lieOf } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { cardName, effectOf, playName } from './card-texts.js';
import { clubName, sentences, tileName } from './words.js';

/** One of the expert's moves, as an instruction. */
export function wordsFor(t: Translate, view: View, move: Move, names: readonly string[]): string {
  const { hole } = view;
  switch (move.kind) {
    case 'lay': {
      const slot = freeSlots(hole).findIndex((center) => sameHex(center, move.tile.center));
      return t('golf-hint-lay', { tile: tileName(t, move.tile.id), slot: slotLetter(slot) });
    }
    case 'green':
      return t('golf-hint-green', { hex: hexLabel(hole, move.hex) });
    case 'aim': {
      const { club, direction } = swingIn(move);
      return t('golf-hint-aim', { direction, club: clubName(t, club) });
    }
    case 'roll':
      return t(move.all ? 'golf-hint-fly' : 'golf-hint-roll');
    case 'steer':
      return t('golf-hint-steer', { side: move.side });
    case 'card':
      return wordsToPlay(t, view, move, names);
    case 'accept':
      return t('golf-hint-accept');
    default:
      throw new Error(`The expert never plays ${move.kind}`);
  }
}

/** For a move that is not weighed against the next best. */
export function reasonFor(
  t: Translate,
  view: View,
  { move, countsOn }: Advice,
  names: readonly string[],
): string {
  const helper = countsOn?.();
  switch (move.kind) {
    case 'lay':
      return reasonToLay(t, view, move.tile.id);
    case 'green':
      return t('golf-why-green', { distance: distance(TEE, move.hex) });
    case 'roll':
      if (move.all) return t('golf-why-fly');
      if (helper === 'power') return t('golf-why-roll-for-power');
      return helper
        ? t('golf-why-roll-for-card', { card: cardName(t, helper) })
        : t('golf-why-roll');
    case 'card':
      return reasonToPlay(t, imagine(view), move, names);
    default:
      return t(view.players[view.active]?.ball.arrived ? 'golf-why-home' : 'golf-why-accept');
  }
}

function swingIn({ club, direction }: Partial<Swing>): Swing {
  if (!club || !direction) throw new Error('The expert aims in one move');
  return { club, direction };
}

function wordsToPlay(t: Translate, view: View, play: Play, names: readonly string[]): string {
  const { target, direction, side } = play;
  const card = playName(t, play.card, itemAt(view.players, view.active).golfer);
  if (target !== undefined && direction)
    return t('golf-hint-nudge-rival', { card, name: itemAt(names, target), direction });
  return sentences(
    play.card === 'power' ? t('golf-hint-power', { power: card }) : t('golf-hint-card', { card }),
    direction && t('golf-hint-nudge', { direction }),
    side && t('golf-hint-steer', { side }),
  );
}

function reasonToLay(t: Translate, { players, active }: View, id: string): string {
  const ground = AT_HOME_IN[itemAt(players, active).golfer];
  return players.length > 1 && ground && itemAt(tileById(id).rotations, 0).includes(ground)
    ? t('golf-why-terrain', { terrain: ground })
    : t('golf-why-onward');
}

function reasonToPlay(t: Translate, game: Game, play: Play, names: readonly string[]): string {
  const like = worksLike(activePlayer(game).golfer, play.card);
  if (like === 'free-drop') return t('golf-why-free-drop');
  if (like === 'mulligan') return t('golf-why-mulligan');
  if (like === 'rake') return effectOf(t, like, activePlayer(game).golfer, game.rulesVersion);
  if (like === 'chainsaw') return t('golf-why-chainsaw');

  const [before, after] = [atRest(game), atRest(afterPlay(game, play))];
  if (after === undefined) {
    return like === 'gust' ? t('golf-why-gust') : t('golf-why-keep-flying');
  }
  const { ball } = activePlayer(after);
  if (ball.arrived !== null) return t('golf-why-arrives');
  const sunk = after.players.findIndex(
    (player, seat) =>
      seat !== game.active && player.ball.cubes > itemAt((before ?? game).players, seat).ball.cubes,
  );
  if (sunk !== -1) return t('golf-why-sinks', { name: itemAt(names, sunk) });
  if (before && ball.cubes < activePlayer(before).ball.cubes) return t('golf-why-saves');
  if (like === 'fore') return t('golf-why-fore');
  const toGo = { distance: distance(lieOf(ball), greenOf(game)) };
  return t(like === 'foot-wedge' ? 'golf-why-better-shot' : 'golf-why-better-placed', toGo);
}

/** Where the balls end if nothing more is played; nowhere yet, while one is in the air. */
function atRest(game: Game): Game | undefined {
  if (game.stage.kind !== 'shot') return game;
  const soFar = trace(game, game.stage);
  return hasEnded(soFar) ? soFar.game : undefined;
}
