import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import type { Localizations } from './locales.js';
import {
  allDifferent,
  choice,
  lengthOf,
  localizations,
  snowflake,
  sum,
  text,
} from './schema-parts.js';

const commandName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((name) => name === name.toLowerCase(), 'Command name must be lowercase');

const labels = {
  name: commandName,
  name_localizations: localizations(commandName),
  description: text(1, 100),
  description_localizations: localizations(text(1, 100)),
};

const optionFields = z.strictObject({
  ...labels,
  type: z.enum(OptionType),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: z.array(choice).max(25).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  channel_types: z.array(z.int()).nullish(),
});

export type OptionDefinition = z.infer<typeof optionFields> & {
  options?: OptionDefinition[] | null;
};

export const isBranch = ({ type }: OptionDefinition): boolean =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

export function fitsType(type: OptionType, value: unknown): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return Number.isFinite(value);
  return typeof value === (type === OptionType.Boolean ? 'boolean' : 'string');
}

function nestsProperly({ type, options }: OptionDefinition): boolean {
  const children = options ?? [];
  if (type === OptionType.SubcommandGroup) {
    return children.every((child) => child.type === OptionType.Subcommand);
  }
  return type === OptionType.Subcommand ? !children.some(isBranch) : children.length === 0;
}

const SUGGESTIBLE = [OptionType.String, OptionType.Integer, OptionType.Number];

const option: z.ZodType<OptionDefinition> = optionFields
  .extend({ options: z.lazy(() => options).nullish() })
  .refine(nestsProperly, 'Options nest as group, subcommand, value and no other way')
  .refine((o) => !(isBranch(o) && o.required), 'A subcommand cannot be required')
  .refine((o) => !(o.autocomplete && o.choices?.length), 'Autocomplete excludes choices')
  .refine(
    (o) => SUGGESTIBLE.includes(o.type) || !(o.autocomplete || o.choices?.length),
    'Only strings and numbers take choices or autocomplete',
  )
  .refine(
    (o) => (o.choices ?? []).every(({ value }) => fitsType(o.type, value)),
    "A choice must be of its option's type",
  );

const options = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map(({ name }) => name)), 'Option names must be unique')
  .refine(
    (all) => all.every(isBranch) || !all.some(isBranch),
    'Subcommands cannot stand beside other options',
  )
  .refine(
    (all) => all.every((o, i) => i === 0 || !o.required || all[i - 1]?.required),
    'Required options must be placed before non-required options',
  );

const longest = (usual: string, others: Localizations): number =>
  Math.max(...[usual, ...Object.values(others ?? {})].map(lengthOf));

function sizeOf(part: Pick<OptionDefinition, keyof typeof labels | 'choices' | 'options'>): number {
  return sum([
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map(
      ({ name, name_localizations, value }) =>
        longest(name, name_localizations) + lengthOf(String(value)),
    ),
    ...(part.options ?? []).map(sizeOf),
  ]);
}

const commandFields = {
  id: snowflake.optional(),
  default_member_permissions: snowflake.nullish(),
  dm_permission: z.boolean().nullish(),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
  nsfw: z.boolean().nullish(),
};

const typedCommand = z
  .strictObject({
    ...labels,
    ...commandFields,
    type: z
      .literal([ApplicationCommandType.ChatInput, ApplicationCommandType.PrimaryEntryPoint])
      .nullish(),
    handler: z.literal([1, 2]).optional(),
    options: options.nullish(),
  })
  .refine((whole) => sizeOf(whole) <= 8000, 'Command exceeds maximum size (8000)');

const userCommand = z.strictObject({
  ...commandFields,
  type: z.literal(ApplicationCommandType.User),
  name: text(1, 32),
  name_localizations: localizations(text(1, 32)),
  description: z.literal('').default(''),
  description_localizations: z.null().optional(),
  options: options.max(0).nullish(),
});

const command = z.discriminatedUnion('type', [typedCommand, userCommand]);

const isUserCommand = ({ type }: z.infer<typeof command>) => type === ApplicationCommandType.User;

export const commandList = z
  .array(command)
  .refine((all) => all.filter((one) => !isUserCommand(one)).length <= 100, 'At most 100 commands')
  .refine((all) => all.filter(isUserCommand).length <= 15, 'At most 15 user commands')
  .refine(
    (all) => allDifferent(all.map(({ type, name }) => `${type ?? 1} ${name}`)),
    'Command names must be unique',
  );

export type CommandDefinition = Omit<z.infer<typeof typedCommand>, 'type'> &
  Pick<z.infer<typeof command>, 'type'>;
