import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../git/git.ts';
import type { Context } from '../../model/context.ts';
import { EmptyRepository, type ObjectFormat } from './empty-repository.ts';
import { type Pair, quotedName } from './entry.ts';

interface DiffOptions {
  format: ObjectFormat;
  /** How many lines of context a hunk has. */
  lines: number;
  signal: AbortSignal | undefined;
}

/** Git's own diff, made from two commits in an empty repository. */
export async function* textDiff(
  pairs: Pair[],
  { scratch, env }: Context,
  { format, lines, signal }: DiffOptions,
): AsyncGenerator<Buffer> {
  if (pairs.length === 0) return;
  const repository = new EmptyRepository(scratch, format);
  try {
    const git = new Git(repository.tree, { PATH: env.PATH, ...repository.variables }, signal);
    const file = join(repository.folder, 'diff');
    await git.run(['fast-import', '--quiet', '--done'], commitsOf(pairs));
    await git.run(['diff-tree', '-r', `-U${lines}`, '--text', '--full-index', `--output=${file}`, 'before', 'after']);
    yield* createReadStream(file);
  } finally {
    rmSync(repository.folder, { recursive: true, force: true });
  }
}

/** The input of `git fast-import` for two commits: one with the old files, and one with the new. */
function* commitsOf(pairs: Pair[]): Generator<string | Buffer> {
  for (const which of ['before', 'after'] as const) {
    yield `commit refs/heads/${which}\ncommitter claude-guard <> 0 +0000\ndata 0\n`;
    for (const pair of pairs) {
      const version = pair[which];
      if (!version) continue;
      yield `M ${version.mode} inline ${quotedName(pair.name)}\ndata ${version.content.length}\n`;
      yield version.content;
      yield '\n';
    }
  }
  yield 'done\n';
}
