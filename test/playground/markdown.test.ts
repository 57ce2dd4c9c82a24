import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBlocks } from '../../playground/page/markdown/blocks.js';
import { parseInline } from '../../playground/page/markdown/inline.js';
import { showName } from '../../src/screens/text/user-text.js';

const styled = (kind: string, ...inner: unknown[]) => ({ kind, inner });

test.each([
  ['***both***', [styled('strong', styled('em', 'both'))]],
  ['*a **b** c*', [styled('em', 'a ', styled('strong', 'b'), ' c')]],
  ['__a__ _b_ ~~c~~', [styled('u', 'a'), ' ', styled('em', 'b'), ' ', styled('s', 'c')]],
  ['**a\\*\\*b**', [styled('strong', 'a**b')]],
  ['``a`**b**``', [{ kind: 'code', text: 'a`**b**' }]],
  ['snake_case_name, 2 * 3 * 4, **open', ['snake_case_name, 2 * 3 * 4, **open']],
  ['[a](https://b.test)', [{ kind: 'link', url: 'https://b.test', inner: ['a'] }]],
  ['</help:12>', [{ kind: 'mention', sign: '/', target: 'help' }]],
  ['<t:60>', [{ kind: 'time', time: 60_000, style: 'f' }]],
  ['<t:99999999999999999:R>', ['<t:99999999999999999:R>']],
])('%s', (text, parts) => {
  expect(parseInline(text)).toEqual(parts);
});

test.each([
  ['#1 is not a heading\n-1 is not a list\na > b', ['paragraph']],
  ['> a\n> b\nc', ['quote', 'paragraph']],
  ['>>> a\nb', ['quote']],
  ['- a\n-# b\n## c', ['list', 'subtext', 'heading']],
  ['see ```\n# a\n``` then', ['paragraph', 'codeBlock', 'paragraph']],
])('the blocks of %j', (text, kinds) => {
  expect(parseBlocks(text).map(({ kind }) => kind)).toEqual(kinds);
});

test('a name that the bot has escaped is never formatted', () => {
  const pieces = [
    '*',
    '_',
    '`',
    '```',
    '||',
    '~~',
    '\\',
    '# ',
    '- ',
    '> ',
    '1. ',
    '<@1>',
    'a',
    ' ',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (name) => {
      expect(parseBlocks(showName({ name, username: 'ann' }))).toEqual([
        styled('paragraph', expect.any(String)),
      ]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
