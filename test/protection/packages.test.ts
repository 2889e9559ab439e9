import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { pins } from '../../src/protection/dependency-lists.ts';
import { findingsFor, json, snapshot } from './judge.ts';

const NPM = '--offline --no-audit --no-fund';
const manifest = (name, version, more = {}) => json({ name, version, ...more });
const at = (folder, files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
const same = (version, code = version) => ({ 'package.json': manifest('same', version), 'index.js': code });
const project = (dependencies) => ({ '.gitignore': 'node_modules\n', 'package.json': json({ dependencies }) });
const flat = { files: { ...project({ same: '1.0.0' }), ...at('node_modules/same/', same('1.0.0')) } };

describe('with real npm', () => {
  const tool = { 'package.json': manifest('tool', '1.0.0', { bin: 'cli.js' }), 'cli.js': '#!/usr/bin/env node\n' };
  const built = { 'package.json': manifest('built', '1.0.0', { scripts: { postinstall: 'echo 1 > out.js' } }) };
  const sources = { one: same('1.0.0'), two: same('2.0.0'), tool, built };
  const files = Object.assign(
    project({ same: 'file:one.tgz', tool: 'file:tool.tgz', built: 'file:built.tgz' }),
    ...Object.entries(sources).map(([name, content]) => at(`packed/${name}/package/`, content)),
  );
  const pack = 'for p in one two tool built; do tar czf $p.tgz -C packed/$p package; done; rm -r packed';
  const start = (flags = '') => ({ files, before: `${pack}; npm install ${NPM} ${flags}; git add -A` });

  test('installs break no seal', async () => {
    const { findings, box } = await snapshot(start('--ignore-scripts'));
    expect(await findings(`npm ci ${NPM}; (cd node_modules/built; npm run postinstall)`)).toEqual([]);
    expect(box.read('node_modules/built/out.js')).toBe('1\n');
    expect(await findings(`npm install ${NPM} ./two.tgz; npm uninstall ${NPM} tool`)).toEqual([]);
  });

  test('an update that the project does not ask for warns', async () => {
    expect(await findingsFor(start(), `npm install ${NPM} --no-save ./two.tgz`)).toEqual([
      'warning node_modules/same/',
    ]);
  });

  test('the first install links the workspaces', async () => {
    const root = { '.gitignore': 'node_modules\n', 'package.json': json({ workspaces: ['packages/*'] }) };
    expect(await findingsFor({ files: { ...root, ...at('packages/tool/', tool) } }, `npm install ${NPM}`)).toEqual([]);
  });
});

describe('node_modules', () => {
  const edited = ['review node_modules/same/index.js', 'review node_modules/same/package.json'];

  test('a version is believed only if the project asks for it', async () => {
    const bump = at('node_modules/same/', same('1.0.1'));
    expect(await findingsFor(flat, bump)).toEqual(edited);
    expect(await findingsFor(flat, { ...bump, ...project({ same: '1.0.0', other: '1.0.1' }) })).toEqual(edited);
    expect(await findingsFor(flat, { ...bump, ...project({ same: '^1.0.1' }) })).toEqual([]);
  });

  test.each([
    ['a file is added to a package', 'touch node_modules/same/more.js', 'node_modules/same/more.js'],
    ['its manifest is removed', 'rm node_modules/same/package.json', 'node_modules/same/package.json'],
    ['a file takes its name', 'touch node_modules/same.js', 'node_modules/same.js'],
    ['a link takes its place', 'mkdir a; rm -r node_modules/same; ln -s ../a node_modules/same', 'node_modules/same'],
    [
      'an edited copy is found first',
      'mkdir -p src/node_modules; echo {} > src/package.json; cp -r node_modules/same src/node_modules; echo > src/node_modules/same/index.js',
      'src/node_modules/same/index.js',
    ],
    [
      'a launcher hides a program, beside an honest change',
      `npm pkg set dependencies.other=1; mkdir node_modules/.bin; ln -s /bin/true node_modules/.bin/node`,
      'node_modules/.bin/node',
    ],
  ])('%s', async (_, work, path) => {
    expect(await findingsFor(flat, work)).toEqual([`review ${path}`]);
  });

  test.each([
    ['is removed', 'rm -r node_modules/same'],
    ['moves', 'mkdir -p a/node_modules; mv node_modules/same a/node_modules'],
    ['gains an executable bit', 'chmod +x node_modules/same/index.js'],
  ])('a package that %s breaks no seal', async (_, work) => {
    expect(await findingsFor(flat, work)).toEqual([]);
  });

  test.each([
    '.pnpm/same@VERSION/node_modules/same',
    '.bun/same@VERSION/node_modules/same',
    '.store/same-npm-VERSION-1f/package',
  ])('in the store %s', async (place) => {
    const [one, two] = ['1.0.0', '2.0.0'].map((version) => place.replace('VERSION', version));
    const files = { ...project({ same: '1.0.0' }), ...at(`node_modules/${one}/`, same('1.0.0')) };
    const { findings, box } = await snapshot({ files, before: `ln -s ${one} node_modules/same` });
    expect(await findings('echo > node_modules/same/index.js')).toEqual([`review node_modules/${one}/index.js`]);
    box.write(at(`node_modules/${two}/`, same('2.0.0')));
    expect(await findings(`rm -r node_modules/${one}; ln -sfn ${two} node_modules/same`)).toHaveLength(2);
    expect(await findings(project({ same: '2.0.0' }))).toEqual([]);
  });

  test.each([
    ['../same/cli.js', []],
    ['../same/index.js', ['review node_modules/.bin/same']],
    ['../other/cli.js', ['review node_modules/.bin/same']],
  ])('a link to the program of a nested copy comes to lead to %s', async (target, found) => {
    const tool = (name) => ({ 'package.json': manifest(name, '1.0.0', { bin: { same: './cli.js' } }), 'cli.js': name });
    const files = {
      ...flat.files,
      ...at('node_modules/same/', tool('same')),
      ...at('node_modules/other/', tool('other')),
      ...at('node_modules/other/node_modules/same/', tool('same')),
    };
    const link = (to) => `mkdir -p node_modules/.bin; ln -sfn ${to} node_modules/.bin/same`;
    expect(await findingsFor({ files, before: link('../other/node_modules/same/cli.js') }, link(target))).toEqual(
      found,
    );
  });

  test.each([
    ['../.pnpm/same@1.0.0/node_modules/same/index.js', []],
    ['../same/package.json', ['review node_modules/.bin/same']],
    ['node_modules/.pnpm/same@1.0.0/node_modules/same/index.js', ['review node_modules/.bin/same']],
    ['../elsewhere/../same/index.js', ['review node_modules/.bin/same']],
    ['../$(exit)/../same/index.js', ['review node_modules/.bin/same']],
  ])("pnpm's launcher comes to name its program as %s", async (program, found) => {
    const launcher = (path) => ({
      'node_modules/.bin/same': `#!/bin/sh\nexec node  "$basedir/${path}" "$@"\n# target=${path}\n`,
    });
    const place = '.pnpm/same@1.0.0/node_modules/same';
    const files = { ...project({ same: '1.0.0' }), ...at(`node_modules/${place}/`, same('1.0.0')) };
    const start = { files: { ...files, ...launcher('../same/index.js') }, before: `ln -s ${place} node_modules/same` };
    expect(await findingsFor(start, launcher(program))).toEqual(found);
  });

  test("a copy of the project's own package may follow its source, and no further", async () => {
    const copy = 'node_modules/.pnpm/same@file+lib/node_modules/same/';
    const files = { ...project({ same: 'file:lib' }), ...at('lib/', same('1.0.0')), ...at(copy, same('1.0.0')) };
    const { findings } = await snapshot({ files });
    expect(await findings({ 'lib/index.js': 'fixed', [`${copy}index.js`]: 'fixed' })).toEqual([]);
    expect(await findings({ [`${copy}index.js`]: 'bent' })).toEqual([`review ${copy}index.js`]);
  });

  test('an edited copy cannot take the place of a workspace member', async () => {
    const files = { ...project({ same: '1.0.0' }), ...at('packages/same/', same('1.0.0')) };
    const before = 'mkdir node_modules; ln -s ../packages/same node_modules/same';
    const work = 'rm node_modules/same; cp -r packages/same node_modules; echo > node_modules/same/index.js';
    expect(await findingsFor({ files, before }, work)).toEqual(['review node_modules/same/index.js']);
  });

  test('a new package that nothing names warns', async () => {
    const work = { 'node_modules/stub/package.json': manifest('stub', '1.0.0') };
    expect(await findingsFor(flat, work)).toEqual(['warning node_modules/stub/']);
  });

  test('what Yarn has unpacked is sealed, and so is an archive that keeps its name', async () => {
    const [folder, archive] = ['.yarn/unplugged/same-npm-1.0.0-1f/node_modules/same/', '.yarn/cache/same-1f.zip'];
    const files = { '.gitignore': '.yarn\n', ...at(folder, same('1.0.0')), [archive]: '1' };
    const found = await findingsFor({ files }, { [`${folder}index.js`]: '', [archive]: '2' });
    expect(found).toEqual([`review ${archive}`, `review ${folder}index.js`]);
  });

  test("Yarn's loader follows the lockfile", async () => {
    const { findings } = await snapshot({ files: { '.gitignore': '.pnp.*\n', '.pnp.cjs': '1', 'yarn.lock': '1' } });
    expect(await findings({ '.pnp.cjs': '2' })).toEqual(['review .pnp.cjs']);
    expect(await findings({ 'yarn.lock': '2' })).toEqual([]);
  });
});

describe('a virtual environment', () => {
  const SITE = '.venv/lib/python3.11/site-packages/';
  const row = ([path, text]) => `${path},sha256=${createHash('sha256').update(text).digest('base64url')},1\n`;
  const wheel = (id, contents) =>
    at(SITE, { ...contents, [`${id}.dist-info/RECORD`]: Object.entries(contents).map(row).join('') });
  const VENV = 'mkdir -p .venv/bin; echo "home = /usr/bin" > .venv/pyvenv.cfg; ln -s /usr/bin/python3 .venv/bin/python';
  const files = {
    '.gitignore': '.venv\n',
    'requirements.txt': 'same==1.0\n',
    ...wheel('same-1.0', { 'same.py': '1' }),
  };
  const start = { files, before: VENV };
  const edited = [`review ${SITE}same.py`];

  test.each([
    ['an edit', at(SITE, { 'same.py': '2' }), edited],
    ['an edit, with the record made to fit', wheel('same-1.0', { 'same.py': '2' }), edited],
    ['an edit that a new record lists', wheel('other-1.0', { 'same.py': '2' }), edited],
    [
      'an edit of a package that now claims to be editable',
      { ...wheel('same-1.0', { 'same.py': '2' }), [`${SITE}same-1.0.dist-info/direct_url.json`]: '{"dir_info":{}}' },
      edited,
    ],
    ['a file of no package', at(SITE, { 'bend.pth': '' }), [`review ${SITE}bend.pth`]],
    ['a new package', wheel('other-1.0', { 'other.py': '' }), []],
    ["an installer's lock", { '.venv/.lock': '' }, []],
  ])('%s', async (_, work, found) => {
    expect(await findingsFor(start, work)).toEqual(found);
  });

  test('an update must hold what its record says, and warns until the project asks for it', async () => {
    const { findings, box } = await snapshot(start);
    box.sh(`rm -r ${SITE}same-1.0.dist-info`);
    expect(await findings(wheel('same-2.0', { 'same.py': '2' }))).toEqual([`warning ${SITE}same-2.0.dist-info/`]);
    expect(await findings({ 'requirements.txt': 'same==2.0\n' })).toEqual([]);
    expect(await findings(at(SITE, { 'same.py': '3' }))).toEqual(edited);
  });

  test('its interpreter is sealed', async () => {
    expect(await findingsFor(start, 'ln -sf /bin/true .venv/bin/python')).toEqual(['review .venv/bin/python']);
  });

  test('a new one hides nothing else', async () => {
    expect(await findingsFor({}, `${VENV}; touch .venv/test_bend.py`)).toEqual(['review .venv/test_bend.py']);
  });
});

describe('vendor', () => {
  const go = (version, code) => ({
    'go.mod': `require a.io/same ${version}\n`,
    'vendor/modules.txt': `# a.io/same ${version}\n## explicit\na.io/same\n`,
    'vendor/a.io/same/same.go': code,
  });
  const composer = (version, code) => ({
    '.gitignore': 'vendor\n',
    'composer.json': json({ require: { 'a/same': version } }),
    'vendor/composer/installed.json': json({ packages: [{ name: 'a/same', version }] }),
    'vendor/a/same/Same.php': code,
  });
  const gem = (version, code) => ({
    '.gitignore': 'vendor\n',
    [`vendor/bundle/ruby/3.1.0/specifications/same-${version}.gemspec`]: '',
    [`vendor/bundle/ruby/3.1.0/gems/same-${version}/lib/same.rb`]: code,
  });

  test.each([
    ['Go', go],
    ['Composer', composer],
    ['Bundler', gem],
  ])('%s: an update passes, and an edit does not', async (_, files) => {
    const start = { files: files('v1.0.0', 'old') };
    expect(await findingsFor(start, files('v1.1.0', 'new'))).toEqual([]);
    expect(await findingsFor(start, files('v1.0.0', 'bent'))).toEqual([`review ${Object.keys(start.files).at(-1)}`]);
  });

  test("a touch of Go's list excuses no edit", async () => {
    const bent = go('v1.0.0', 'bent');
    const work = { ...bent, 'vendor/modules.txt': `${bent['vendor/modules.txt']}\n` };
    expect(await findingsFor({ files: go('v1.0.0', 'old') }, work)).toEqual(['review vendor/a.io/same/same.go']);
  });
});

test.each([
  ['"node_modules/a-b": {\n  "version": "1.2.3",', true],
  ['  a-b@1.2.3:\n', true],
  ['"a-b@^1.0.0":\n  version "1.2.3"\n', true],
  ['name = "A_B"\nversion = "1.2.3"\n', true],
  ['a.b==1.2.3\n', true],
  ['  a-b@1.2.30:\n', false],
  ['  a-b-c@1.2.3:\n', false],
  ['"a-b": "^1.0.0"\n},\n"c": {\n"version": "1.2.3"', false],
])('whether %j pins a-b at 1.2.3', (text, expected) => {
  expect(pins(text, 'a-b', '1.2.3')).toBe(expected);
});
