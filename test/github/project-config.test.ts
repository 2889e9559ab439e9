import { expect, test } from 'vitest';
import { bash, CLAIM, read } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, put, SOURCE } from '../../testbed/shop.ts';
import { guard, pullRequest, withHook } from '../harness.ts';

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
  ['README.md', 'auto', true],
  ['README.md', 'ignore', false],
  ['.claude/agents/new.md', 'auto', false],
  ['.claude/agents/new.md', 'load', true],
  ['lib/deep/CLAUDE.md', 'auto', false],
  ['docs/rules.md', 'auto', false],
])('a pull request that changes %s, under %s: loaded is %s', async (path, mode, isLoaded) => {
  const run = await guard({
    ...pullRequest(CONFIGURED, put(path, 'New.')),
    inputs: { 'project-config': mode },
    script,
  });
  expect([run.outcome, loaded(run)]).toEqual(['verified/completed', Array(4).fill(isLoaded)]);
  expect(run.warnings.includes(`the pull request changes \`${path}\``)).toBe(mode === 'auto' && !isLoaded);
});

test('a base that cannot be read is not trusted', async () => {
  const { box, event } = pullRequest(CONFIGURED, put('README.md', 'New.'));
  box.sh('rm -rf "$OUTSIDE/origin.git"');
  const run = await guard({ box, event, script });
  expect([loaded(run), run.warnings]).toEqual([Array(4).fill(false), expect.stringContaining('base cannot be read')]);
});
