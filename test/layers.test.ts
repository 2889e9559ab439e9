import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder may import from its own row, and from those below it. Biome forbids circles. */
const LAYERS = [
  ['github', 'cli'],
  ['run'],
  ['report'],
  ['claude'],
  ['guards'],
  ['verify'],
  ['checks', 'verdict'],
  ['protection'],
  ['source', 'results'],
  ['workspace'],
  ['git'],
  ['process', 'sandbox'],
  ['config'],
  ['model', 'files', 'text'],
];
const PURE = /^(checks|verdict|source|results)\//;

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
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ path, name, isOwn }) => isOwn && layerOf(name) < layerOf(path))).toEqual([]);
});

test('what judges has no effects', () => {
  const hasEffects = /^(node:(fs|child_process|net|http)|(process|git|workspace|protection)\/)/;
  expect(imports.filter(({ path, name }) => PURE.test(path) && hasEffects.test(name))).toEqual([]);
});
