import { type HostedGame, rulesButton } from './presentation.js';
import type { Screen } from './screen.js';
import { lines } from './text/words.js';

export function helpScreen(games: readonly HostedGame[]): Screen {
  return {
    text: lines(
      '## 🎲 Dicebag',
      'Dice games for this channel, alone or with friends. Start one, and the buttons do the rest.',
      ...games.flatMap(({ engine, presentation }) => [
        `### ${presentation.name}: \`/${engine.kind} start\``,
        presentation.pitch,
        presentation.daily &&
          `\`/${engine.kind} daily\` is today's challenge, with the same dice for everyone.`,
      ]),
      '### At the table',
      '`join`, `leave` and `begin` do what the buttons do. `table` brings the game back to the bottom of the chat.',
      '`computer` seats a computer player, and `hint` shows what the expert would do.',
      '`end` and `kick` are for the host; once play is under way they take a majority.',
      'A move that runs out of time is made for you; `pace:slow` gives a day for each.',
      '`/leaderboard` shows who wins here, and `/stats` how you are doing. `/dicebag` has server settings and your data.',
    ),
    rows: [
      games.map(({ engine, presentation }) => ({
        ...rulesButton(engine.kind),
        label: `How to play ${presentation.name}`,
      })),
    ],
  };
}
