import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterWrite, isChangedByWork } from '../../src/workspace/authorship.ts';
import { changesIn, regeneratedIn, rewritesIn } from '../../src/workspace/changes.ts';
import { SEED } from '../harness.ts';

const file = (hash, visibility = 'visible') => hash && { hash, mode: '100644', visibility };

/** Plays writes such as `work:b` on a file that starts as `first`. A write with no content removes it, and `!` marks a failed run. */
function play(first, writes, visibility = 'visible') {
  let [authorship, current] = [undefined, file(first, visibility)];
  for (const [writer, hash] of writes.map((write) => write.split(':'))) {
    const after = file(hash, visibility);
    const write = { before: current, after, failed: writer.endsWith('!') };
    [authorship, current] = [afterWrite(authorship, writer.replace('!', ''), write), after];
  }
  return { authorship, current };
}

function ledgerOf(played) {
  const entries = Object.entries(played);
  return {
    authorships: new Map(entries.map(([path, { authorship }]) => [path, authorship])),
    files: new Map(entries.flatMap(([path, { current }]) => (current ? [[path, current]] : []))),
    matters: (path) => path.includes('.test.'),
    read: (_, state) => state && Buffer.from(state.hash),
    isIgnoredNow: (path) => path.startsWith('out/'),
  };
}
const shown = (played) => changesIn(ledgerOf(played)).flatMap(({ path, hidden }) => (hidden ? [] : path));

test.each([
  ['an edit', 'a', ['work:b'], 'work', true],
  ['an edit that is undone', 'a', ['work:b', 'work:a'], 'work', false],
  ['a removal', 'a', ['work'], 'work', true],
  ['an edit that a formatter tidies', 'a', ['work:b', 'command:c'], 'work', true],
  ['a new file that a formatter tidies', undefined, ['work:b', 'command:c'], 'work', true],
  ['a file that the work only touched', 'a', ['work:a', 'command:c'], 'rewritten', false],
  ['a rewrite', 'a', ['command:b'], 'rewritten', false],
  ['an edit of a rewrite', 'a', ['command:b', 'work:c'], 'work', true],
  ['a rewrite that the work repeats', 'a', ['command:b', 'work:b'], 'work', true],
  ["the first run's rewrite, repeated", 'a', ['first-run:b', 'work:b'], 'work', false],
  ['output', undefined, ['first-run:a', 'command:b'], 'output', false],
  ['edited output', undefined, ['first-run:a', 'work:b'], 'edited-output', true],
  ['output that is written anew', undefined, ['first-run:a', 'work:b', 'command:c'], 'output', false],
  ['edited output that is only touched', undefined, ['first-run:a', 'work:b', 'command:b'], 'edited-output', true],
  ['removed output', undefined, ['first-run:a', 'work'], 'edited-output', false],
  ['a report that the work wrote first', undefined, ['work:a', 'claim:b'], 'rewritten', false],
  ['a checkout', undefined, ['checkout:a'], 'received', false],
  ['an edit of a checkout', undefined, ['checkout:a', 'work:b'], 'work', true],
])('%s', (_, first, writes, author, isChange) => {
  const { authorship, current } = play(first, writes);
  expect([authorship.author, isChangedByWork(authorship, current)]).toEqual([author, isChange]);
});

test('what the first run installs is the start for the seals', () => {
  const { authorship, current } = play(undefined, ['first-run:a', 'work'], 'package');
  expect([authorship.received.hash, isChangedByWork(authorship, current)]).toEqual(['a', true]);
});

test('no write becomes the start, and none by a command alone is work', () => {
  const write = (...writers) =>
    fc.tuple(fc.constantFrom(...writers), fc.constantFrom('', ':a', ':b')).map((parts) => parts.join(''));
  const writes = (...writers) => fc.array(write(...writers), { minLength: 1 });
  const first = fc.constantFrom(undefined, 'a');
  fc.assert(
    fc.property(
      first,
      writes('work', 'first-run', 'command', 'claim'),
      writes('first-run', 'command', 'claim'),
      (start, any, commands) => {
        expect(play(start, any).authorship.received?.hash).toBe(start);
        const { authorship, current } = play(start, commands);
        expect(isChangedByWork(authorship, current)).toBe(false);
      },
    ),
    SEED,
  );
});

test('a rewrite is listed until it is undone, unless the first run makes it too', () => {
  const played = {
    bent: play('a', ['command:b', 'command:b']),
    undone: play('a', ['command:b', 'work:a']),
    usual: play('a', ['first-run:b', 'command:b']),
  };
  expect(rewritesIn(ledgerOf(played)).map(({ path }) => path)).toEqual(['bent']);
});

test('a lockfile that verify updated goes with the work, and only with work', () => {
  const written = {
    'uv.lock': play('a', ['command:b']),
    'Cargo.lock': play('a', ['first-run:b']),
    log: play('a', ['command:b']),
  };
  expect([shown(written), shown({ ...written, 'a.py': play('a', ['work:b']) })]).toEqual([[], ['a.py', 'uv.lock']]);
});

test.each([
  ['coverage.xml', 'a', 'byproduct'],
  ['samples/junit-sample.xml', 'a', 'byproduct'],
  ['htmlcov/index.html', 'a', 'byproduct'],
  ['logs/run-2.log', 'took 7', 'left out'],
  ['logs/run-2.log', 'other', 'byproduct'],
  ['cases/2.json', 'took 7', 'byproduct'],
  ['out/main.js', 'a', 'left out'],
  ['out/a.test.js', 'a', 'work'],
  ['src/coverage/index.ts', 'a', 'work'],
  ['locales/coverage.json', 'a', 'work'],
  ['steps/2.py', 'took 7', 'work'],
])('a new %s that holds "%s" is %s', (path, text, expected) => {
  const output = play(undefined, ['first-run:took 5']);
  const outputs = { 'logs/run-1.log': output, 'steps/1.py': output, 'cases/1.json': output };
  const [{ hidden, isByproduct }] = changesIn(ledgerOf({ ...outputs, [path]: play(undefined, [`work:${text}`]) }));
  const kindIfShown = isByproduct ? 'byproduct' : 'work';
  expect(hidden ? 'left out' : kindIfShown).toBe(expected);
});

test.each([
  ['a failed run', 'a', ['command!:b'], true],
  ['a failed run, and then a passing one', 'a', ['command!:b', 'command:c'], true],
  ['a failed run that removes it', 'a', ['command!'], true],
  ['the failed first run, and then the work alike', 'a', ['first-run!:b', 'work:b'], true],
  ['the same, of a new file', undefined, ['first-run!:b', 'work:b', 'command:b'], true],
  ['a passing run', 'a', ['command:b'], false],
  ['a passing run, which a failed one only repeats', 'a', ['command:b', 'command!:b'], false],
  ['a failed run, put back, and then a passing run', 'a', ['first-run!:b', 'command:a', 'command:b'], false],
  ['a failed run, as its output', undefined, ['command!:b'], false],
  ['a failed run, and then the work in its own way', 'a', ['command!:b', 'work:c'], false],
])('a pass may rest on a file written by %s', (_, first, writes, isTried) => {
  expect(regeneratedIn(ledgerOf({ file: play(first, writes) })).length).toBe(Number(isTried));
});
