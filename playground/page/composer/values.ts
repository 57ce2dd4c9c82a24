import type { Choice, Option, Value } from '../../protocol.js';
import type { Field, Line } from './line.js';

const YES_AND_NO: Readonly<Record<string, string>> = {
  yes: 'true',
  on: 'true',
  no: 'false',
  off: 'false',
};

const SIGNS: Partial<Record<Option['type'], string>> = { user: '@', channel: '#' };

export type Values = Record<string, Value>;

/** The line's options as the bot takes them, or what stops it being sent. */
export function readValues({ command, fields, stray }: Line): Values | string {
  if (stray) return `/${command.name} does not know what to do with “${stray}”.`;
  const values: Values = {};
  for (const field of fields.filter(({ text }) => text !== '')) {
    const { name } = field.option;
    const value = fieldValue(field);
    if (Object.hasOwn(values, name)) return `${name} is given twice.`;
    if (value === undefined) return `${name} takes ${whatItTakes(field.option)}.`;
    values[name] = value;
  }
  const missing = command.options.find((o) => o.required && !Object.hasOwn(values, o.name));
  return missing ? `/${command.name} needs ${missing.name}: ${missing.description}.` : values;
}

export function fieldValue({ option, text }: Field): Value | undefined {
  const { type, choices, min = -Infinity, max = Infinity } = option;
  if (choices.length > 0 || type === 'channel') return choiceNamed(option, text)?.value;
  if (text === '') return undefined;
  if (type === 'file') return text;
  const size = type === 'string' ? [...text].length : Number(text);
  const whole = type === 'number' ? Number.isFinite(size) : Number.isSafeInteger(size);
  if (!whole || size < min || size > max) return undefined;
  return type === 'string' ? text : size;
}

/** How a choice is written in the line. */
export function spell({ type }: Option, { name, value }: Choice): string {
  const text = SIGNS[type] ? SIGNS[type] + name : String(value);
  return text.includes(':') ? `"${text}"` : text;
}

function choiceNamed({ type, choices }: Option, text: string): Choice | undefined {
  const sign = SIGNS[type] ?? '';
  const typed = text.toLowerCase().slice(text.startsWith(sign) ? sign.length : 0);
  const wanted = type === 'boolean' ? (YES_AND_NO[typed] ?? typed) : typed;
  return (
    choices.find(({ value }) => String(value) === text) ??
    choices.find(({ name, value }) => [name, `${value}`].some((s) => s.toLowerCase() === wanted))
  );
}

function whatItTakes(option: Option): string {
  const { type, choices, min, max } = option;
  if (choices.length > 0) {
    const spelt = choices.map((choice) => spell(option, choice));
    return new Intl.ListFormat('en', { type: 'disjunction' }).format(spelt);
  }
  if (type === 'channel') return 'a kind of channel that there is none of here';
  const bounds = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`]
    .filter(Boolean)
    .join(' and ');
  if (type === 'string') return `${bounds} characters`;
  return [type === 'integer' ? 'a whole number' : 'a number', bounds].filter(Boolean).join(', ');
}
