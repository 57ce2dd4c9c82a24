import type { Engine } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { plainMove } from './computer/plain-move.js';
import { think } from './computer/think.js';
import { mapById } from './maps/maps.js';
import { ROLLS } from './rules/dice.js';
import { type Game, leave, type Options, outcome, play, setUp } from './rules/game.js';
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
  setUp,
  play,
  leave,
  view: viewOf,
  step: (game, seat) => itemAt(game.players, seat).step,
  awaited: (game) => ({
    seats: viewOf(game, null).players.flatMap(({ finishedRoll }, seat) =>
      finishedRoll ? [] : [seat],
    ),
    task: `${game.roll}`,
    lengthy: false,
  }),
  plainMove,
  think,
  turn: (game) => game.roll,
  hasMoved: (game, seat) => game.roll > 0 || itemAt(game.players, seat).resolutions.length > 0,
  progress: (game) => game.roll / ROLLS,
  weight: ({ map, powers }) => (powers === mapById(map).powers ? 'score' : 'nothing'),
  outcome,
};
