import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { bash, CLAIM, use } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, WORKING_SHOP } from '../../testbed/shop.ts';
import { act, repository } from './act.ts';

const SERVER = join(PACKAGE_ROOT, 'node_modules/.bin/mcp-server-filesystem');
const manual = readFileSync(join(PACKAGE_ROOT, 'docs/claude-code.md'), 'utf8');
const EQUIPPED = {
  '.claude/skills/follow-spec/SKILL.md': /```markdown\n(.*?)```/s.exec(manual)[1],
  'spec/prices.md': 'A DISCOUNT IS A PERCENTAGE.\n',
};
const run = (box, main) => act('examples/skill-with-mcp.yml', 'workflow_dispatch', { box, script: { main } });

test('skill-with-mcp reads through the real server, also after the gate has sent Claude back', async () => {
  const box = repository({ ...BROKEN_SHOP, ...EQUIPPED });
  // There is no registry to install it from, and npx also takes a global copy.
  box.sh(`cd "$OUTSIDE"; echo "prefix=$PWD" > ~/.npmrc; mkdir bin lib; ln -s "${SERVER}" bin/mcp-server-filesystem`);
  const main = [CLAIM, use('mcp__spec__read_text_file', { path: 'spec/prices.md' }), bash(FIX), CLAIM];
  const { outcome, log, model } = await run(box, main);
  expect(outcome, log).toEqual(['green', 'verified']);
  expect(['Read spec/prices.md with', 'A DISCOUNT IS A PERCENTAGE'].map((text) => model.saw(text))).toEqual([
    true,
    true,
  ]);
});

test('skill-with-mcp is red when the server is not installed and nothing is done', async () => {
  const { outcome, log } = await run(repository({ ...WORKING_SHOP, ...EQUIPPED }), [CLAIM]);
  expect([outcome, log]).toEqual([['red', 'blocked'], expect.stringContaining('The MCP server `spec` did not start')]);
});
