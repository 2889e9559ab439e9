// Times a night, an issue and a repair, each on a fresh checkout of a large repository.
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FakeGitHub } from '../testbed/github.ts';
import type { Project } from '../testbed/project.ts';
import { runs } from '../testbed/script.ts';
import { FIX } from '../testbed/shop.ts';
import { guarded } from './measure.ts';

export type Job = 'plain' | 'night' | 'issue' | 'repair';

const FILES = 20_000;
/** As hexadecimal text, that makes 160 MB in all. */
const RANDOM_BYTES_A_FILE = 4000;
const LABEL = 'claude';
const INPUTS: Record<Job, Record<string, string | boolean>> = {
  plain: {},
  night: { 'pull-request-branch': 'claude/fix' },
  issue: { 'issue-label': LABEL },
  repair: { 'push-to-pull-request': true },
};

/** Makes `origin` on the same disk, with the branch `topic` one commit ahead, and checks that out at depth 1. */
function host(box: Project): void {
  for (let at = 0; at < FILES; at++) {
    const folder = join(box.repo, `data/${Math.floor(at / 100)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${at}.txt`), randomBytes(RANDOM_BYTES_A_FILE).toString('hex'));
  }
  box.sh(`git config gc.auto 0; git add -A; git commit -qm data; git switch -qc topic
    echo 'export const tax = 5;' > src/tax.js; git add -A; git commit -qm tax; git tag start
    git repack -adq --window=0; git clone -q --bare . "$OUTSIDE/origin.git"
    find . -mindepth 1 -delete; git clone -q --depth 1 -b topic "file://$OUTSIDE/origin.git" .
    sleep 1; git status > /dev/null; touch "$OUTSIDE/hosted"`);
}

/** Seconds for a run that fixes one file and delivers it. */
export async function delivering(box: Project, job: Job): Promise<number> {
  if (!box.hasFlag('hosted')) host(box);
  const origin = (command: string): string => box.sh(`git -C "$OUTSIDE/origin.git" ${command}`).trim();
  const ownRefs = "for-each-ref --format='delete %(refname)' 'refs/heads/claude/' 'refs/claude-guard/'";
  // Each run starts from the same `origin`, without what earlier runs pushed.
  origin(`${ownRefs} | git -C "$OUTSIDE/origin.git" update-ref --stdin`);
  origin('branch -f topic start');
  const github = await new FakeGitHub().start();
  try {
    github.pulls.tipOf = (branch) => origin(`rev-parse -q --verify refs/heads/${branch} || true`);
    github.issues.add('Fix the discount', LABEL);
    if (job === 'repair')
      github.pulls.create({ head: 'topic', base: 'main', title: 'Add tax', body: '', draft: false });
    return await guarded(box, runs(FIX), { github, inputs: { ...INPUTS[job], 'upload-artifact': false } });
  } finally {
    github.stop();
  }
}
