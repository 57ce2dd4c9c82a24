import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { commandsOffered } from '../../playground/stand-in/command-line.js';
import { isBranch, type OptionDefinition } from '../../playground/stand-in/command-schema.js';
import { actionOf } from './games.js';
import { forge, junk } from './junk.js';
import { controlsOf, type Party } from './party.js';
import type { Stage } from './play.js';

type Action = (stage: Stage, party: Party) => Promise<unknown>;

/** Anyone clicks anything on one of the latest so many messages. */
function clicking({ latest, times = 1, forged = false }): Action {
  return async ({ receipts }, { chance, seen, people }) => {
    if (seen.length === 0) return;
    const message = chance.oneOf(seen.slice(-latest));
    const real = chance.oneOf(controlsOf(message));
    const other = chance.oneOf(controlsOf(chance.oneOf(seen)));
    const control = forged ? forge(chance, real, other) : real;
    // Erasing a person erases the evidence of whose moves were whose.
    if (actionOf(control) === 'forget') return;
    const userId = message.ownerId ?? chance.oneOf(people);
    await Promise.all(
      Array.from({ length: times }, () => receipts.click(userId, message, control)),
    );
  };
}

interface Usage {
  readonly name: string;
  readonly options?: readonly OptionDefinition[];
}

function usagesOf({ name, options = [] }: Usage): Required<Usage>[] {
  if (!options.some(isBranch)) return [{ name, options }];
  return options.flatMap((inner) => usagesOf({ ...inner, name: `${name} ${inner.name}` }));
}

function anyValue({ chance, people }: Party, option: OptionDefinition) {
  if (option.choices?.length) return chance.oneOf(option.choices).value;
  if (option.type === OptionType.Boolean) return chance.percent(50);
  if (option.type === OptionType.User) return chance.oneOf(people);
  // The least, since a number may be the length of a game that has to be played out.
  return option.type === OptionType.String ? junk(chance) : (option.min_value ?? 1);
}

/** Anyone types any registered command, or a player types a move as autocomplete suggests. */
function typing({ move }): Action {
  return async ({ discord, receipts }, party) => {
    const { chance, channel, kind } = party;
    const { world } = discord.standIn;
    const userId = chance.oneOf(move ? party.players : party.people);
    const moves = kind.typedMoves.map((name) => `${kind.game.engine.kind} ${name}`);
    const usages = commandsOffered(world, userId, world.channel(channel.id)).flatMap(usagesOf);
    const usage = chance.oneOf(usages.filter(({ name }) => !move || moves.includes(name)));

    const { name } = usage;
    const options = {};
    for (const option of usage.options) {
      if (!option.required && chance.percent(move ? 90 : 50)) continue;
      options[option.name] = anyValue(party, option);
      if (!option.autocomplete) continue;
      const sofar = move ? { ...options, [option.name]: '' } : options;
      const line = { name, options: sofar, focused: option.name };
      const { choices } = await receipts.type(userId, channel.id, line);
      if (move && choices.length > 0) options[option.name] = chance.oneOf(choices).value;
    }
    await receipts.type(userId, channel.id, { name, options });
  };
}

export const MISCHIEF: Record<string, Action> = {
  randomClick: clicking({ latest: 2 }),
  staleClick: clicking({ latest: 30 }),
  doubleClick: clicking({ latest: 1, times: 2 }),
  forgedClick: clicking({ latest: 4, forged: true }),
  typedJunk: typing({ move: false }),
  typedMove: typing({ move: true }),
};
