import type { SlashCommandStringOption } from '@discordjs/builders';
import type { HostedGame } from '../../src/screens/presentation.js';
import { choice } from './options.js';

export function anyMapOption(
  games: readonly HostedGame[],
  description: string,
): SlashCommandStringOption {
  const maps = games.flatMap(({ presentation }) => presentation.standings.maps);
  return choice(
    'map',
    description,
    maps.map(({ id, name }) => ({ name, value: id })),
  );
}
