import { runs } from '../../../testbed/script.ts';
import { BROKEN_SHOP } from '../../../testbed/shop.ts';
import { fakeGitHub, guard, project } from '../../harness.ts';

export const BRANCH = 'claude/fix';
export const MORE = 'echo more >> more.txt';

/** A project with a real bare repository as its `origin`, and a stand-in for its pull requests. */
export async function hosted(files = BROKEN_SHOP, before = '') {
  const box = project(files, `${before}\ngit clone -q --bare . "$OUTSIDE/origin.git"`);
  const github = await fakeGitHub();
  const origin = (command) => box.sh(`git -C "$OUTSIDE/origin.git" ${command}`).trim();
  const tip = (branch = BRANCH) => origin(`rev-parse -q --verify refs/heads/${branch} || true`);
  const { pulls } = github;
  pulls.tipOf = tip;

  /** What a person runs in a clone of their own. */
  const asPerson = (branch, script) => `(rm -rf "$OUTSIDE/person"
    git clone -q -b ${branch} "$OUTSIDE/origin.git" "$OUTSIDE/person"; cd "$OUTSIDE/person"\n${script}\n)`;
  const pushing = (branch, change) => asPerson(branch, `${change}\ngit add -A; git commit -qm more; git push -q`);

  /** A fresh checkout at depth 1, and the step. Claude runs `work`, if it is started. */
  async function night(work = 'true', { inputs = {}, earlier = '', ...step } = {}) {
    box.sh(`find . -mindepth 1 -delete; git clone -q --depth 1 -b main "file://$OUTSIDE/origin.git" .\n${earlier}`);
    const ran = await guard({
      box,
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
    const paid = ran.model.asked.length > 0;
    return {
      ...ran,
      url: ran.outputs['pull-request-url'],
      paid,
      result: `${ran.outputs.verdict}, ${paid ? 'paid' : 'free'}`,
    };
  }

  return {
    ...{ box, pulls, origin, tip, night, asPerson, pushing },
    push: (branch, change) => box.sh(pushing(branch, change)),
    changed: () => origin(`diff --name-only main...${BRANCH}`).split('\n').filter(Boolean),
    /** Squashes the open pull request into main, and leaves its branch. */
    merge() {
      Object.assign(pulls.open[0], { state: 'closed', merged_at: new Date().toISOString() });
      box.sh(pushing('main', `git merge -q --squash origin/${BRANCH}`));
    },
    turnDown: () => Object.assign(pulls.open[0], { state: 'closed' }),
    /** `origin` turns down each push for which this script fails. */
    onPush: (script) => box.write({ '../outside/origin.git/hooks/pre-receive': `#!/bin/sh\n${script}\n` }),
  };
}
