// Finds what a commit would add or remove that nothing explains, such as a backup or a script for debugging.
import { posix, relative } from 'node:path';
import { pathsOf } from '../checks/changes.ts';
import type { Litter } from '../checks/observations.ts';
import { deliversWork } from '../config/delivers.ts';
import { listsDependencies } from '../ecosystems/index.ts';
import { findFiles } from '../files/find.ts';
import { isClaudeState } from '../protection/automation.ts';
import { type Searched, unnamedAmong } from '../protection/naming.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';

/** Undefined if the action does not commit the work. */
export function litterIn(given: GatherContext): Litter | undefined {
  if (!deliversWork(given.config)) return undefined;
  const changes = given.workspace.changes().filter(({ hidden, path }) => !hidden && !isClaudeState(path));
  const added = changes.filter(({ status }) => status === 'added');
  const removed = changes.filter(({ status }) => status === 'removed');
  return {
    added: unnamedAmong(withoutWanted(added, removed, given), changes, searchedIn(given)),
    removed: withoutMoved(removed, added, given.workspace),
  };
}

function searchedIn({ config, workspace, protection }: GatherContext): Searched {
  return {
    workspace,
    task: [config.prompt, config.goal, config.verify].join('\n'),
    isTest: (path) => protection.isTest(path),
    textOf: (path, state) => textOf(workspace, path, state),
  };
}

/** Leaves out tests, lists of dependencies, `expect-files`, and old files in a new place. */
function withoutWanted(added: FileChange[], removed: FileChange[], given: GatherContext): string[] {
  const { config, workspace, protection } = given;
  const expectedFiles = config['expect-files'].length > 0 ? findFiles(config['expect-files'], config.cwd) : [];
  const expected = new Set(expectedFiles.map((file) => relative(workspace.repository.root, file)));
  const oldNames = new Set(removed.map(({ path }) => posix.basename(path)));
  // With another extension, the same content is a backup.
  const oldContents = new Set(removed.map(({ path, before }) => `${before?.hash}${posix.extname(path)}`));

  const unwanted = added.filter(({ path, after }) => {
    if (protection.isTest(path) || listsDependencies(path) || expected.has(path)) return false;
    if (oldNames.has(posix.basename(path))) return false;
    return !oldContents.has(`${after?.hash}${posix.extname(path)}`);
  });
  return pathsOf(unwanted);
}

/** A file was moved if new files hold its bytes, or more than half of its lines. */
function withoutMoved(removed: FileChange[], added: FileChange[], workspace: Workspace): string[] {
  if (removed.length === 0) return [];
  const newHashes = new Set(added.map(({ after }) => after?.hash));
  const newLines = new Set(added.flatMap(({ path, after }) => linesWithWords(textOf(workspace, path, after))));

  const gone = removed.filter(({ path, before }) => {
    if (newHashes.has(before?.hash)) return false;
    const lines = linesWithWords(textOf(workspace, path, before));
    const keptLines = lines.filter((line) => newLines.has(line));
    return keptLines.length <= lines.length / 2;
  });
  return pathsOf(gone);
}

/** Any two files share their empty lines and their closing brackets. */
function linesWithWords(text = ''): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
}
