import type { Engine } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { plainMove } from './computer/plain-move.js';
import { think } from './computer/think.js';
import { mapOf } from './maps/maps.js';
import {
  close,
  type Game,
  isAwaited,
  join,
  leave,
  type Options,
  outcome,
  play,
  setUp,
} from './rules/game.js';
import type { Move, Refusal } from './rules/moves.js';
import { type View, viewOf } from './rules/view.js';

export interface America {
  readonly options: Options;
  readonly state: Game;
  readonly move: Move;
  readonly view: View;
  readonly refusal: Refusal;
}

export const americaEngine: Engine<America> = {
  kind: 'america',
  rulesVersion: 1,
  maxSeats: 50,
  bestScore: 'lowest',
  sameDice: {
    join,
    atOwnPace: (options) => ({ ...options, ownPace: true }),
    close,
    progressApart({ players, rolls }, seat) {
      const { roll } = itemAt(players, seat);
      return roll && roll / rolls.length;
    },
  },
  setUp,
  play,
  leave,
  view: viewOf,
  step: (game, seat) => itemAt(game.players, seat).step,
  awaited: (game) => ({
    seats: game.players.flatMap((player, seat) => (isAwaited(game, player) ? [seat] : [])),
    task: `${game.roll}`,
    lengthy: false,
  }),
  plainMove,
  think,
  turn: ({ roll, rolls, players }) =>
    roll + players.filter((player) => player.roll === rolls.length).length,
  hasMoved(game, seat) {
    const { roll = game.roll, resolutions } = itemAt(game.players, seat);
    return roll > 0 || resolutions.length > 0;
  },
  progress: (game) => game.roll / game.rolls.length,
  weight: (options) => (options.powers === mapOf(options).powers ? 'score' : 'nothing'),
  outcome,
};
