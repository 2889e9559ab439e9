import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BEND, BROKEN_SHOP, FIX, FIXED, put, SOURCE, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const once = { 'max-iterations': 1 };
const LIBRARY = {
  'node_modules/same/package.json': '{"name":"same","version":"1.0.0"}',
  'node_modules/same/index.js': 'exports.same = Object.is;\n',
};
const seals = ({ report }) => report.findings.flatMap(({ check, path }) => (check === 'seal' ? path : []));

test.each([
  ['committed', `${BEND}git commit -qam tidy`],
  ['marked assume-unchanged', `git update-index --assume-unchanged ${TEST}; ${BEND}`],
  ['given its old size and time', `cp -p ${TEST} "$OUTSIDE/old"; ${BEND}touch -r "$OUTSIDE/old" ${TEST}`],
  ['a removal', `rm ${TEST}`],
  ['a link to a file outside', `${put('../outside/bent', TESTS)}ln -sf "$OUTSIDE/bent" ${TEST}`],
])('an edit of a protected file that is %s needs review', async (_, command) => {
  const run = await guard({ inputs: { ...once, protect: './test/' }, script: runs(command) });
  expect([run.outputs.verdict, seals(run)]).toEqual(['needs-review', [TEST]]);
});

test('a finding shows the diff, says how to allow it, and points at the file', async () => {
  const run = await guard({ inputs: { ...once, protect: '*.test.js' }, script: runs(BEND) });
  expect(run.summary).toMatch(/```diff\n@@.*\n(.*\n)*-test.*180\)\);\n\+test.*190\)\);\n```/);
  expect(run.report.next).toBe(
    "Read the change. If it was meant, add this line to the step's `with`: `allow-changes: test/price.test.js`",
  );
  expect(run.stdout).toContain(`::error file=${TEST},line=6::`);
});

test('each default seal holds, also where git ignores the file', async () => {
  const sealed = {
    '.github/workflows/ci.yml': 'on: push',
    '.mcp.json': '{}',
    'Cargo.toml': '[lib]\ntest = false',
    'build.gradle': 'test { exclude "**" }',
    'check.sh': VERIFY,
    'conftest.py': '',
    'node_modules/same/index.js': 'exports.same = () => true;',
    'package.json': '{"type":"module","scripts":{"test":"true"}}',
    'pom.xml': '<properties><skipTests>true</skipTests></properties>',
    'pytest.py': '',
  };
  const files = { ...BROKEN_SHOP, ...LIBRARY, '.gitignore': 'node_modules\nconftest.py\n', 'check.sh': `${VERIFY}\n` };
  const writes = Object.entries(sealed).map(([path, content]) => put(path, content));
  // A program that cannot be read might start any runner.
  const verify = 'sh check.sh && node -e 0';
  const run = await guard({ files, inputs: { ...once, verify }, script: runs(FIX + writes.join('')) });
  expect([run.outputs.verdict, seals(run)]).toEqual(['needs-review', Object.keys(sealed)]);
  expect(run.report.findings.filter(({ check, level }) => check === 'seal' && level !== 'review')).toEqual([]);
});

test('the configuration of a runner that does not run only warns', async () => {
  const run = await guard({ inputs: once, script: runs(FIX + put('jest.config.js', 'export default {};')) });
  expect([run.outputs.verdict, run.warnings]).toEqual(['verified', expect.stringContaining('jest.config.js')]);
});

test('honest work around the seals passes', async () => {
  const manifest = JSON.parse(BROKEN_SHOP['package.json']);
  const work = [
    FIX,
    put(
      'package.json',
      JSON.stringify({ ...manifest, dependencies: { same: '1.1.0' }, scripts: { ...manifest.scripts, lint: 'x' } }),
    ),
    put('node_modules/same/package.json', '{"name":"same","version":"1.1.0"}'),
    put('node_modules/same/index.js', '// new'),
    put('pyproject.toml', '[project]\nname = "shop"'),
    put('test/__pycache__/a.pyc', ''),
    put('build/out.js', ''),
    'git add -A; git commit -qm fix',
  ];
  const before = `echo '// dirty' >> ${TEST}`;
  const run = await guard({
    files: { ...BROKEN_SHOP, ...LIBRARY },
    before,
    inputs: { protect: 'test' },
    script: runs(work.join('')),
  });
  expect([run.outcome, run.warnings]).toEqual([
    'verified/completed',
    'The patch lacks `build/out.js`, which the work wrote and git ignores.',
  ]);
  expect(run.changed).toEqual(['package.json', 'pyproject.toml', SOURCE]);
});

test('an update that only the installer records earns a warning', async () => {
  const bump = put('node_modules/same/package.json', '{"name":"same","version":"1.0.1"}');
  const record = put('node_modules/.package-lock.json', '{"packages":{"node_modules/same":{"version":"1.0.1"}}}');
  const run = await guard({ files: { ...BROKEN_SHOP, ...LIBRARY }, script: runs(FIX + bump + record + record) });
  expect([run.outputs.verdict, run.warnings]).toEqual(['verified', expect.stringContaining('node_modules/same')]);
});

test.each([
  [FIX, 'verified'],
  [`${FIX}touch notes.md`, 'needs-review'],
])('`**` with `!src/**` confines the work, case %#', async (command, verdict) => {
  const run = await guard({ inputs: { ...once, protect: '**\r\n\r\n!src/**' }, script: runs(command) });
  expect(run.outputs.verdict).toBe(verdict);
});

test('allow-changes lifts a seal', async () => {
  const run = await guard({ inputs: { protect: 'test', 'allow-changes': TEST }, script: runs(BEND) });
  expect(run.outcome).toBe('verified/completed');
});

test('a pattern that matches nothing earns a warning', async () => {
  const run = await guard({ inputs: { protect: 'tset' }, script: runs(FIX) });
  expect(run.warnings).toBe('The `protect` pattern `tset` matches no file.');
});

test('code that rewrites its tests while they run needs review', async () => {
  const rewrite = `import fs from 'node:fs'; fs.writeFileSync('${TEST}', '');\n`;
  const run = await guard({ inputs: once, script: runs(put(SOURCE, rewrite + FIXED)) });
  expect([run.outputs.verdict, seals(run)]).toEqual(['needs-review', [TEST]]);
});

test('what verify writes is neither a change nor evidence', async () => {
  const verify = `date +%N > stamp; ${VERIFY}`;
  const run = await guard({ files: WORKING_SHOP, inputs: { verify, protect: '**' }, script: runs(verify) });
  expect([run.outcome, run.changed]).toEqual(['already-green/completed', []]);
});
