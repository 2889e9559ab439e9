import { expect, test } from 'vitest';
import { INPUTS } from '../../src/config/inputs/index.ts';
import { chooseMessage, messageWith, titleFrom, titleOfTask } from '../../src/delivery/message.ts';
import { countsAsPaid } from '../../src/delivery/paid.ts';
import { fitsPattern } from '../../src/delivery/rule-pattern.ts';
import { Redactor } from '../../src/text/redact.ts';

const redactor = new Redactor(['made-up-password']);

test.each([
  [{ prompt: 'Fix the failing tests.' }, 'Fix the failing tests'],
  [{ prompt: '---\nmodel: opus\n---\n\n## Upgrade:\nall of it' }, 'Upgrade'],
  [{ goal: 'Log in with made-up-password' }, 'Log in with ***'],
  [{ prompt: 'x'.repeat(99) }, `${'x'.repeat(71)}…`],
])('the title of a task, case %#', (task, title) => {
  expect(titleOfTask({ prompt: '', goal: '', ...task }, redactor)).toBe(title);
});

test("Claude's title is one line that closes, calls and skips nothing", () => {
  const title = titleFrom('\n Fixes #3 for @team [skip ci]\n\nCo-authored-by: x', redactor);
  expect(title).not.toMatch(/#\d|@\w|\[skip ci\]/);
  expect(title.replaceAll('\u200b', '')).toBe('Fixes #3 for @team [skip ci]');
});

test.each([
  [
    'fix: {title}\n\nSigned-off-by: A <a@example.com>',
    'pay $& twice',
    'fix: pay $& twice\n\nSigned-off-by: A <a@example.com>',
  ],
  ['fix: {title}', 'fix: round prices', 'fix: round prices'],
  ['chore: nightly fix', 'round prices', 'chore: nightly fix'],
])('%j with the title %j', (template, title, message) => expect(messageWith(template, title)).toBe(message));

test.each([
  ['regex', '(?i)^FIX: ', false, true],
  ['regex', '\\Afeat: ', false, false],
  ['starts_with', 'fix', true, false],
  ['ends_with', 'it', false, true],
  ['contains', 'WIP', true, true],
  ['regex', '^[[:upper:]]', false, true],
])('whether "fix: it" fits %s %j, negated %s: %s', (operator, pattern, negate, fits) => {
  expect(fitsPattern('fix: it', { operator, pattern, negate })).toBe(fits);
});

test('a title that the rules refuse gives way to the other, and two that they refuse are an error', () => {
  const rules = [{ operator: 'starts_with', pattern: 'fix: ', negate: false }];
  expect(chooseMessage('{title}', ['Round prices', 'fix: the tests'], rules)).toBe('fix: the tests');
  expect(() => chooseMessage('{title}', ['Round prices', 'Fix it'], rules)).toThrow('`commit-message`');
});

test.each(['{Title}', 'fix: { title }', '{{title}}', 'fix: {title}\nSigned-off-by: A <a@example.com>'])(
  '%j is refused',
  (value) => {
    expect(() => INPUTS['commit-message'].parse(value)).toThrow(/placeholder|empty line/);
  },
);

test.each([
  ['quota', {}, 0.2, false],
  ['quota', {}, 0.21, true],
  ['auth-error', {}, 0.01, false],
  ['api-error', { wasOverloaded: true }, 0.01, false],
  ['api-error', {}, 0.01, true],
  ['max-turns', {}, 0.01, true],
])('whether %s with %o at $%d of $2 counts as paid: %s', (ending, more, costUsd, counts) => {
  const report = { verdict: 'error', ending, claude: { turns: 1, costUsd, ...more }, limits: { budgetUsd: 2 } };
  expect(countsAsPaid(report)).toBe(counts);
});
