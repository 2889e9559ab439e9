import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { findFiles } from '../../src/files/find.ts';
import { project } from '../harness.ts';

function find(paths, globs, { before = '', cwd = '' } = {}) {
  const box = project(Object.fromEntries(paths.map((path) => [path, 'x'])), before);
  const written = globs.map((glob) => glob.replace('$OUTSIDE', box.outside));
  return findFiles(written, box.repo + cwd).map((file) => relative(box.repo, file));
}

const REPORTS = ['.hidden/c.xml', 'a.txt', 'a.xml', 'out/b.xml', 'out/deep/a.xml'];

test.each([
  [['*.xml'], ['.hidden/c.xml', 'a.xml', 'out/b.xml', 'out/deep/a.xml']],
  [['a.xml'], ['a.xml', 'out/deep/a.xml']],
  [['./a.xml'], ['a.xml']],
  [['/a.xml'], ['a.xml']],
  [['out/*.xml'], ['out/b.xml']],
  [['out/b.xml', 'out/*.xml'], ['out/b.xml']],
  [['out'], ['out/b.xml', 'out/deep/a.xml']],
  [['./out/'], ['out/b.xml', 'out/deep/a.xml']],
  [['{out,.hidden}/*.xml'], ['.hidden/c.xml', 'out/b.xml']],
  [
    ['*.xml', '!out', 'b.xml'],
    ['.hidden/c.xml', 'a.xml', 'out/b.xml'],
  ],
  [['none/*.xml', 'a.txt/*'], []],
])('%j finds %j', (globs, found) => {
  expect(find(REPORTS, globs)).toEqual(found);
});

test('a glob is read from the working directory, and may leave it', () => {
  const options = { cwd: '/out', before: 'touch "$OUTSIDE/far.xml"' };
  expect(find(REPORTS, ['a.xml', '../*.txt', '$OUTSIDE/*.xml'], options)).toEqual([
    '../outside/far.xml',
    'a.txt',
    'out/deep/a.xml',
  ]);
});

test('what git ignores is found, and installed packages only where a glob names them', () => {
  const paths = ['out/a.xml', 'node_modules/p/a.xml', 'v/site-packages/a.xml', 'node_modules/.cache/a.xml'];
  const before = 'echo out > .gitignore; touch .git/a.xml';
  expect(find(paths, ['*.xml', 'node_modules/.cache/*.xml'], { before })).toEqual([paths[3], paths[0]]);
});

test('a link is found, and entered only where a glob names it', () => {
  const before = 'ln -s out/b.xml l.xml; ln -s gone m.xml; ln -s . self; ln -s out named';
  expect(find(['out/b.xml'], ['*.xml'], { before })).toEqual(['l.xml', 'm.xml', 'out/b.xml']);
  expect(find(['out/b.xml'], ['named/*.xml'], { before })).toEqual(['named/b.xml']);
});

test('names may hold the signs of a glob', () => {
  const paths = ['[id] (x)/!a/*.xml', '[id] (x)/{e}.xml'];
  expect(find(paths, ['*.xml'], { cwd: '/[id] (x)' })).toEqual(paths);
});
