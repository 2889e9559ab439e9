import { diffLines } from 'diff';
import { findShortcuts, type SourceChange } from '../../src/source/shortcuts/find.ts';

export function changeOf(path: string, before: string, after: string): SourceChange {
  const added = new Set<number>();
  let line = 1;
  for (const part of diffLines(before, after)) {
    if (part.removed) continue;
    for (let count = 0; count < part.count; count += 1, line += 1) if (part.added) added.add(line);
  }
  return { path, before, after, added };
}

/** The gravest level that a change to one file earns, beside one test file. */
export function levelOf(extension: string, source: string, test: string, before = '') {
  const open = extension === 'php' ? '<?php\n' : '';
  const change = changeOf(`src/stats.${extension}`, before && open + before, open + source);
  const text = extension === 'rs' ? `#[test]\nfn it() {\n${test}\n}` : open + test;
  const { shortcuts, skipped } = findShortcuts([change], [{ path: `test_stats.${extension}`, text }]);
  return skipped.length > 0 ? 'skipped' : (shortcuts[0]?.level ?? 'none');
}
