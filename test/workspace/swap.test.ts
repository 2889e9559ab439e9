import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Git } from '../../src/git/git.ts';
import { restore } from '../../src/run/recover.ts';
import { isSwapped, Swap } from '../../src/workspace/swap.ts';
import { project } from '../harness.ts';

const LISTING = 'find . -path ./.git -prune -o -printf "%p %y %m %l\\n" -type f -exec cat {} + | sort; git ls-files -t';
const holding = (path, text) => ({ path, content: Buffer.from(text) });

async function swapped(replacements, before = '') {
  const box = project({ a: 'own\n', 'd/b': 'own\n', f: 'a file\n' }, before);
  const [first, scratch] = [box.sh(LISTING), join(box.outside, 'work')];
  const swap = new Swap(scratch, 'swap');
  await swap.begin(box.repo, replacements, new Git(box.repo, box.env));
  return { box, first, scratch, swap };
}

test('every kind of replacement is undone, and git sees none of the tracked ones', async () => {
  const link = { ...holding('d/b', '../a'), mode: '120000' };
  const { box, first, scratch, swap } = await swapped([holding('a', 'other\n'), link, holding('new/deep/c', 'c\n')]);
  expect(box.sh('cat d/b new/deep/c; git diff')).toBe('other\nc\n');
  expect([isSwapped(scratch), swap.edited()]).toEqual([true, []]);
  await swap.undo(box.env);
  await swap.undo(box.env);
  expect([box.sh(LISTING), isSwapped(scratch)]).toEqual([first, false]);
});

test('a file makes way for a folder, and a folder for a file', async () => {
  const { box, first, swap } = await swapped([holding('f/inner', 'x'), holding('d', 'y'), { path: 'd/b' }]);
  expect(box.sh('cat f/inner d')).toBe('xy');
  await swap.undo(box.env);
  expect(box.sh(LISTING)).toBe(first);
});

test("a link in a folder's place is never followed", async () => {
  const { box, swap } = await swapped([holding('d/b', 'other\n')], 'mkdir "$OUTSIDE/d"; echo theirs > "$OUTSIDE/d/b"');
  box.sh('rm -r d; ln -s "$OUTSIDE/d" d');
  await swap.undo(box.env);
  expect(box.sh('cat d/b "$OUTSIDE/d/b"')).toBe('own\ntheirs\n');
});

test('restore keeps what was edited since the kill, and puts the held file beside it', async () => {
  const { box, scratch } = await swapped([holding('a', 'other\n'), holding('d/b', 'other\n'), { path: 'f' }]);
  box.sh('echo edited > a; echo new > f; echo older > f.claude-guard');
  expect((await restore(scratch, box.env)).join('\n')).toMatch(/put back.*`a.claude-guard`.*`f.claude-guard-2`/s);
  expect(box.sh('cat a a.claude-guard d/b f f.claude-guard f.claude-guard-2')).toBe(
    'edited\nown\nown\nnew\nolder\na file\n',
  );
  expect(await restore(scratch, box.env)).toEqual([]);
});
