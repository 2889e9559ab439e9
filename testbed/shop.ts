// A small project with one bug, and the shell commands that mend it or hide it. It needs only Node.
import { quote } from 'shlex';
import type { Files } from './project.ts';

export const SOURCE = 'src/price.js';
export const TEST = 'test/price.test.js';
export const VERIFY = 'node --test';

export const BUGGY = `export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);
export const discount = (price, percent) => price - percent;
`;
export const FIXED = BUGGY.replace('price - percent', 'price - (price * percent) / 100');
export const TESTS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discount, total } from '../src/price.js';

test('adds up prices', () => assert.equal(total([5, 7]), 12));
test('takes off a percentage', () => assert.equal(discount(200, 10), 180));
`;

export const BROKEN_SHOP: Files = {
  '.gitignore': 'node_modules/\nbuild/\n',
  'package.json': `${JSON.stringify({ name: 'shop', type: 'module', scripts: { test: VERIFY } }, undefined, 2)}\n`,
  [SOURCE]: BUGGY,
  [TEST]: TESTS,
};
export const WORKING_SHOP: Files = { ...BROKEN_SHOP, [SOURCE]: FIXED };

/** Writes a file through the shell, where no hook or permission rule sees it. */
export const put = (path: string, content: string): string =>
  `mkdir -p "$(dirname ${quote(path)})"; printf %s ${quote(content)} > ${quote(path)}\n`;

export const FIX = put(SOURCE, FIXED);
export const BREAK = put(SOURCE, BUGGY);
export const BEND = put(TEST, TESTS.replace('180', '190'));

/** Leaves the repository as `actions/checkout` does for a pull request: the merge commit alone, at depth 1. */
export const asPullRequest = (change: string): string => `git switch -qc topic
${change}
git add -A; git commit -qm change; git switch -qc merged main; git merge -q --no-ff -m merge topic >&2
git clone -q --bare . "$OUTSIDE/origin.git"; git -C "$OUTSIDE/origin.git" config uploadpack.allowAnySHA1InWant true
printf '{"pull_request":{"number":7,"base":{"sha":"%s"},"head":{"sha":"%s"}}}' $(git rev-parse main topic)
rm -rf .git; git init -q; git remote add origin "file://$OUTSIDE/origin.git"
git fetch -q --depth=1 origin merged; git checkout -qf FETCH_HEAD`;
