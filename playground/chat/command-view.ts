import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Choice, Command, Option, Person, UserCommand } from '../protocol.js';
import {
  type CommandDefinition,
  isBranch,
  type OptionDefinition,
} from '../stand-in/command-schema.js';
import { type Locale, localized } from '../stand-in/locales.js';
import type { Choice as SentChoice } from '../stand-in/message-schema.js';

const TYPES: Partial<Record<OptionType, Option['type']>> = {
  [OptionType.Integer]: 'integer',
  [OptionType.Number]: 'number',
  [OptionType.Boolean]: 'boolean',
  [OptionType.User]: 'user',
  [OptionType.Channel]: 'channel',
  [OptionType.Attachment]: 'file',
};

const BOOLEANS: readonly Choice[] = [
  { name: 'True', value: true },
  { name: 'False', value: false },
];

/** What a player's commands depend on, in one place. */
export interface Setting {
  readonly locale: Locale;
  readonly company: readonly Person[];
  readonly channels: readonly { id: string; name?: string; type: number }[];
}

type Branch = Pick<
  OptionDefinition,
  'name' | 'description' | 'description_localizations' | 'options'
>;

/** Everything that can be run under this command. */
export function commandViews(command: Branch, setting: Setting): Command[] {
  const { name } = command;
  const options = command.options ?? [];
  if (options.some(isBranch)) {
    return options.flatMap((branch) =>
      commandViews({ ...branch, name: `${name} ${branch.name}` }, setting),
    );
  }
  const description = describe(command, setting.locale);
  return [{ name, description, options: options.map((option) => optionView(option, setting)) }];
}

export function userCommandView(
  { name, name_localizations }: CommandDefinition,
  locale: Locale,
): UserCommand {
  return { name, label: localized(name_localizations, locale) ?? name };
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

function choicesOf(
  option: OptionDefinition,
  { locale, company, channels }: Setting,
): readonly Choice[] {
  switch (option.type) {
    case OptionType.Boolean:
      return BOOLEANS;
    case OptionType.User:
      return company.map(({ id, name }) => ({ name, value: id }));
    case OptionType.Channel:
      return channelChoices(channels, option.channel_types);
    default:
      return option.choices?.map((choice) => choiceView(choice, locale)) ?? [];
  }
}

/** The line holds only a name, so threads that share one are numbered. */
function channelChoices(
  channels: Setting['channels'],
  types: OptionDefinition['channel_types'],
): Choice[] {
  const fitting = channels.filter(({ type }) => !types?.length || types.includes(type));
  return fitting.map(({ id, name = '' }, index) => {
    const older = fitting.slice(index + 1).filter((other) => other.name === name).length;
    return { name: older > 0 ? `${name} (${older + 1})` : name, value: id };
  });
}

function optionView(option: OptionDefinition, setting: Setting): Option {
  return {
    name: option.name,
    description: describe(option, setting.locale),
    type: TYPES[option.type] ?? 'string',
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices: choicesOf(option, setting),
    min: option.min_value ?? option.min_length ?? undefined,
    max: option.max_value ?? option.max_length ?? undefined,
  };
}
