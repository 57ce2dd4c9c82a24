import { SlashCommandBooleanOption, SlashCommandStringOption } from '@discordjs/builders';
import type { HostedGame } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { PACES } from '../../src/screens/table/clock.js';

const TYPED_LENGTH = 100;

/** Text with autocomplete, which people are free to ignore. */
export function typed(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setAutocomplete(true)
    .setMaxLength(TYPED_LENGTH);
}

export function flag(name: string, description: string): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption().setName(name).setDescription(description);
}

export function choice(
  name: string,
  description: string,
  choices: readonly Choice[],
): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .addChoices(...choices);
}

export function paceOption(): SlashCommandStringOption {
  const paces = Object.entries(PACES).map(([value, name]) => ({ name, value }));
  return choice('pace', 'How long each move may take', paces);
}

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
