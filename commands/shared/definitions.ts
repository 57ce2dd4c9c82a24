import {
  SlashCommandBooleanOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import type { InteractionContextType } from 'discord.js';
import type { Call, Reply } from '../../src/discord/command.js';
import type { Engine } from '../../src/engine/engine.js';
import type { Translate } from '../../src/locale/translate.js';
import type { HostedGame, StartOption } from '../../src/screens/presentation.js';
import type { Choice } from '../../src/screens/screen.js';
import { PACES } from '../../src/screens/table/clock.js';

const TYPED_LENGTH = 100;
/** Written out, since the list of games must not load discord.js. */
export const IN_SERVERS: InteractionContextType.Guild = 0;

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

export const PACE_OPTION = {
  kind: 'choice',
  name: 'pace',
  description: (t) => t('command-start-pace'),
  choices: PACES.map((value) => ({ name: (t: Translate) => t(`pace-${value}`), value })),
  serverDefault: true,
} as const satisfies StartOption;

export const MOST_HOURS = 7 * 24;

/** Those of `start` that are not the game's own. */
export function tableOptions({ sameDice }: Engine): StartOption[] {
  const thread = {
    kind: 'flag',
    name: 'thread',
    description: (t: Translate) => t('command-start-thread'),
  } as const;
  if (!sameDice) return [PACE_OPTION, thread];
  const own = { name: (t: Translate) => t('pace-own'), value: 'own' };
  return [
    { ...PACE_OPTION, choices: [...PACE_OPTION.choices, own] },
    thread,
    {
      kind: 'count',
      name: 'hours',
      description: (t) => t('command-start-hours'),
      least: 1,
      most: MOST_HOURS,
    },
  ];
}

export function gameOption(
  t: Translate,
  games: readonly HostedGame[],
  description: string,
): SlashCommandStringOption {
  const choices = games.map(({ engine, presentation }) => ({
    name: presentation.name(t),
    value: engine.kind,
  }));
  return choice('game', description, choices);
}

export function addStartOption(
  t: Translate,
  builder: SlashCommandSubcommandBuilder,
  option: StartOption,
): void {
  const { name } = option;
  const description = option.description(t);
  if (option.kind === 'flag') builder.addBooleanOption(flag(name, description));
  if (option.kind === 'choice' && option.orServersOwn)
    builder.addStringOption(typed(name, description));
  else if (option.kind === 'choice') {
    const choices = option.choices.map((one) => ({ name: one.name(t), value: one.value }));
    builder.addStringOption(choice(name, description, choices));
  }
  if (option.kind === 'count') {
    builder.addIntegerOption((count) =>
      count
        .setName(name)
        .setDescription(description)
        .setMinValue(option.least)
        .setMaxValue(option.most),
    );
  }
}

export interface Subcommand {
  definition(t: Translate): SlashCommandSubcommandBuilder;
  run(call: Call): Reply;
  suggest?(call: Call, option: string): readonly Choice[];
}

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}
