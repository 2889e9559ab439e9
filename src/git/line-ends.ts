// A patch keeps a file's bytes, but `git add` turns CRLF into LF where `.gitattributes` says so. A commit must too.
// https://git-scm.com/docs/gitattributes#_text
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.ts';

/** Normalizes these files in the index of a bare repository. `earlier` has the id of each before the change. */
export async function normalizeLineEnds(
  git: Git,
  paths: string[],
  earlier: Map<string, { id: string }>,
): Promise<void> {
  const names = paths.map((path) => `${path}\0`);
  // For each path and each attribute, git prints the path, the attribute and its value.
  const fields = (await git.run(['check-attr', '--cached', '-z', '--stdin', 'text', 'eol'], names)).split('\0');
  for (const [at, path] of paths.entries()) {
    const text = fields[at * 6 + 2];
    const eol = fields[at * 6 + 5];
    const isText = text === 'set' || (text === 'unspecified' && eol !== 'unspecified');
    if (isText || text === 'auto') await normalize(git, path, isText, earlier.get(path)?.id);
  }
}

async function normalize(git: Git, path: string, isText: boolean, earlierId: string | undefined): Promise<void> {
  const entry = await git.run(['--literal-pathspecs', 'ls-files', '--stage', '--', path]);
  const [, mode, id] = /^(100\d+) (\w+)/.exec(entry) ?? [];
  if (!mode || !id) return;
  const content = await bytesOf(git, id);
  if (!content.includes('\r\n')) return;
  if (!isText) {
    // With `text=auto`, git leaves a binary file alone, and one that was committed with CRLF.
    if (/\0|\r(?!\n)/.test(content)) return;
    if (earlierId && (await bytesOf(git, earlierId)).includes('\r\n')) return;
  }
  const normalized = Buffer.from(content.replaceAll('\r\n', '\n'), 'latin1');
  const stored = (await git.run(['hash-object', '-w', '--stdin'], [normalized])).trim();
  await git.run(['update-index', '--cacheinfo', mode, stored, path]);
}

/** One character for each byte. */
async function bytesOf(git: Git, blob: string): Promise<string> {
  const file = join(git.cwd, (await git.run(['unpack-file', blob])).trim());
  const content = readFileSync(file, 'latin1');
  rmSync(file);
  return content;
}
