import type { Standing } from '../standings/leaderboard.js';
import type { HostedGame } from './presentation.js';
import type { Screen } from './screen.js';
import { showName } from './user-text.js';
import { count, lines, medal } from './words.js';

const SHOWN = 10;

export function leaderboardScreen(
  { engine, presentation }: HostedGame,
  standings: readonly Standing[],
  callerId: string,
): Screen {
  const title = `## 🏆 ${presentation.name}`;
  if (standings.length === 0) {
    return {
      text: lines(title, `No game has been finished here. \`/${engine.kind} start\` opens one.`),
    };
  }
  const entries = standings
    .filter(({ userId }, index) => index < SHOWN || userId === callerId)
    .map(({ rank, name, wins, games, mean, best }) =>
      lines(
        `${medal(rank)} **${showName({ name, username: '' })}** · ${count(wins, 'win')} in ${count(games, 'game')}`,
        mean !== null &&
          best !== null &&
          `-# mean ${mean.toFixed(1)} · best ${presentation.describeScore(best, 1)}`,
      ),
    );
  return { text: lines(title, ...entries) };
}
