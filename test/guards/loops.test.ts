import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reasonToGiveUp } from '../../src/guards/answers.ts';
import { LoopDetector } from '../../src/guards/loops.ts';
import { SEED } from '../harness.ts';

const call = (command, result = '') => ({ tool: 'Bash', input: { command }, result });
/** The positions, from 1, of the calls that earn a warning and of the first that ends the run. */
function play(maxRepeats, calls) {
  const detector = new LoopDetector(maxRepeats);
  const seen = calls.map((each) => detector.observe([each]));
  return {
    warned: seen.flatMap((loop, at) => (loop && !loop.persists ? at + 1 : [])),
    ended: seen.findIndex((loop) => loop?.persists) + 1,
  };
}

test('a cycle of up to five is warned about at the limit, and ended three rounds later', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 2, max: 9 }),
    fc.nat(6),
    (length, most, lead) => {
      const start = Array.from({ length: lead }, (_, n) => call(`lead ${n}`));
      const rounds = Array.from({ length: 80 }, (_, n) => call(`step ${n % length}`));
      expect(play(most, [...start, ...rounds])).toEqual({
        warned: [lead + length * most],
        ended: lead + length * (most + 3),
      });
    },
  );
  fc.assert(property, SEED);
});

test('calls among which something new keeps coming are no loop', () => {
  const property = fc.property(fc.array(fc.array(fc.constantFrom('a', 'b'), { maxLength: 4 })), (stretches) => {
    const calls = stretches.flatMap((names, n) => [...names.map((name) => call(name)), call('test', `${n} failing`)]);
    expect(play(5, calls)).toEqual({ warned: [], ended: 0 });
  });
  fc.assert(property, SEED);
});

test('no run is ended without a warning first', () => {
  const property = fc.property(fc.array(fc.constantFrom('a', 'a', 'a', 'b'), { size: 'large' }), (names) => {
    const { warned, ended } = play(
      2,
      names.map((name) => call(name)),
    );
    if (ended) expect(warned[0]).toBeLessThanOrEqual(ended - 3);
  });
  fc.assert(property, SEED);
});

test.each([
  (n) => `Ran 2 tests in 0.00${n}s`,
  (n) => `ok (${n} ms)\n  duration_ms: ${n}.5`,
  (n) => `2026-01-01T10:00:0${n}.12${n}Z failed`,
  (n) => `real 0m${n}.001s at 1:02:0${n}`,
  (n) => ({ stdout: `now 179800000${n}`, durationMs: n }),
])('durations and timestamps are no difference, case %#', (resultAt) => {
  expect(
    play(
      5,
      [1, 2, 3, 4, 5].map((n) => call('test', resultAt(n))),
    ).warned,
  ).toEqual([5]);
});

test('one reply of many like calls is warned about, and not ended', () => {
  expect(new LoopDetector(5).observe(Array(20).fill(call('ls')))).toMatchObject({ persists: false });
});

test.each([
  ['No way. <give-up> No spec. </give-up>\n', 'No spec.'],
  ['**<give-up>a\nb</give-up>**', 'a\nb'],
  ['I did not need <give-up>this</give-up> after all.', undefined],
  ['</give-up>', undefined],
])('the reason to give up in %j is %j', (answer, reason) => {
  expect(reasonToGiveUp(answer)).toBe(reason);
});
