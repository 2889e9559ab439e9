// The command beside a person who goes on working, and after a kill.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute } from '../../testbed/process.ts';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { project } from '../harness.ts';

const CLI = join(PACKAGE_ROOT, 'dist/cli.cjs');
const TEST = 'test/a.test.sh';
const FILES = { '.gitignore': '.env\nbuild/\n', 'a.js': 'old\n', 'b.js': 'b\n', 'c.js': 'c\n', [TEST]: 'true\n' };
/** A branch with a commit, staged work and unstaged work. */
const AT_WORK = `git switch -qc topic; echo newer > a.js; echo 'true committed' >> ${TEST}; git commit -qam work
echo staged >> b.js; git add b.js; echo 'true uncommitted' >> ${TEST}; echo true > test/new.test.sh; echo A=1 > .env`;
const STATE = `git symbolic-ref HEAD; git rev-parse HEAD; git status --porcelain --ignored; git ls-files -s; git reflog
git for-each-ref; cat a.js b.js c.js test/*; ls "$(git rev-parse --git-dir)" | grep -e lock -e claude || true`;
const IN = { replay: `grep -q new a.js && ! grep -q committed ${TEST}`, base: 'grep -q old a.js' };

const atWork = (more = '') => project(FILES, `${AT_WORK}\n${more}`);
const check = (verify) => ['run', '--check-against', 'main', '--cache=false', '--verify', verify];
async function cli(box, args, { node = [], ...options } = {}) {
  const ran = await execute([process.execPath, ...node, CLI, ...args], { cwd: box.repo, env: box.env, ...options });
  return { ...ran, output: ran.stdout + ran.stderr };
}

/** Holds an experiment open while `act` runs. */
function midway(box, act, experiment = 'replay', options = {}) {
  const wait = 'touch "$OUTSIDE/in"; until [ -e "$OUTSIDE/on" ]; do sleep .05; done';
  const during = async (child) => {
    await box.flag('in');
    await (typeof act === 'string' ? box.sh(act) : act(child));
    box.sh('touch "$OUTSIDE/on"');
  };
  return cli(box, check(`if ${IN[experiment]}; then ${wait}; fi`), { during, ...options });
}
const killMidway = (box, options) => midway(box, (child) => child.kill('SIGKILL'), 'replay', options);

test('a run that nobody disturbs leaves all as it was, and runs no hook', async () => {
  const box = atWork();
  const before = box.sh(STATE);
  box.sh(`for name in post-index-change reference-transaction post-checkout monitor; do
    printf '#!/bin/sh\\necho $0 >> "$OUTSIDE/hooks"\\n' > .git/hooks/$name; chmod +x .git/hooks/$name; done
    git config core.fsmonitor "$PWD/.git/hooks/monitor"`);
  const { code, output } = await midway(box, 'true');
  expect([code, box.hasFlag('hooks')]).toEqual([0, false]);
  expect(output).not.toMatch(/kept|put back/);
  expect(box.sh(`git config --unset core.fsmonitor; ${STATE}`)).toBe(before);
});

test.each(['replay', 'base'])(
  'what is saved, created or deleted during the %s is kept and named',
  async (experiment) => {
    const box = atWork();
    const own = box.read(TEST);
    const act = `echo mine > ${TEST}; echo A=2 > .env; mkdir notes build; echo n > notes/n.txt; echo m > build/m.md; rm c.js`;
    const { code, output } = await midway(box, act, experiment);
    expect([code, box.read(TEST)]).toEqual([0, own]);
    expect(box.sh(`cat ${TEST}.claude-guard .env notes/n.txt build/m.md; test ! -e c.js`)).toBe('mine\nA=2\nn\nm\n');
    for (const path of [`${TEST}.claude-guard`, '.env', 'notes/n.txt', 'build/m.md', 'c.js'])
      expect(output).toContain(path);
  },
);

test("what `verify` always writes is not taken for a person's", async () => {
  const box = atWork();
  const { output } = await cli(box, check('mkdir -p build; cat a.js test/* > build/out.js; date +%N > junit.xml'));
  expect(output).not.toMatch(/kept/);
  expect(box.sh('head -1 build/out.js; find . -name "*claude-guard*"')).toBe('newer\n');
});

test('a commit on the detached HEAD gets a branch, even if the person then leaves it', async () => {
  const box = atWork();
  const { output } = await midway(box, 'echo mine > c.js; git commit -qm mine c.js; git switch -q topic');
  const branch = box.sh('git branch --list "claude-guard-kept-*"').trim();
  expect(box.sh(`git show ${branch}:c.js; git branch --show-current`)).toBe('mine\ntopic\n');
  expect(output).toContain(branch);
  expect(box.sh(`cat ${TEST}*`)).toContain('uncommitted');
});

test('a commit stays on the branch if HEAD was not detached, and the index agrees with it', async () => {
  const box = atWork('git reset -q --soft main');
  const { output } = await midway(box, 'echo mine > c.js; git commit -qm mine c.js');
  expect(box.sh('git log -1 --format=%s topic; git status --porcelain c.js; git reflog -1 --format=%gs')).toBe(
    'mine\ncommit: mine\n',
  );
  expect(output).toContain(box.sh('git rev-parse --short=7 HEAD').trim());
});

test('what is staged meanwhile stays staged, beside what was staged before', async () => {
  const box = atWork();
  const { output } = await midway(box, 'echo mine > c.js; git add c.js', 'base');
  expect(box.sh('git status --porcelain')).toBe(`M  b.js\nM  c.js\n M ${TEST}\n?? test/new.test.sh\n`);
  expect(output).toContain('staged for `c.js`');
});

test('a switch to another branch stands, and ends the run', async () => {
  const box = atWork();
  const own = box.read(TEST);
  const { code, output } = await midway(box, 'git switch -q main');
  expect([code, box.sh('git branch --show-current; cat a.js'), box.read(`${TEST}.claude-guard`)]).toEqual([
    1,
    'main\nold\n',
    own,
  ]);
  expect(output).toContain('`main` was checked out');
});

test("a new branch does not keep the experiment's commit", async () => {
  const box = atWork();
  await midway(box, 'git switch -qc other');
  expect(box.sh('git branch --show-current; git rev-parse HEAD')).toBe(`other\n${box.sh('git rev-parse topic')}`);
});

test('a second command is refused in the same tree, and works in another worktree', async () => {
  const box = atWork('git worktree add -q "$OUTSIDE/tree" -b second; echo true >> "$OUTSIDE/tree/test/a.test.sh"');
  const before = box.sh(STATE);
  const others = [];
  const { code } = await midway(box, async () => {
    others.push(await cli(box, check('true')), await cli(box, check('true'), { cwd: join(box.outside, 'tree') }));
  });
  expect([code, ...others.map((other) => other.code), box.sh(STATE)]).toEqual([0, 2, 0, before]);
  expect(others[0].output).toContain('Another claude-guard');
});

test('after a kill the next run puts all back, with no temporary folder and from a moved repository', async () => {
  const box = atWork();
  const before = box.sh(STATE);
  await killMidway(box);
  box.sh('rm -r "$TMPDIR"/*; mv "$PWD" "$OUTSIDE/moved"');
  const { code, output } = await cli(box, check('true'), { cwd: join(box.outside, 'moved/test') });
  await execute(['mv', join(box.outside, 'moved'), box.repo], { cwd: box.outside, env: box.env });
  expect([code, box.sh(STATE)]).toEqual([0, before]);
  expect(output).toContain('was killed');
});

test('what a person did after the kill is not overwritten', async () => {
  const box = atWork();
  const own = box.read(TEST);
  await killMidway(box);
  box.sh(`echo mine > ${TEST}; echo mine > c.js; git commit -qm mine c.js`);
  await cli(box, ['restore']);
  expect(box.sh(`cat ${TEST} c.js ${TEST}.claude-guard test/new.test.sh`)).toBe(`mine\nmine\n${own}true\n`);
  expect(box.sh('git branch --show-current; git log --branches -1 --grep mine --format=%s')).toBe('topic\nmine\n');
});

/** Kills the process before its nth rename, link or start of a program since the first journal. */
const KILLER = `let count;
for (const [module, names] of [[require('fs'), ['renameSync', 'symlinkSync']], [require('child_process'), ['spawn']]])
  for (const name of names) {
    const real = module[name];
    module[name] = (...args) => {
      if (String(args[1]).endsWith('swap/journal.json')) count ??= 0;
      if (count !== undefined && count++ === Number(process.env.NTH)) process.kill(process.pid, 'SIGKILL');
      return real(...args);
    };
  }`;

test('a kill at any step of an experiment loses nothing', { timeout: 600_000 }, async () => {
  const box = atWork();
  const killer = join(box.outside, 'killer.cjs');
  writeFileSync(killer, KILLER);
  const before = box.sh(STATE);
  let nth = 0;
  for (let hasEnded = false; !hasEnded; nth++) {
    const env = { ...box.env, NTH: String(nth) };
    const { output } = await cli(box, check('true'), { node: ['--require', killer], env });
    // The second experiment takes the same steps as the first.
    hasEnded = output.match(/Running verify,/g)?.length > 1;
    await cli(box, ['restore']);
    expect(box.sh(STATE), `step ${nth}`).toBe(before);
  }
  expect(nth).toBeGreaterThan(20);
});
