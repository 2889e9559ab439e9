import { expect, test } from 'vitest';
import { movesBack, movesIn } from '../../src/checks/versions.ts';
import { keepPullRequest } from '../../src/guards/briefing.ts';
import { runs } from '../../testbed/script.ts';
import { BUGGY, FIXED, put, SOURCE, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, pullRequest } from '../harness.ts';

const dependenciesTakenBack = (base, head, work) => movesBack(movesIn(base, head), head, work);

const FORMATS = {
  'package.json': (version) => `{"name": "app", "dependencies": {"left": "^3.1.0", "@a/same": "^${version}"}}`,
  'package-lock.json': (version) =>
    `"node_modules/same": {\n"version": "${version}",\n"resolved": "https://r.example/same-${version}.tgz"}`,
  'pnpm-lock.yaml': (version) => `  same:\n    specifier: ^${version}\n    version: ${version}\n`,
  'requirements.txt': (version) => `left==3.1\r\nSame_Thing==${version}\r\n`,
  'Cargo.toml': (version) => `same = { version = "${version}", features = ["a"] }`,
  'go.mod': (version) => `require (\n\tgit.example/same v${version}\n)`,
  'pom.xml': (version) => `<artifactId>same</artifactId>\n<version>${version}</version>`,
  'build.gradle': (version) => `implementation 'org.example:same:${version}'`,
  Gemfile: (version) => `gem 'same', '~> ${version}'`,
  'app.csproj': (version) => `<PackageReference Include="Same" Version="${version}" />`,
};

test.each(Object.entries(FORMATS))('in %s, only a way back is one', (_, format) => {
  const isBack = (...versions) => dependenciesTakenBack(...versions.map(format)).length === 1;
  expect(['1.2.0', '1.9.3', '0.8.0', '2.0.0', '2.0.1', '3.0.0'].map((to) => isBack('1.2.0', '2.0.0', to))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(['1.2.7', '1.4.0'].map((to) => isBack('1.2.0', '1.5.0', to))).toEqual([true, false]);
  expect(['2.0.0', '1.2.1'].map((to) => isBack('2.0.0', '1.2.0', to))).toEqual([true, false]);
});

test.each([
  ['a ceiling', 'same==1.26', 'same==2.1', 'same<2'],
  ['an override', '"same": "1.0.0"', '"same": "2.0.0"', '"same": "2.0.0", "overrides": {"same": "1.0.0"}'],
  ['an alias', '"same": "1.0.0"', '"same": "2.0.0"', '"same": "npm:same@1.0.0"'],
])('%s takes a dependency back too', (_, ...texts) => {
  expect(dependenciesTakenBack(...texts)).toMatchObject([{ name: 'same' }]);
});

const EXTRA = 'export const none = 0;\n';
const CHANGE = put(SOURCE, BUGGY + EXTRA) + put('README.md', 'New.');

test.each([
  ['keeps it', BUGGY.replace('price - percent', 'price * (1 - percent / 100)') + EXTRA, {}, 'verified'],
  ['takes one of its changes back', FIXED + EXTRA, {}, 'needs-review'],
  ['undoes it, but for a blank line and the prose', `${FIXED}\n`, {}, 'needs-review'],
  ['may undo it', FIXED, { 'allow-changes': SOURCE }, 'verified'],
])('Claude is told what a pull request changes, and %s', async (_, source, inputs, verdict) => {
  const run = await guard({ ...pullRequest(WORKING_SHOP, CHANGE), inputs, script: runs(put(SOURCE, source)) });
  expect([run.outputs.verdict, run.model.saw('changes `README.md`, `src/price.js`')]).toEqual([verdict, true]);
});

test('many long paths leave room for the rest of the briefing', () => {
  const paths = Array.from({ length: 100 }, (_, index) => `${'folder/'.repeat(15)}${index}.py`);
  expect(keepPullRequest(paths).length).toBeLessThan(2200);
});
