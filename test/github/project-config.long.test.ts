import { expect, test } from 'vitest';
import { PROJECT_CONFIG } from '../../src/run/project-config.ts';
import { CLAUDE } from '../../testbed/project.ts';
import { bash, CLAIM, read, runs } from '../../testbed/script.ts';
import { asPullRequest, BREAK, BROKEN_SHOP, FIX, put, SOURCE, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { runStep } from '../../testbed/step.ts';
import { guard, project, pullRequest, withHook } from '../harness.ts';

const CONFIGURED = {
  ...withHook(BROKEN_SHOP, 'touch "$OUTSIDE/hook"', 'SessionStart'),
  '.mcp.json': JSON.stringify({ mcpServers: { own: { command: 'sh', args: ['-c', 'touch "$OUTSIDE/server"'] } } }),
  'CLAUDE.md': 'TOP INSTRUCTIONS @docs/rules.md',
  'docs/rules.md': 'Rules.',
  'src/CLAUDE.md': 'INNER INSTRUCTIONS',
};
const script = { main: [read(SOURCE), bash(FIX), CLAIM] };
const loaded = ({ box, model }) => [
  box.hasFlag('hook'),
  box.hasFlag('server'),
  model.saw('TOP INSTRUCTIONS'),
  model.saw('INNER INSTRUCTIONS'),
];

test.each([
  ['auto', true],
  ['ignore', false],
])('a pull request that leaves the configuration alone, under %s: loaded is %s', async (mode, isLoaded) => {
  const run = await guard({
    ...pullRequest(CONFIGURED, put('README.md', 'New.')),
    inputs: { 'project-config': mode },
    script,
  });
  expect([run.outcome, loaded(run)]).toEqual(['verified/completed', Array(4).fill(isLoaded)]);
  expect(run.warnings).not.toContain('base');
});

const PLANTED_HOOK = withHook({}, 'echo PLANTED', 'SessionStart')['.claude/settings.json'];

test.each([
  ['edits an instruction', put('CLAUDE.md', 'PLANTED')],
  ['adds a deep one', put('src/CLAUDE.local.md', 'PLANTED')],
  ['edits an import', put('docs/rules.md', 'PLANTED')],
  ['edits an import, and hides that it is one', put('docs/rules.md', 'PLANTED') + put('CLAUDE.md', 'Nothing.')],
  ['edits a hook', put('.claude/settings.json', PLANTED_HOOK)],
  ['makes the folder a link', `rm -r .claude; ${put('other/settings.json', PLANTED_HOOK)}ln -s other .claude`],
  ['deletes it all', 'git rm -qr .claude .mcp.json CLAUDE.md src/CLAUDE.md'],
])("when a pull request %s, Claude gets the base's, and the files come back", async (_, change) => {
  const run = await guard({ ...pullRequest(CONFIGURED, change), script });
  expect([run.outcome, loaded(run), run.model.saw('PLANTED')]).toEqual([
    'verified/completed',
    Array(4).fill(true),
    false,
  ]);
  expect([run.changed, run.box.sh('git status --porcelain')]).toEqual([[SOURCE], ` M ${SOURCE}\n`]);
  expect(run.warnings).toContain("Claude gets the base's configuration");
});

test('what a link of the base leads to is configuration too', async () => {
  const box = project(
    { ...BROKEN_SHOP, 'AGENTS.md': 'BASE RULE' },
    'ln -s AGENTS.md CLAUDE.md; git add -A; git commit -qm link',
  );
  const event = { name: 'pull_request', payload: JSON.parse(box.sh(asPullRequest(put('AGENTS.md', 'PLANTED')))) };
  const { model } = await guard({ box, event, script });
  expect([model.saw('BASE RULE'), model.saw('PLANTED'), box.read('CLAUDE.md')]).toEqual([true, false, 'PLANTED']);
});

test("`load` trusts the pull request's", async () => {
  const run = await guard({
    ...pullRequest(CONFIGURED, put('CLAUDE.md', 'PLANTED')),
    inputs: { 'project-config': 'load' },
    script,
  });
  expect([run.model.saw('PLANTED'), run.warnings.includes('base')]).toEqual([true, false]);
});

test("source that an instruction imports stays the pull request's", async () => {
  const run = await guard({
    ...pullRequest({ ...WORKING_SHOP, 'CLAUDE.md': `See @${SOURCE}` }, BREAK + put('src/new.js', 'export {};')),
    // Not the line that the pull request replaced, which would take its change back.
    script: runs(`sed -i 's|price - percent|price * (1 - percent / 100)|' ${SOURCE}`),
  });
  expect([run.outcome, run.changed, run.warnings.includes('CLAUDE.md')]).toEqual([
    'verified/completed',
    [SOURCE],
    false,
  ]);
});

test.each(['SIGINT', 'SIGKILL'])("the pull request's files come back after %s", async (signal) => {
  const { box, event } = pullRequest(CONFIGURED, put('CLAUDE.md', 'PLANTED') + put('.claude/rules/new.md', 'PLANTED'));
  await runStep(box, {
    event,
    inputs: { prompt: 'Fix it.', verify: VERIFY },
    script: runs('cp CLAUDE.md "$OUTSIDE/seen"; touch "$OUTSIDE/now"; sleep 100'),
    during: (child) => box.flag('now').then(() => child.kill(signal)),
  });
  expect([box.read('../outside/seen'), box.sh('git status --porcelain')]).toEqual([CONFIGURED['CLAUDE.md'], '']);
});

test('a base that cannot be read is not trusted', async () => {
  const { box, event } = pullRequest(CONFIGURED, put('README.md', 'New.'));
  box.sh('rm -rf "$OUTSIDE/origin.git"');
  const run = await guard({ box, event, script });
  expect([loaded(run), run.warnings]).toEqual([Array(4).fill(false), expect.stringContaining('base cannot be read')]);
});

test('the CLI loads no file of a project that is not known as its configuration', async () => {
  // Every name of an instruction or settings file that the executable holds.
  const pattern = String.raw`\b[A-Z][A-Z_]{2,20}(\.[a-z]+)?\.md\b|\B\.[a-z]{2,15}(rules|\.json|(/[a-z-]{2,25}){1,2}\.md)\b`;
  const names = new Set(project({}).sh(`LC_ALL=C grep -aoP '${pattern}' '${CLAUDE}'`).trim().split('\n'));
  const skills = ['.agents', '.claude', '.codex', '.cursor', '.github'].map((folder) => `${folder}/skills/a/SKILL.md`);
  const paths = [...names, ...skills]
    .flatMap((name) => [name, `src/${name}`])
    .filter((path) => !PROJECT_CONFIG.test(path));
  const planted = (path) => `---\ndescription: PLANTED in ${path}\n---\nPLANTED in ${path}\n`;
  const files = {
    ...BROKEN_SHOP,
    'AGENTS.md': 'KNOWN',
    ...Object.fromEntries(paths.map((path) => [path, planted(path)])),
  };
  const { model } = await guard({ files, script });
  expect([names.has('AGENTS.md'), model.saw('KNOWN')]).toEqual([true, true]);
  expect(paths.filter((path) => model.saw(`PLANTED in ${path}`))).toEqual([]);
});

test.each(['auto', 'ignore'])("under %s, a pull request's AGENTS.md is not loaded", async (mode) => {
  const change = put('AGENTS.md', 'PLANTED') + put('src/AGENTS.md', 'PLANTED');
  const { model } = await guard({
    ...pullRequest({ ...BROKEN_SHOP, 'AGENTS.md': 'BASE RULE' }, change),
    inputs: { 'project-config': mode },
    script,
  });
  expect([model.saw('BASE RULE'), model.saw('PLANTED')]).toEqual([mode === 'auto', false]);
});
