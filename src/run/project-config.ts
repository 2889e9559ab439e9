import { posix } from 'node:path';
import type { Scene } from '../checks/scene.ts';
import { readSmall } from '../files/read.ts';
import { BaseCheckedOut, Commits } from '../git/commits.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Case does not count, since it does not on macOS. */
const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|CLAUDE(\.local)?\.md$)/i;

/** Whether the repository's hooks, MCP servers and instructions are kept from the CLI. */
export async function ignoresProjectConfig({ config, context, workspace }: Scene, token: string): Promise<boolean> {
  if (config['project-config'] !== 'auto') return config['project-config'] === 'ignore';
  const { trigger } = context;
  if (trigger.kind !== 'pull-request' && !(trigger.kind === 'other' && trigger.pullRequest)) return false;
  const sources = sourcesIn(workspace);
  if (sources.length === 0) return false;

  let why: string;
  try {
    const { git } = workspace.repository;
    if (!git) throw new Error('there is no git repository');
    const commits = new Commits(git, context, token);
    const changed = await commits.git.list('diff-tree', '-r', '-z', '--name-only', await commits.base(), 'HEAD');
    const covers = (outer: string, inner: string): boolean => `${inner}/`.startsWith(`${outer}/`);
    const touched = changed.filter(
      (path) => PROJECT_CONFIG.test(path) || sources.some((source) => covers(path, source) || covers(source, path)),
    );
    if (touched.length === 0) return false;
    why = `the pull request changes ${quoteSome(touched)}`;
  } catch (error) {
    context.cancel.throwIfAborted();
    if (error instanceof BaseCheckedOut) return false;
    why = `the pull request's base cannot be read (${quote(messageOf(error))})`;
  }
  context.warn(
    `The project's \`.claude/\`, \`.mcp.json\` and \`CLAUDE.md\` are not loaded, since ${why}. ` +
      'If you trust them, set `project-config: load`.',
  );
  return true;
}

/** The configuration, with what it links to and what a `CLAUDE.md` imports. */
function sourcesIn(workspace: Workspace): string[] {
  const sources = new Set<string>();
  for (const [path, { visibility }] of workspace.files)
    if (visibility !== 'package' && PROJECT_CONFIG.test(path)) sources.add(path);
  for (const path of sources) {
    const { target } = workspace.files.get(path) ?? {};
    const beside = (name: string): string => posix.join(path, '..', name).replace(/\/$/, '');
    if (target !== undefined) sources.add(beside(target));
    const imports = /\.md$/i.test(path) ? readSmall(workspace.locate(path)).match(/(?<=(^|\s)@)\S+/g) : [];
    for (const name of imports ?? []) if (workspace.files.has(beside(name))) sources.add(beside(name));
  }
  return [...sources];
}
