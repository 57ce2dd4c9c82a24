import type { Option } from '../../protocol.js';
import { button, type Child, element } from '../dom.js';
import type { Field, Line } from './line.js';
import { unusedOptions } from './offers.js';

/** What is being typed, and a chip for each option that could be added. */
export function usage(
  line: Line,
  field: Field | undefined,
  add: (option: Option) => void,
): Child[] {
  const { name, description } = field?.option ?? line.command;
  const chips = unusedOptions(line).map((option) =>
    button(
      { class: option.required ? 'chip required' : 'chip', title: option.description },
      () => add(option),
      `+ ${option.name}`,
    ),
  );
  return [element('p', {}, element('b', {}, field ? name : `/${name}`), description), ...chips];
}
