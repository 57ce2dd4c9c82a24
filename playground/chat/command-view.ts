import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Choice, Command, Option } from '../protocol.js';
import { isBranch, type OptionDefinition } from '../stand-in/command-schema.js';
import { PLAYERS } from './room.js';

const TYPES: Partial<Record<OptionType, Option['type']>> = {
  [OptionType.Integer]: 'integer',
  [OptionType.Number]: 'number',
  [OptionType.Boolean]: 'boolean',
  [OptionType.User]: 'user',
};

const IMPLIED_CHOICES: Partial<Record<OptionType, readonly Choice[]>> = {
  [OptionType.Boolean]: [
    { name: 'True', value: true },
    { name: 'False', value: false },
  ],
  [OptionType.User]: PLAYERS.map(({ id, name }) => ({ name, value: id })),
};

type Branch = Pick<OptionDefinition, 'name' | 'description' | 'options'>;

/** Everything that can be run under this command. */
export function commandViews({ name, description, options }: Branch): Command[] {
  if (!options?.some(isBranch)) {
    return [{ name, description, options: (options ?? []).map(optionView) }];
  }
  return options.flatMap((branch) => commandViews({ ...branch, name: `${name} ${branch.name}` }));
}

function optionView(option: OptionDefinition): Option {
  return {
    name: option.name,
    description: option.description,
    type: TYPES[option.type] ?? 'string',
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices: option.choices ?? IMPLIED_CHOICES[option.type] ?? [],
    min: option.min_value ?? option.min_length ?? undefined,
    max: option.max_value ?? option.max_length ?? undefined,
  };
}
