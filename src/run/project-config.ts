import { mkdtempSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Config } from '../config/config.ts';
import { foldersOf, readSmall } from '../files/read.ts';
import { BaseCheckedOut, Commits } from '../git/commits.ts';
import type { Git } from '../git/git.ts';
import type { Context } from '../model/context.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Case does not count, since it does not on macOS. */
const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|CLAUDE(\.local)?\.md$)/i;
/** Any other import, such as `@package.json`, is part of what is being tested, and must stay the pull request's. */
const PROSE = /\.(md|markdown|mdc|txt|rst)$|(^|\/)[A-Z]+$/;
const [ABSENT, LINK, SUBMODULE] = ['000000', '120000', '160000'];

type Files = Pick<Workspace, 'files' | 'locate' | 'repository'>;

/** For each path that the pull request changes, what the base has there. */
type BaseFiles = Map<string, { mode: string; hash: string }>;

export interface ProjectConfig {
  /** Whether the repository's hooks, MCP servers and instructions are kept from the CLI. */
  ignore: boolean;
  /** The base's versions of the configuration that the pull request changes. */
  replacements: Replacement[];
}

export async function projectConfigOf(
  { config, context, workspace }: { config: Config; context: Context; workspace: Files },
  token: string,
): Promise<ProjectConfig> {
  const asItIs = { ignore: config['project-config'] === 'ignore', replacements: [] };
  const { trigger } = context;
  const isPullRequest = trigger.kind === 'pull-request' || (trigger.kind === 'other' && trigger.pullRequest);
  if (config['project-config'] !== 'auto' || !isPullRequest) return asItIs;
  const present = [...workspace.files].flatMap(([path, { visibility }]) => (visibility === 'package' ? [] : path));

  try {
    if (!workspace.repository.git) throw new Error('there is no git repository');
    if (trigger.kind === 'other') throw new Error(`a ${trigger.name} event names none`);
    const commits = new Commits(workspace.repository.git, context, token);
    const base = await commits.base();
    const changed = await changedSince(commits.git, base);
    const touched = await configAmong(changed, present, workspace, commits.git);
    if (touched.size === 0) return asItIs;
    const replacements = await checkOut(commits.git, base, touched, context.scratch);
    context.warn(
      `Claude gets the base's configuration, since the pull request changes ${quoteSome([...touched.keys()])}. ` +
        'If you trust the change, set `project-config: load`.',
    );
    return { ignore: false, replacements };
  } catch (error) {
    context.cancel.throwIfAborted();
    if (error instanceof BaseCheckedOut || !present.some((path) => PROJECT_CONFIG.test(path))) return asItIs;
    context.warn(
      "The project's `.claude/`, `.mcp.json` and `CLAUDE.md` are not loaded, since the pull request's base cannot be " +
        `read (${quote(messageOf(error))}). If you trust them, set \`project-config: load\`.`,
    );
    return { ignore: true, replacements: [] };
  }
}

async function changedSince(git: Git, base: string): Promise<BaseFiles> {
  const records = (await git.run(['diff-tree', '-r', '-z', base, 'HEAD'])).matchAll(
    /:(\d+) \d+ (\w+) [^\0]+\0([^\0]+)/g,
  );
  return new Map([...records].map(([, mode = '', hash = '', path = '']) => [path, { mode, hash }]));
}

/** The changed files that are configuration, or that the base's configuration links to or imports. */
async function configAmong(changed: BaseFiles, present: string[], workspace: Files, git: Git): Promise<BaseFiles> {
  const known = new Set([...present, ...changed.keys()]);
  const sources = new Set([...known].filter((path) => PROJECT_CONFIG.test(path)));
  const textOf = (path: string): Promise<string> | string => {
    const inBase = changed.get(path);
    if (!inBase) return workspace.files.get(path)?.target ?? readSmall(workspace.locate(path));
    return [ABSENT, SUBMODULE].includes(inBase.mode) ? '' : git.run(['cat-file', 'blob', inBase.hash]);
  };

  for (const path of sources) {
    const beside = (name: string): string => posix.join(path, '..', name).replace(/\/$/, '');
    // A folder on the way may have been made a link.
    for (const folder of foldersOf(path)) if (changed.has(folder.slice(0, -1))) sources.add(folder.slice(0, -1));
    if ((changed.get(path) ?? workspace.files.get(path))?.mode === LINK) {
      const target = beside(await textOf(path));
      for (const each of known) if (`${each}/`.startsWith(`${target}/`)) sources.add(each);
    } else if (PROSE.test(path)) {
      const imports = (await textOf(path)).match(/(?<=(^|\s)@)[^\s#]+/g)?.map(beside) ?? [];
      for (const each of imports) if (known.has(each) && PROSE.test(each)) sources.add(each);
    }
  }
  return new Map([...changed].filter(([path]) => sources.has(path)));
}

/** Only a checkout shows what a file looks like after line-end conversion and filters such as LFS. */
async function checkOut(git: Git, base: string, files: BaseFiles, scratch: string): Promise<Replacement[]> {
  const [submodule] = [...files].find(([, { mode }]) => mode === SUBMODULE) ?? [];
  if (submodule) throw new Error(`${submodule} is a submodule that the pull request moves`);
  const folder = mkdtempSync(join(scratch, 'config-'));
  const indexed = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
  const names = [...files].flatMap(([path, { mode }]) => (mode === ABSENT ? [] : `${path}\0`));
  await indexed.run(['-c', 'core.sparseCheckout=false', 'read-tree', base]);
  await indexed.run(['checkout-index', '-z', '--stdin', `--prefix=${folder}/tree/`], [names.join('')]);
  const replacements = [...files].map(([path, { mode }]) => {
    const file = join(folder, 'tree', path);
    if (mode === ABSENT) return { path };
    return { path, mode, content: mode === LINK ? readlinkSync(file, 'buffer') : readFileSync(file) };
  });
  rmSync(folder, { recursive: true });
  return replacements;
}
