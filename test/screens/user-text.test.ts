import { expect, test } from 'vitest';
import { quote, showName } from '../../src/screens/text/user-text.js';

test.each([
  ['Ann', 'Ann'],
  ['さくら 🌸', 'さくら 🌸'],
  ['@everyone', '@\u200beveryone'],
  ['<@123>', '\\<@\u200b123\\>'],
  ['**a** ||b||', '\\*\\*a\\*\\* \\|\\|b\\|\\|'],
  ['https://a.com', 'https:\u200b//a.\u200bcom'],
  ['# big\nline', '\\# big line'],
  ['\u202egnirts', 'gnirts'],
  ['שרה', '\u2068שרה\u2069'],
  [`x${'\u0301'.repeat(30)}`, 'x\u0301\u0301'],
  ['\u3164\u200b\u2800', 'fallback'],
  ['a'.repeat(32), `${'a'.repeat(23)}…`],
])('the name %j is shown as %j', (name, shown) => {
  expect(showName({ name, username: 'fallback' })).toBe(shown);
});

test('typed text is said back defused, and without quotation marks of its own', () => {
  expect(quote(' *Ｔｅｘａｓ*\n')).toBe('\\*Ｔｅｘａｓ\\*');
});
