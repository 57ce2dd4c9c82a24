import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Choice, Command, Option } from '../protocol.js';
import { isBranch, type OptionDefinition } from '../stand-in/command-schema.js';
import { type Locale, localized } from '../stand-in/locales.js';
import type { Choice as SentChoice } from '../stand-in/message-schema.js';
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

type Branch = Pick<
  OptionDefinition,
  'name' | 'description' | 'description_localizations' | 'options'
>;

/** Everything that can be run under this command. */
export function commandViews(command: Branch, locale: Locale): Command[] {
  const { name } = command;
  const options = command.options ?? [];
  if (options.some(isBranch)) {
    return options.flatMap((branch) =>
      commandViews({ ...branch, name: `${name} ${branch.name}` }, locale),
    );
  }
  const description = describe(command, locale);
  return [{ name, description, options: options.map((option) => optionView(option, locale)) }];
}

export function choiceView(
  { name, name_localizations, value }: SentChoice,
  locale: Locale,
): Choice {
  return { name: localized(name_localizations, locale) ?? name, value };
}

function describe({ description, description_localizations }: Branch, locale: Locale): string {
  return localized(description_localizations, locale) ?? description;
}

function optionView(option: OptionDefinition, locale: Locale): Option {
  return {
    name: option.name,
    description: describe(option, locale),
    type: TYPES[option.type] ?? 'string',
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices:
      option.choices?.map((choice) => choiceView(choice, locale)) ??
      IMPLIED_CHOICES[option.type] ??
      [],
    min: option.min_value ?? option.min_length ?? undefined,
    max: option.max_value ?? option.max_length ?? undefined,
  };
}
