import { seededDice } from '../../../engine/dice.js';
import type { Translate } from '../../../locale/translate.js';
import type { LessonStep } from '../../../screens/presentation.js';
import type { Hole } from '../rules/course/hole.js';
import { play, setUp } from '../rules/game.js';
import { teeOff } from '../rules/match/rounds.js';
import type { Move } from '../rules/moves.js';
import { type Face, facesOf } from '../rules/shot/clubs.js';
import type { Game } from '../rules/state.js';
import { withPlayer } from '../rules/state.js';
import { viewOf } from '../rules/view.js';
import { cardName } from './card-texts.js';
import { turnPicture } from './pictures.js';
import { clubLabel } from './words.js';

const HOLE: Hole = {
  tiles: [
    { id: 'meadow', center: { q: 5, r: -2 }, rotation: 0 },
    { id: 'pond', center: { q: 7, r: 1 }, rotation: 0 },
  ],
  green: { q: 7, r: 0 },
};

interface Exercise extends Omit<LessonStep, 'picture'> {
  /** What the right choice does, with the face that each roll shows. */
  readonly moves: readonly (readonly [Move, ...faces: string[]])[];
}

const ROLL_ONCE: Move = { kind: 'roll', all: false };

function exercises(t: Translate): Exercise[] {
  const roll = { label: t('golf-button-roll'), emoji: '🎲' };
  return [
    {
      text: t('golf-lesson-race'),
      choices: [roll],
      moves: [[ROLL_ONCE, '2']],
    },
    {
      text: t('golf-lesson-numbers'),
      choices: [roll],
      moves: [[ROLL_ONCE, '4']],
    },
    {
      text: t('golf-lesson-roll-on'),
      choices: [roll],
      moves: [[ROLL_ONCE, '1']],
    },
    {
      text: t('golf-lesson-club'),
      choices: [
        {
          label: clubLabel(t, 'putter'),
          whyNot: t('golf-lesson-not-putter'),
        },
        { label: clubLabel(t, '9-iron') },
        {
          label: clubLabel(t, 'wood'),
          whyNot: t('golf-lesson-not-wood'),
        },
      ],
      moves: [[{ kind: 'aim', club: '9-iron', direction: 'east' }]],
    },
    {
      text: t('golf-lesson-fly'),
      choices: [{ label: t('golf-button-fly'), emoji: '🏌️' }],
      moves: [[{ kind: 'roll', all: true }, '•••']],
    },
    {
      text: t('golf-lesson-card'),
      choices: [
        {
          label: t('golf-button-accept'),
          whyNot: t('golf-lesson-not-accept'),
        },
        { label: cardName(t, 'topspin'), emoji: '🃏' },
      ],
      moves: [[{ kind: 'card', card: 'topspin' }]],
    },
    {
      text: t('golf-lesson-home'),
      choices: [],
      moves: [],
    },
  ];
}

/** Played by the real rules with prepared dice, so that its pictures are those of a game. */
export function lesson(t: Translate): LessonStep[] {
  const dealt = setUp({ holes: 1, course: 'designed' }, 1, seededDice('lesson', 0));
  const teed = teeOff(withPlayer(dealt, 0, { golfer: 'club-pro', cards: ['topspin'] }), HOLE);
  let game = after(teed, [{ kind: 'aim', club: '6-iron', direction: 'east' }]);
  const seats = [{ name: t('golf-lesson-learner'), username: '' }];
  return exercises(t).map(({ text, choices, moves }) => {
    const picture = turnPicture({ view: viewOf(game, null), seats, t });
    game = moves.reduce(after, game);
    return { text, choices, picture };
  });
}

function after(game: Game, [move, ...faces]: Exercise['moves'][number]): Game {
  const club = 'club' in game.stage ? game.stage.club : null;
  const names = club ? facesOf(club, game.rulesVersion).map(notation) : [];
  const ruling = play(game, 0, move, { pick: () => names.indexOf(faces.shift() ?? '') });
  if (!ruling.ok) throw new Error(`The lesson's move is refused: ${ruling.refusal.reason}`);
  return ruling.value;
}

function notation(face: Face): string {
  if (face.kind === 'dots') return '•'.repeat(face.value);
  return face.kind === 'number' ? `${face.value}` : face.kind;
}
