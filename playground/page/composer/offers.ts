import type { Action, Choice, Command, Option } from '../../protocol.js';
import { type Field, type Line, wordsOf } from './line.js';
import { fieldValue, spell, type Values } from './values.js';

/** Something to pick, and the line that picking it leaves. */
export interface Offer {
  readonly label: string;
  readonly detail: string;
  readonly text: string;
}

/** A command's name, ready for its first required option. */
export function opening({ name, options }: Command): string {
  const required = options.find((option) => option.required);
  return `/${name} ${required ? `${required.name}:` : ''}`;
}

export function commandOffers(text: string, commands: readonly Command[]): Offer[] {
  const typed = wordsOf(text);
  const fits = ({ name }: Command) =>
    typed.every((part) => name.split(' ').some((word) => word.startsWith(part)));
  return commands.filter(fits).map((command) => ({
    label: `/${command.name}`,
    detail: command.description,
    text: opening(command),
  }));
}

export function unusedOptions({ command, fields }: Line): Option[] {
  return command.options.filter((option) => !fields.some((field) => field.option === option));
}

/** The options that the last word could be the start of. */
export function optionOffers(text: string, line: Line): Offer[] {
  const word = /(?<=\s)[^\s:]+$/.exec(text)?.[0].toLowerCase();
  if (word === undefined) return [];
  const before = text.slice(0, -word.length);
  const earlier = line.fields.filter(({ start }) => start < before.length);
  return unusedOptions({ ...line, fields: earlier })
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      text: `${before}${name}:`,
    }));
}

export function fittingChoices({ option, text }: Field): Choice[] {
  const typed = text.toLowerCase();
  return option.choices.filter((choice) =>
    [choice.name, spell(option, choice)].some((name) => name.toLowerCase().includes(typed)),
  );
}

export function valueOffers(
  text: string,
  line: Line,
  { option, start, end }: Field,
  choices: readonly Choice[],
): Offer[] {
  const next = unusedOptions(line).find(({ required }) => required);
  const rest = text.slice(end) || (next ? `${next.name}:` : '');
  return choices.map((choice) => ({
    label: choice.name,
    detail: '',
    text: `${text.slice(0, start)}${option.name}:${spell(option, choice)} ${rest}`,
  }));
}

/** Asks the bot for the field's suggestions, telling it what else is filled in. */
export function suggestionRequest({ command, fields }: Line, focused: Field): Action {
  const options: Values = {};
  for (const field of fields) {
    const value = fieldValue(field);
    if (value !== undefined && field.option.type !== 'file') options[field.option.name] = value;
  }
  options[focused.option.name] = focused.text;
  return { kind: 'type', name: command.name, options, focused: focused.option.name };
}
