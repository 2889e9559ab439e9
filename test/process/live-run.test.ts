import { expect, test } from 'vitest';
import { LiveRun } from '../../src/process/live-run.ts';
import { Output } from '../../src/process/output.ts';
import { Redactor } from '../../src/text/redact.ts';

function watch(secrets = [], backlog = () => 0) {
  const shown = [];
  const redactor = new Redactor(secrets);
  const write = (lines) => shown.push(...lines);
  const live = new LiveRun('title', { open() {}, write, close() {}, backlog }, redactor);
  const output = new Output(redactor, undefined, (lines) => live.push(lines));
  const end = () => {
    output.end();
    live.end('after.log');
    return shown;
  };
  return { shown, push: (chunk) => output.push(chunk), end };
}

test('a line is shown when it is whole, and an unfinished one at the end', () => {
  const { shown, push, end } = watch(['hunter2-hunter2']);
  push('one\r\n\n\x1b[31mtwo\x1b[0m\x07\rthree\nfo');
  expect(shown).toEqual(['one', '', 'two', 'three']);
  push('ur');
  expect(end().slice(4)).toEqual(['four']);
});

test.each([
  ['in one line', 'hunter2-hunter2', 'hunter2-hunter2'],
  ['wrapped', 'hunter2-hunter2', 'hunter2-\n    hunter2'],
  ['wrapped twice', 'hunter2-hunter2', 'hunt\r\ner2-hu\r\nnter2'],
  ['of short lines', 'alpha\nbeta\ngamma', 'alpha\nbeta\ngamma'],
  ['with unseen characters', 'hunter2-hunter2', 'hun\0ter2\u200b-\x1b[1mhunter2'],
])('a secret %s is masked, wherever the chunks end', (_, secret, printed) => {
  const text = `first\na ${printed} b\nlast\n`;
  for (let size = 1; size <= text.length; size++) {
    const { push, end } = watch([secret]);
    for (let start = 0; start < text.length; start += size) push(text.slice(start, start + size));
    expect(end()).toEqual(['first', 'a *** b', 'last']);
  }
});

test('the rest of a secret is masked if its start was too short to wait', () => {
  const { push, end } = watch(['hunter2-hunter2']);
  push('a hu\n');
  push('nter2-hunter2 b\n');
  expect(end()).toEqual(['a hu', '*** b']);
});

test('a line that only starts like a secret is shown after all', () => {
  const { push, end } = watch(['hunter2-hunter2']);
  push('a hunt\n');
  push('b hunter\n');
  expect(end()).toEqual(['a hunt', 'b hunter']);
});

test('past the limit, the end is shown, and every character is shown or counted', () => {
  const { push, end } = watch();
  const line = `${'x'.repeat(999)}\n`;
  for (let index = 0; index < 20_000; index++) push(line);
  push('the end\n');
  const shown = end();
  const [cut, gap] = shown.filter((each) => each.startsWith('['));
  expect(cut).toContain('longer than 16 million characters');
  const leftOut = Number(/^\[(\d+) characters are left out\. after\.log has more/.exec(gap)[1]);
  expect(leftOut).toBeGreaterThan(3_000_000);
  expect(shown.filter((each) => each.startsWith('x')).length * line.length + leftOut).toBe(20_000_000);
  expect(shown.at(-1)).toBe('the end');
});

test('nothing piles up for a reader that has fallen behind', () => {
  const { shown, push } = watch([], () => 20_000_000);
  push('one\n');
  push('two\n');
  expect(shown).toEqual(['one', expect.stringContaining('faster than it is read')]);
});
