import { expect, test } from 'vitest';
import { parseLine } from '../../playground/page/composer/line.js';
import { commandOffers, optionOffers } from '../../playground/page/composer/offers.js';
import { readValues } from '../../playground/page/composer/values.js';
import type { Command, Option } from '../../playground/protocol.js';

function option(name: string, details: Partial<Option> = {}): Option {
  const usual = { description: 'Which', required: false, autocomplete: false, choices: [] };
  return { name, type: 'string', ...usual, ...details };
}

const BOOLEANS = [true, false].map((value) => ({ name: `${value}`, value }));
const COMMANDS: Command[] = [
  { name: 'help', description: '', options: [] },
  {
    name: 'pig roll',
    description: '',
    options: [
      option('dice', { type: 'integer', required: true, max: 6 }),
      option('place', { required: true }),
      option('hard', { type: 'boolean', choices: BOOLEANS }),
      option('at', { type: 'user', choices: [{ name: 'Ann', value: '101' }] }),
    ],
  },
];

function read(text: string) {
  const line = parseLine(text, COMMANDS);
  return line && readValues(line);
}

test.each([
  ['/pig roll dice:2 place:New York hard:Yes', { dice: 2, place: 'New York', hard: true }],
  [' PIG  roll 2 New York at: @ann', { dice: 2, place: 'New York', at: '101' }],
  ['/pig roll here dice:2 hard:', { dice: 2, place: 'here' }],
  ['/pig roll 2 place:"not hard:true"', { dice: 2, place: 'not hard:true' }],
  ['/pig roll 2', '/pig roll needs place: Which.'],
  ['/pig roll 7 here', 'dice takes a whole number, at most 6.'],
  ['/pig roll 1.5 here', 'dice takes a whole number, at most 6.'],
  ['/pig roll 2 here hard:very', 'hard takes true or false.'],
  ['/pig roll 2 here at:Ann at:Ann', 'at is given twice.'],
  ['/help me', '/help does not know what to do with “me”.'],
  ['/pig', undefined],
])('%s', (text, values) => {
  expect(read(text)).toEqual(values);
});

test('the first letters of a command or an option complete it', () => {
  const text = '/pig roll 2 here ha';
  const line = parseLine(text, COMMANDS);

  expect(commandOffers('/p r', COMMANDS)).toMatchObject([{ text: '/pig roll dice:' }]);
  expect(line && optionOffers(text, line)).toMatchObject([{ text: '/pig roll 2 here hard:' }]);
});
