import { posix } from 'node:path';
import { foldersOf, readSmall } from '../files/read.ts';
import { ABSENT, LINK, SUBMODULE } from '../git/diff-tree.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { baseVersions, type PullRequestDiff, type UnreadableBase } from './pull-request.ts';
import type { Setup } from './setup.ts';

/** The paths that the CLI loads from a project. Case is ignored, because macOS ignores it in file names. */
export const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|(CLAUDE|AGENTS)(\.local)?\.md$)/i;
/** Imported prose, such as `@docs/style.md`, counts as configuration. `@package.json` does not: it is under test. */
const PROSE = /\.(md|markdown|mdc|txt|rst)$|(^|\/)[A-Z]+$/;
/** The path in `See @docs/style.md`. */
const IMPORTED_PATH = /(?<=(^|\s)@)[^\s#]+/g;

export interface ProjectConfig {
  /** Whether the repository's hooks, MCP servers and instructions are kept from the CLI. */
  ignore: boolean;
  /** The base's versions of the configuration that the pull request changes. */
  replacements: Replacement[];
}

/** A pull request must not be able to give Claude new instructions or hooks, so Claude gets the base's version of those. */
export async function projectConfigOf(
  { config, context, workspace }: Setup,
  pull: PullRequestDiff | UnreadableBase | undefined,
): Promise<ProjectConfig> {
  const unchanged = { ignore: config['project-config'] === 'ignore', replacements: [] };
  if (config['project-config'] !== 'auto') return unchanged;
  if (!pull) return unchanged;
  const present = [...workspace.files].filter(([, file]) => file.visibility !== 'package').map(([path]) => path);

  try {
    if ('why' in pull) throw new Error(pull.why);
    const touched = await configAmong(pull, present, workspace);
    if (touched.length === 0) return unchanged;
    const replacements = await baseVersions(pull, touched, context.scratch);
    context.warn(
      'configuration',
      `Claude gets the base's configuration, since the pull request changes ${quoteSome(touched)}. ` +
        'If you trust the change, set `project-config: load`.',
    );
    return { ignore: false, replacements };
  } catch (error) {
    context.cancel.throwIfAborted();
    if (!present.some((path) => PROJECT_CONFIG.test(path))) return unchanged;
    context.warn(
      'configuration',
      "The project's `.claude/`, `.mcp.json`, `CLAUDE.md` and `AGENTS.md` are not loaded, since the pull request's base " +
        `cannot be read (${quote(messageOf(error))}). If you trust them, set \`project-config: load\`.`,
    );
    return { ignore: true, replacements: [] };
  }
}

/** The changed files that are configuration, or that the base's configuration links to or imports. */
async function configAmong(pull: PullRequestDiff, present: string[], workspace: Workspace): Promise<string[]> {
  const known = new Set([...present, ...pull.changed.keys()]);
  const configuration = new Set([...known].filter((path) => PROJECT_CONFIG.test(path)));
  // The loop also visits the paths that it adds, so chains of links and imports are followed to their end.
  for (const path of configuration) {
    // The pull request may have replaced one of the file's parent folders with a link.
    const parents = foldersOf(path).map((folder) => folder.slice(0, -1));
    const changedParents = parents.filter((folder) => pull.changed.has(folder));
    const loaded = await pathsLoadedBy(path, known, pull, workspace);
    for (const other of [...changedParents, ...loaded]) configuration.add(other);
  }
  return [...pull.changed.keys()].filter((path) => configuration.has(path));
}

/** The known paths that the base's version of this file links to or imports. */
async function pathsLoadedBy(
  path: string,
  known: Set<string>,
  pull: PullRequestDiff,
  workspace: Workspace,
): Promise<string[]> {
  const fromRoot = (name: string): string => posix.join(path, '..', name).replace(/\/$/, '');
  const inBase = pull.changed.get(path) ?? workspace.files.get(path);
  if (inBase?.mode === LINK) {
    const target = fromRoot(await textInBase(path, pull, workspace));
    return [...known].filter((other) => `${other}/`.startsWith(`${target}/`));
  }

  if (!PROSE.test(path)) return [];
  const text = await textInBase(path, pull, workspace);
  const imports = text.match(IMPORTED_PATH)?.map(fromRoot) ?? [];
  return imports.filter((other) => known.has(other) && PROSE.test(other));
}

/** The text of a link is its target. */
async function textInBase(path: string, { changed, git }: PullRequestDiff, workspace: Workspace): Promise<string> {
  const inBase = changed.get(path);
  if (!inBase) return workspace.files.get(path)?.target ?? readSmall(workspace.locate(path));
  if ([ABSENT, SUBMODULE].includes(inBase.mode)) return '';
  return git.run(['cat-file', 'blob', inBase.hash]);
}
