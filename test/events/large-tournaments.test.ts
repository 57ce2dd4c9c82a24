import { test } from 'vitest';
import { runTournament } from '../support/tournament.js';

test.each([
  ['america', 17, { rounds: 3 }],
  ['golf', 17, { rounds: 3 }],
  ['america', 128, { rounds: 2 }],
  ['golf', 128, { rounds: 3 }],
])(
  'a tournament of %s for %i finishes, with no-shows and restarts',
  { timeout: 900_000 },
  async (game, size, options) => {
    await runTournament(game, size, options);
  },
);
