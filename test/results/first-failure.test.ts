import { expect, test } from 'vitest';
import { FirstFailure } from '../../src/results/first-failure.ts';

const passes = (count) => 'ok 7 - fine\n'.repeat(count);

function postscriptOf(...blocks) {
  const first = new FirstFailure();
  for (const block of blocks) first.push(block);
  return first.postscript((text) => text.replaceAll('a-long-secret', '***'));
}

test.each([
  ['TAP', '# adds\nnot ok 3 sums\n  ---\n    expected: 3\n'],
  ['go test -v', '=== RUN   TestAdd\n    add_test.go:9: got 4\n--- FAIL: TestAdd (0.00s)\n'],
  ['mocha', '  1 failing\n\n  1) adds:\n     AssertionError: 4 == 3\n'],
  ['RSpec', 'Failures:\n\n  1) Sum adds\n     Failure/Error: expect(sum).to eq 3\n'],
])('%s: the first failure is kept with its message, however the lines come', (_, failure) => {
  const text = `${passes(99)}${failure}${passes(99)}not ok 9 later\n`;
  const kept = postscriptOf(text);
  expect(kept).toContain(failure);
  expect(kept).not.toContain('later');
  expect(kept.split('\n').length).toBeLessThan(30);
  expect(postscriptOf(...text.split(/(?<=\n)/))).toBe(kept);
});

test.each([
  ['no failure', passes(99)],
  ['a failure near the end', `${passes(99)}not ok 3 sums\n${passes(5)}`],
  ['an expected failure', `not ok 1 sums # TODO later\n${passes(99)}`],
])('nothing is added for %s', (_, text) => {
  expect(postscriptOf(text)).toBe('');
});

test('a secret goes before its line is cut', () => {
  const kept = postscriptOf(`not ok 1 ${'x'.repeat(144)}a-long-secret and more\n${passes(99)}`);
  expect(kept).toContain('x***');
});
