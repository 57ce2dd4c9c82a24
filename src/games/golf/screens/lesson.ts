import { seededDice } from '../../../engine/dice.js';
import type { LessonStep } from '../../../screens/presentation.js';
import type { Hole } from '../rules/course/hole.js';
import { play, setUp } from '../rules/game.js';
import { teeOff } from '../rules/match/rounds.js';
import type { Move } from '../rules/moves.js';
import { facesOf } from '../rules/shot/clubs.js';
import type { Game } from '../rules/state.js';
import { withPlayer } from '../rules/state.js';
import { viewOf } from '../rules/view.js';
import { turnPicture } from './pictures.js';
import { faceName } from './words.js';

const HOLE: Hole = {
  tiles: [
    { id: 'meadow', center: { q: 5, r: -2 }, rotation: 0 },
    { id: 'pond', center: { q: 7, r: 1 }, rotation: 0 },
  ],
  green: { q: 7, r: 0 },
};
const LEARNER = [{ name: 'Rookie', username: '' }];

interface Exercise extends Omit<LessonStep, 'picture'> {
  /** What the right choice does, with the face that each roll shows. */
  readonly moves: readonly (readonly [Move, ...faces: string[]])[];
}

const ROLL = { label: 'Roll', emoji: '🎲' };
const ROLL_ONCE: Move = { kind: 'roll', all: false };

const EXERCISES: readonly Exercise[] = [
  {
    text: 'Race your ball to the flag: each turn opens aimed, with the chance of every landing drawn.',
    choices: [ROLL],
    moves: [[ROLL_ONCE, '2']],
  },
  {
    text: 'A number flies one hex, and the ball stays up as long as each number beats the last.',
    choices: [ROLL],
    moves: [[ROLL_ONCE, '4']],
  },
  {
    text: 'The 4 beat the 2, but you cannot choose to stop, so roll again.',
    choices: [ROLL],
    moves: [[ROLL_ONCE, '1']],
  },
  {
    text: 'The 1 failed and the ball landed 4 hexes short, so pick a club that flies about that far.',
    choices: [
      {
        label: 'Putter ~1',
        whyNot: 'The Putter flies one or two hexes. The ~ is how far a club tends to go.',
      },
      { label: '9 Iron ~3' },
      {
        label: 'Wood ~7',
        whyNot: 'The Wood would most likely fly out of bounds, which costs a penalty cube.',
      },
    ],
    moves: [[{ kind: 'aim', club: '9-iron', direction: 'east' }]],
  },
  {
    text: '**Let it fly** does all the rolling in one tap, and water or out of bounds costs a penalty cube.',
    choices: [{ label: 'Let it fly', emoji: '🏌️' }],
    moves: [[{ kind: 'roll', all: true }, '3 dots']],
  },
  {
    text: 'Three dots flew three hexes, into the water, but the game stops when one of your secret cards can help.',
    choices: [
      {
        label: 'Accept',
        whyNot: 'That would cost a cube. Topspin rolls the ball one hex further.',
      },
      { label: 'Topspin', emoji: '🃏' },
    ],
    moves: [[{ kind: 'card', card: 'topspin' }]],
  },
  {
    text: 'Home! Against others you score a point for each player ahead of you and for each cube, and the fewest points wins.',
    choices: [],
    moves: [],
  },
];

/** Played by the real rules with prepared dice, so that its pictures are those of a game. */
export function lesson(): LessonStep[] {
  const dealt = setUp({ holes: 1, course: 'designed' }, 1, seededDice('lesson', 0));
  const teed = teeOff(withPlayer(dealt, 0, { golfer: 'club-pro', cards: ['topspin'] }), HOLE);
  let game = after(teed, [{ kind: 'aim', club: '6-iron', direction: 'east' }]);
  return EXERCISES.map(({ text, choices, moves }) => {
    const picture = turnPicture({ view: viewOf(game, null), seats: LEARNER });
    game = moves.reduce(after, game);
    return { text, choices, picture };
  });
}

function after(game: Game, [move, ...faces]: Exercise['moves'][number]): Game {
  const club = 'club' in game.stage ? game.stage.club : null;
  const names = club ? facesOf(club, game.rulesVersion).map(faceName) : [];
  const ruling = play(game, 0, move, { pick: () => names.indexOf(faces.shift() ?? '') });
  if (!ruling.ok) throw new Error(`The lesson's move is refused: ${ruling.refusal.reason}`);
  return ruling.value;
}
