import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixture, fixtureNames, totalsOf } from './fixtures.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const NAMES = fixtureNames('.txt');
const UNPREFIXED = NAMES.filter((name) => !/^(?:turbo|pnpm)\//.test(name));
const COUNTS = ['passed', 'failed', 'skipped', 'broken', 'doctests'] as const;
const linesOf = (name: string) =>
  fixture(name)
    .split('\n')
    .map((line) => `${line}\n`);
const output = fc.constantFrom(...NAMES).map(linesOf);

/** Lines that have the words which the reader looks for, but are nobody's totals. */
const noise = fc.oneof(
  fc.constantFrom(
    '',
    'warning: 3 passed arguments are unused',
    'ERROR server::pool: 2 failed connections',
    'Uploaded 12 files in 0.31s',
    '3 files in 0.31s, no error',
    'Tests are about to start',
    'log: Tests run: 9, Failures: 0, Errors: 0, Skipped: 0',
    'log: test result: ok. 9 passed; 0 failed; 0 ignored;',
    'HTTP/1.1 200 OK',
    '\x1b[32mPASS\x1b[0m lint',
    '10%\r50%\r100%',
  ),
  fc.string({ unit: 'grapheme' }).map((text) => `[log] ${text}`),
);

describe('any output', () => {
  test('reads the same however its lines are grouped into blocks', () => {
    const cuts = fc.infiniteStream(fc.integer({ min: 1, max: 12 }));
    const property = fc.property(fc.array(output, { minLength: 1, maxLength: 3 }), cuts, (outputs, sizes) => {
      const lines = outputs.flat();
      const whole = lines.join('');
      const blocks: string[] = [];
      while (lines.length > 0) blocks.push(lines.splice(0, sizes.next().value).join(''));
      expect(totalsOf(...blocks)).toEqual(totalsOf(whole));
    });
    fc.assert(property, SEEDED);
  });

  test('reads the same with noise between its lines', () => {
    const property = fc.property(
      output,
      fc.array(fc.tuple(fc.nat(), noise), { minLength: 10, maxLength: 40 }),
      (lines, extra) => {
        const noisy = [...lines];
        for (const [place, line] of extra) noisy.splice(place % (noisy.length + 1), 0, `${line}\n`);
        expect(totalsOf(noisy.join(''))).toEqual(totalsOf(lines.join('')));
      },
    );
    fc.assert(property, SEEDED);
  });

  test('reads the same with CRLF, or after a progress line that was overwritten', () => {
    for (const name of NAMES) {
      const text = fixture(name);
      expect(totalsOf(text.replaceAll('\n', '\r\n')), name).toEqual(totalsOf(text));
      expect(totalsOf(text.replace(/^(?=.)/gm, '50% FAIL\r')), name).toEqual(totalsOf(text));
    }
  });

  test('reads the same after a colour code that an earlier program left on the line', () => {
    for (const name of NAMES) {
      expect(totalsOf(fixture(name).replace(/^(?=.)/gm, '\x1b[0m')), name).toEqual(totalsOf(fixture(name)));
    }
  });

  test('noise alone has no totals', () => {
    fc.assert(
      fc.property(fc.array(noise), (lines) => totalsOf(lines.join('\n')) === undefined),
      SEEDED,
    );
  });
});

describe('several runs', () => {
  const alone = new Map(NAMES.map((name) => [name, totalsOf(fixture(name))]));
  const expectSum = (text: string, ...names: string[]) => {
    const totals = totalsOf(text);
    const parts = names.map((name) => alone.get(name));
    expect(
      COUNTS.map((key) => totals?.[key]),
      names.join(' '),
    ).toEqual(COUNTS.map((key) => parts.reduce((sum, part) => sum + (part?.[key] ?? 0), 0)));
  };

  test('add up, one after another', () => {
    const names = NAMES.filter((name) => /\/(?:red|fixed|exit|unloadable)\.txt$/.test(name));
    const isFixed = (name: string) => name.endsWith('/fixed.txt');
    for (const first of names) {
      for (const second of names.filter((name) => name.endsWith(isFixed(first) ? '/red.txt' : '/fixed.txt'))) {
        // gotestsum relays the lines of `go test`, and prove those of TAP, so their totals replace all that came before.
        if (/^(?:bats|tape|perl|node-tap)\//.test(first) && second.startsWith('prove')) continue;
        if (/^go[/-]/.test(first) && second.startsWith('gotestsum')) continue;
        expectSum(fixture(first) + fixture(second), first, second);
      }
    }
  });

  test('add up when a monorepo tool interleaves their lines', () => {
    const name = fc.constantFrom(...UNPREFIXED);
    const property = fc.property(name, name, fc.infiniteStream(fc.boolean()), (first, second, turns) => {
      const turbo = linesOf(first).map((line) => `@scope/a:test: ${line}`);
      const pnpm = linesOf(second).map((line) => `packages/b test: ${line}`);
      let text = '';
      while (turbo.length + pnpm.length > 0) text += (turns.next().value ? turbo : pnpm).shift() ?? '';
      expectSum(text, first, second);
    });
    fc.assert(property, SEEDED);
  });
});

describe('limits', () => {
  test('keeps 1,000 names of 200 characters', () => {
    const lines = Array.from({ length: 1080 }, (_, index) => `FAILED a.py::test_${index}_${'x'.repeat(300)}\n`);
    const totals = totalsOf(...lines, '1080 failed in 0.01s');
    expect(totals).toMatchObject({ failed: 1080, allNamed: false });
    expect(totals?.failing.map(({ length }) => length)).toEqual(Array(1000).fill(200));
  });

  test('names that differ only after 200 characters stay apart', () => {
    const named = (end: string) => totalsOf(`FAILED a.py::test_${'x'.repeat(300)}${end}\n1 failed in 0.01s`)?.failing;
    expect(named('a')).toEqual(named('a'));
    expect(named('a')).not.toEqual(named('b'));
  });

  test('ignores totals too large to count', () => {
    const huge = '9'.repeat(400);
    expect(totalsOf(`Tests run: ${huge}, Failures: ${huge}, Errors: 0, Skipped: 0\n`)).toBeUndefined();
  });

  test('gets through long hostile lines', () => {
    const starts = ['', '✖ ', 'ok 1 - ', ' FAIL  ', 'FAILED a.py::', 'SUBFAILED(', '_ a (', 'test a - ', 'Tests run: '];
    const units = [' ', '1', '1 a, ', ' # ', ' [ ', ') ', '/test.', '\x1b[1;', '\r', ' FAIL'];
    const began = process.cpuUsage();
    for (const start of starts) {
      for (const unit of units) expect(totalsOf(`${start}${unit.repeat(200_000)} FAIL\u2028!\n`)).toBeUndefined();
    }
    // A quadratic search would take minutes.
    expect(process.cpuUsage(began).user / 1000).toBeLessThan(15_000);
  });
});
