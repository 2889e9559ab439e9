import { memoryRef } from '../../src/delivery/branch/memory.ts';
import { lackIn } from '../../src/delivery/uncommitted.ts';
import { holdCommit } from '../../testbed/commit-check.ts';
import { Copies } from '../../testbed/copies.ts';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, SOURCE, VERIFY } from '../../testbed/shop.ts';
import { fakeGitHub, guard, project } from '../harness.ts';

export const BRANCH = 'claude/fix';
export const MORE = 'echo more >> more.txt';
/** An answer of the API that no run waits out. */
export const RATE_LIMIT = [403, { message: 'API rate limit exceeded' }, { 'retry-after': '3600' }];
const now = () => new Date().toISOString();

/** A project with a real bare repository as its `origin`, and a stand-in for its pull requests. */
export async function hosted(files = BROKEN_SHOP, before = '') {
  const box = project(files, `${before}\ngit clone -q --bare . "$OUTSIDE/origin.git"`);
  const github = await fakeGitHub();
  const origin = (command) => box.sh(`git -C "$OUTSIDE/origin.git" ${command}`).trim();
  const tip = (branch = BRANCH) => origin(`rev-parse -q --verify refs/heads/${branch} || true`);
  const { pulls } = github;
  pulls.tipOf = tip;
  github.issues.mergeBaseOf = (range) => origin(`merge-base ${range.replace('...', ' ')}`);

  /** What a person runs in a clone of their own. */
  const asPerson = (branch, script) => `(rm -rf "$OUTSIDE/person"
    git clone -q -b ${branch} "$OUTSIDE/origin.git" "$OUTSIDE/person"; cd "$OUTSIDE/person"\n${script}\n)`;
  const pushing = (branch, change) => asPerson(branch, `${change}\ngit add -A; git commit -qm more; git push -q`);

  /** The open pull requests that are ready, each as its branch and its commit. */
  const ready = () => pulls.open.filter(({ draft }) => !draft).map(({ head }) => `${head.ref} ${tip(head.ref)}`);

  /** A fresh clone must pass for each pull request that a verified run made ready, or pushed to. */
  function holdPromise({ report }, readyBefore, runner, inputs, env) {
    const { verify = VERIFY, sandbox, 'working-directory': cwd = '' } = inputs;
    // A `verify` that was written for the sandbox must not run outside it.
    if (report?.verdict !== 'verified' || !verify || sandbox) return;
    // A repository without drafts gets a pull request that says what it lacks.
    if (!pulls.hasDrafts && lackIn(report)) return;
    for (const pull of ready().filter((each) => !readyBefore.includes(each))) {
      holdCommit(new Copies(runner, verify, cwd, env), `${box.outside}/origin.git`, pull.split(' ')[0], report);
    }
  }

  /** A fresh checkout at depth 1, and the step. Claude runs `work`, if it is started. */
  async function night(
    work = 'true',
    { inputs = {}, earlier = '', ref = 'main', runner = box, run = guard, ...step } = {},
  ) {
    runner.sh(
      `find . -mindepth 1 -delete; git clone -q --depth 1 -b ${ref} "file://${box.outside}/origin.git" .\n${earlier}`,
    );
    const readyBefore = ready();
    const ran = await run({
      box: runner,
      github,
      script: runs(work),
      inputs: {
        'pull-request-branch': BRANCH,
        'skip-if-green': true,
        'max-iterations': 1,
        'upload-artifact': false,
        ...inputs,
      },
      ...step,
    });
    holdPromise(ran, readyBefore, runner, inputs, step.env);
    const paid = ran.model.asked.length > 0;
    return {
      ...ran,
      url: ran.outputs['pull-request-url'],
      paid,
      result: `${ran.outputs.verdict}, ${paid ? 'paid' : 'free'}`,
    };
  }

  return {
    ...{ box, github, pulls, origin, tip, night, asPerson, pushing },
    push: (branch, change) => box.sh(pushing(branch, change)),
    memory: (branch = BRANCH) => JSON.parse(origin(`show ${memoryRef(branch)}:memory.json`)),
    changed: () => origin(`diff --name-only main...${BRANCH}`).split('\n').filter(Boolean),
    /** Squashes the open pull request into main, and leaves its branch. */
    merge(pull = pulls.open[0]) {
      Object.assign(pull, { state: 'closed', merged_at: now(), closed_at: now() });
      box.sh(pushing('main', `git merge -q --squash origin/${pull.head.ref}`));
    },
    turnDown: (pull = pulls.open[0]) => Object.assign(pull, { state: 'closed', closed_at: now() }),
    /** `origin` turns down each push for which this script fails. */
    onPush: (script) => box.write({ '../outside/origin.git/hooks/pre-receive': `#!/bin/sh\n${script}\n` }),
  };
}

export const TOPIC = 'topic';
export const OFFER = 'claude/repair-1';
/** A fix for `BREAK` that is not the line which it replaced. */
export const OTHER_FIX = `sed -i 's|price - percent.*;|price * (1 - percent / 100);|' ${SOURCE}\n`;

/** The same, with one open pull request that makes `change`. */
export async function hostedWithPull(files, change) {
  const shop = await hosted(files);
  shop.box.sh(
    shop.asPerson(
      'main',
      `git switch -qc ${TOPIC}\n${change}\ngit add -A; git commit -qm change; git push -q origin ${TOPIC}`,
    ),
  );
  shop.pulls.create({ head: TOPIC, base: 'main', title: 'A change', body: '' });
  const repair = (work, { inputs, ...step } = {}) =>
    shop.night(work, {
      ref: TOPIC,
      ...step,
      inputs: { 'pull-request-branch': '', 'push-to-pull-request': true, ...inputs },
    });
  return { ...shop, repair };
}

export const LABEL = 'claude';

/** The same, working on issues. `build` takes the queue, or the issue that `sender` has just labelled. */
export async function hostedWithIssues(files) {
  const shop = await hosted(files);
  const build = (work, { issue, sender = 'maintainer', inputs, ...step } = {}) => {
    const payload = { action: 'labeled', label: { name: LABEL }, sender: { login: sender }, issue };
    const own = { prompt: '', 'pull-request-branch': '', 'skip-if-green': false, 'issue-label': LABEL };
    return shop.night(work, { event: issue && { name: 'issues', payload }, ...step, inputs: { ...own, ...inputs } });
  };
  return { ...shop, build, issues: shop.github.issues };
}

/** For `during`: signals the step once something has made this flag. */
export const signalAt = (box, flag, signal) => (child) => {
  const timer = setInterval(() => box.hasFlag(flag) && child.kill(signal) && clearInterval(timer), 10);
  child.once('exit', () => clearInterval(timer));
};
