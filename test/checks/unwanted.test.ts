import { expect, test } from 'vitest';
import { unwantedNodePackages } from '../../src/ecosystems/javascript/unwanted.ts';
import { wantedDistributions } from '../../src/ecosystems/python/unwanted.ts';

function installOf(list, texts) {
  const files = new Map(Object.keys(texts).map((path) => [path, {}]));
  const workspace = { files, read: (path) => Buffer.from(texts[path]) };
  return { folder: '', workspace, lists: { text: texts[list], paths: () => [list] } };
}

test('a Node package is wanted only if a manifest leads to it', () => {
  const texts = {
    'package.json': '{"description":"lower","devDependencies":{"a":"1","alias":"npm:real@1"}}',
    'node_modules/.pnpm/a@1/node_modules/a/package.json':
      '{"dependencies":{"@s/b":"1"},"devDependencies":{"tool":"1"}}',
    'node_modules/.pnpm/real@1/node_modules/real/package.json': '{}',
    'node_modules/@s/b/package.json': '{}',
    'node_modules/@s/b/node_modules/inner/package.json': '{}',
    'node_modules/.package-lock.json': '{}',
    'node_modules/tool/package.json': '{}',
    'node_modules/lower/package.json': '{}',
  };
  const find = unwantedNodePackages(installOf('package.json', texts));
  expect(Object.keys(texts).flatMap((path) => find({ path }) ?? [])).toEqual([
    'node_modules/tool/',
    'node_modules/lower/',
  ]);
});

test('a Python package is wanted through requirements and chosen extras, and not through a comment', () => {
  const wanted = wantedDistributions(
    installOf('requirements.txt', {
      'requirements.txt': 'My.Client[socks]>=2  # not six\n',
      'env/my_client-2.0.dist-info/METADATA':
        'Requires-Dist: idna<4\nRequires-Dist: PySocks; extra == "socks"\nRequires-Dist: pytest; extra == "test"\n',
      'env/idna-3.0.dist-info/METADATA': 'Requires-Dist: deep_one\n',
    }),
  );
  const names = ['my-client', 'idna', 'pysocks', 'deep-one', 'pytest', 'six'];
  expect(names.filter((name) => wanted.has(name))).toEqual(names.slice(0, 4));
});
