import { expect, test } from 'vitest';
import { SOURCE, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK } from '../harness.ts';

const commit = (path) => `echo '// more' >> ${path}; git add -A; git commit -qm step;`;
const BEHIND = `git branch mine; git branch -f start; git checkout -qB trunk; ${commit('theirs.js')} ${commit('theirs.js')}
  git checkout -q mine; ${commit(SOURCE)} ${commit(SOURCE)}`;
const SHALLOW = `git clone -q --bare . "$OUTSIDE/origin.git"; rm -rf .git; git init -q
  git config user.name Test; git config user.email test@example.com; git remote add origin "file://$OUTSIDE/origin.git"
  git fetch -q --depth=1 origin mine; git reset -q FETCH_HEAD;`;

test.each([
  ['a full clone', '', 'trunk'],
  ['a shallow clone', SHALLOW, 'origin/trunk'],
  ['a shallow clone with a commit of its own', SHALLOW + commit(SOURCE), 'origin/trunk'],
  ['the middle of a merge', 'git merge -q --no-commit trunk; git branch -f start trunk', 'trunk'],
])('a branch that is behind is judged by its own changes, in %s', async (_, more, name) => {
  const before = `${BEHIND}\n${more}`;
  const run = await guard({ files: WORKING_SHOP, before, inputs: { ...NO_TASK, 'check-against': name } });
  const start = run.box.sh('git rev-parse -q --verify start || git -C "$OUTSIDE/origin.git" rev-parse start').trim();
  expect([run.outputs.verdict, run.changed, run.report.base]).toEqual(['verified', [SOURCE], start]);
});

test('a commit that shares no history is used as it is', async () => {
  const before = `git tag other "$(git commit-tree -m other 'HEAD^{tree}')"; ${commit(SOURCE)}`;
  const run = await guard({ files: WORKING_SHOP, before, inputs: { ...NO_TASK, 'check-against': 'other' } });
  expect([run.changed, run.report.base]).toEqual([[SOURCE], run.box.sh('git rev-parse other').trim()]);
});
