import { itemAt } from '../../src/engine/lists.js';
import type { Presentation, Viewer } from '../../src/screens/presentation.js';
import type { Screen } from '../../src/screens/screen.js';
import { showName } from '../../src/screens/text/user-text.js';
import { lines } from '../../src/screens/text/words.js';
import type { Pig } from './engine.js';

const TARGETS = ['100', '50', '20'];
const PITCH = 'Roll to grow a pot, and bank it before a one takes it away.';

export const pigPresentation: Presentation<Pig> = {
  name: () => 'Pig',
  pitch: () => PITCH,
  playedOn: 'table',
  title: () => 'Pig',
  startOptions: [
    {
      kind: 'choice',
      name: 'target',
      description: () => 'The score that wins',
      choices: TARGETS.map((value) => ({ name: () => `${value} points`, value })),
      serverDefault: true,
    },
  ],
  readOptions: (given) => ({
    target: Number(TARGETS.find((target) => target === given.target) ?? TARGETS[0]),
  }),
  describeOptions: (_, { target }) => [`First to ${target}`],
  describeScore: (_, score) => `${score} ${score === 1 ? 'point' : 'points'}`,
  tieBreak: () => 'Equal scores share a place.',
  standings: () => ({
    maps: [],
    hue: 'red',
    scoreName: 'Points',
    scoredGames: 'Every score counts.',
    briefScore: (score, digits = 0) => score.toFixed(digits),
    describeFeats: () => [],
  }),
  rules: () => ({ text: `${PITCH} Your first bank needs a pot of 10.` }),
  table,
  press: ([kind]) => (kind === 'roll' || kind === 'bank' ? { move: { kind } } : undefined),
  explain: ({ seats }, refusal) => ({
    text:
      refusal.reason === 'notYourTurn'
        ? `It is ${showName(itemAt(seats, refusal.waitingFor))}'s turn.`
        : `You need a pot of ${refusal.needed} to bank.`,
  }),
};

function table({ view, seats, pressId }: Viewer<Pig>): Screen {
  const nameAt = (seat: number): string => showName(itemAt(seats, seat));
  return {
    text: lines(
      '## 🐷 Pig',
      ...view.players.map(({ score }, seat) => `${nameAt(seat)}: ${score}`),
      view.lastRoll !== null && `The last roll was a ${view.lastRoll}.`,
      `**${nameAt(view.active)}** to play, with a pot of ${view.pot}.`,
    ),
    rows: [
      [
        { id: pressId(view.active, 'roll'), label: 'Roll', style: 'primary' },
        { id: pressId(view.active, 'bank'), label: 'Bank' },
      ],
    ],
  };
}
