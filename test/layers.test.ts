import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder may import from itself, and from the rows below it. */
const LAYERS = [
  ['github', 'cli'],
  ['delivery'],
  ['run'],
  ['report'],
  ['claude'],
  ['guards'],
  ['verify'],
  ['verdict', 'approval'],
  ['checks'],
  ['protection'],
  ['workspace'],
  ['source', 'results'],
  ['git'],
  ['sandbox'],
  ['process'],
  ['ecosystems'],
  ['config'],
  ['model'],
  ['files'],
  ['text'],
];
const PURE = /^(approval|checks|verdict|source|results)\//;

const files = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
const imports = files.flatMap((path) =>
  [...readFileSync(`src/${path}`, 'utf8').matchAll(/(?:^} from |^(?:im|ex)port .* from |\bimport\()'([^']+)'/gm)].map(
    ([, name]) => ({
      path,
      name: name.startsWith('.') ? posix.join(path, '..', name) : name,
      isOwn: name.startsWith('.') && name.endsWith('.ts'),
    }),
  ),
);
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(path.split('/')[0]));

test('only the entry points lie outside the layers', () => {
  expect(files.filter((path) => layerOf(path) === -1).sort()).toEqual(['cli.ts', 'main.ts', 'post.ts']);
});

test('imports go one way', () => {
  const goesUp = ({ path, name }) => layerOf(name) <= layerOf(path) && name.split('/')[0] !== path.split('/')[0];
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((each) => each.isOwn && goesUp(each))).toEqual([]);
});

test('no file leads back to itself, not even for a type', () => {
  // What is left when files that import none of the rest, or that none imports, are taken away lies on a circle.
  let left = imports.filter(({ isOwn }) => isOwn);
  for (let count = 0; count !== left.length; ) {
    count = left.length;
    const [importers, imported] = [new Set(left.map(({ path }) => path)), new Set(left.map(({ name }) => name))];
    left = left.filter(({ path, name }) => importers.has(name) && imported.has(path));
  }
  expect(left.map(({ path, name }) => `${path} > ${name}`)).toEqual([]);
});

test('an ecosystem is named only in its own folder, and in the list of them', () => {
  const folderOf = (path) => /^ecosystems\/(?!common\/)(\w+)\//.exec(path)?.[1];
  const fromOutside = imports.filter(({ path, name }) => folderOf(name) && folderOf(name) !== folderOf(path));
  expect([...new Set(fromOutside.map(({ path }) => path))]).toEqual(['ecosystems/index.ts']);
});

test('what judges has no effects', () => {
  const hasEffects = /^(node:(fs|child_process|net|http)|(process|git|workspace|protection)\/)/;
  const found = imports.filter(({ path, name }) => PURE.test(path) && hasEffects.test(name));
  // The grammars are a part of the program.
  expect(found.map(({ path }) => path)).toEqual(['source/syntax/grammars.ts']);
});
