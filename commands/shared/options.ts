import { SlashCommandBooleanOption, SlashCommandStringOption } from '@discordjs/builders';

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
