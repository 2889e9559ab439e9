import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { quotedAccount } from '../../src/delivery/text/account.ts';
import { inertMarkdown } from '../../src/delivery/text/inert-markdown.ts';
import { SEED } from '../harness.ts';

const PIECES = [
  ...['`', '```', '~~~', '~~', '\n', '\r', '\n\n', '\\', '|', '\n|-|\n', ' ', '    ', '\t', '*', '**', '_', '\u2028'],
  ...[
    '\n- ',
    '\n1. ',
    '\n> ',
    '\n# ',
    '\n===',
    '\n---',
    '\n- [ ] ',
    '[x]',
    '[!NOTE]',
    '[',
    ']',
    '(',
    ')',
    '!',
    ':',
    '.',
  ],
  ...[
    '<img src=x>',
    '</blockquote>',
    '<',
    '>',
    '<!--',
    '-->',
    '<!-- claude-guard end -->',
    '![a](b)',
    '[a](b)',
    '[a]: b',
  ],
  ...[
    '[^a]',
    '[^a]: ',
    '@',
    'all',
    '#',
    '1',
    'GH-',
    '&#64;',
    '&amp;',
    '&#10;',
    '&#96;',
    'https',
    '://',
    'a.b',
    'www',
    '$',
  ],
  ...['[skip ci]', '```suggestion\n'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((pieces) => pieces.join(''));
const HARMLESS = ['root', 'paragraph', 'strong', 'emphasis', 'text', 'inlineCode', 'code', 'list', 'listItem'];
const parse = (markdown) => fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const OPTIONS = { seed: SEED, numRuns: 500 };

test('whatever a model writes becomes paragraphs, lists and code that do nothing, within the length', () => {
  const property = fc.property(hostile, fc.integer({ min: 0, max: 600 }), (text, maxLength) => {
    const markdown = inertMarkdown(text, maxLength);
    expect(markdown.length).toBeLessThanOrEqual(maxLength);
    expect(markdown).not.toMatch(/@\w|#\d|<!--|\[skip ci/);
    for (const node of nodesIn(parse(markdown))) {
      expect(HARMLESS).toContain(node.type);
      expect(node.checked ?? null).toBe(null);
      if (node.type === 'code') expect(node.lang).toBe('text');
      if (node.type === 'text') expect(node.value).not.toMatch(/[@$<]|#\u200b?\d|:\/\/|www\.\w|\[!/);
    }
  });
  fc.assert(property, OPTIONS);
});

test('no part of an account gets out of its quotation', () => {
  const property = fc.property(hostile, (text) => {
    const { children } = parse(`${quotedAccount(`Done.\n\n${text}`, 5000)}\n\nOurs.`);
    expect(children.map(({ type }) => type)).toEqual(['html', 'paragraph', 'blockquote', 'html', 'paragraph']);
    for (const { type } of children[2].children.flatMap(nodesIn)) expect(HARMLESS).toContain(type);
  });
  fc.assert(property, OPTIONS);
});

test.each([
  ['One.\r\n\r\n* a\r\n* `b()`\r\n\r\n3. c', 'One.\n\n- a\n- `b()`\n\n3. c'],
  ['## Changes\n\nIt is **done**.', '**Changes**\n\nIt is **done**.'],
  ['**Not done:** the _last_ part, and **`b()`**.', '**Not done:** the *last* part, and **`b()`**.'],
  ['See app/__version__.py and __init__, 2*3*4.', 'See app/\\_\\_version\\_\\_.py and \\_\\_init\\_\\_, 2\\*3\\*4.'],
  ['Ask **@me** or @**all**', 'Ask **`@\u200bme`** or `@**all**`'],
  [
    'See [the docs](https://a.example/x), or www.a.example.',
    'See the docs (`https://a.example/x`), or `www.a.example`.',
  ],
  ['Ask @me (fixes #1).', 'Ask `@\u200bme` (fixes `#\u200b1`).'],
  ['It returns List<T> now.', 'It returns List`<T>` now.'],
  ['- [x] mean\n- [ ] median', '- ☑ mean\n- ☐ median'],
  ['| a | b |\n| - | - |\n| 1 | 2 |', '- a · b\n- 1 · 2'],
  ['```mermaid\ngraph\n```', '```text\ngraph\n```'],
  [' \n', ''],
])('%j keeps its meaning', (text, expected) => {
  expect(inertMarkdown(text, 1000)).toBe(expected);
});

test('a text that is cut says so', () => {
  expect(inertMarkdown('word '.repeat(100), 12)).toBe('word word w…');
});

test('nesting that overflows the parser is shown as code', () => {
  expect(inertMarkdown(`${'>'.repeat(9000)} @all`, 12_000)).toMatch(/^```text\n>+ @\u200ball\n```$/);
});
