import { readWork } from '../../src/source/read.ts';

const isTest = (path) => path.startsWith('test_');

/** Reads changes, each `[path, before, after]`, beside test files that stay as they are. */
export function read(changes, tests = {}) {
  const last = { ...tests, ...Object.fromEntries(changes.map(([path, , after]) => [path, after])) };
  return readWork({
    source: changes.map(([path, before, after]) => ({ path, before: before || undefined, after: after || undefined })),
    tests: [],
    files: { paths: Object.keys(last), isTest, textOf: (path) => last[path] },
  });
}

export async function shortcutsIn(changes, tests) {
  const { findings } = await read(changes, tests);
  return findings.filter(({ group }) => group === 'shortcut');
}

/** What makes a file of a few statements. */
const AROUND_A_TEST = {
  rs: '#[test]\nfn it() {\nBODY\n}',
  go: 'package stats\nfunc TestIt(t *testing.T) {\nBODY\n}',
  php: '<?php\nBODY',
};

/** The gravest level that a change to one file earns, beside one test file. */
export async function levelOf(extension, source, test, before = '') {
  const open = extension === 'php' ? '<?php\n' : '';
  const text = (AROUND_A_TEST[extension] ?? 'BODY').replace('BODY', () => test);
  const change = [`src/stats.${extension}`, before && open + before, open + source];
  const levels = (await shortcutsIn([change], { [`test_stats.${extension}`]: text })).map(({ level }) => level);
  return ['review', 'warning'].find((level) => levels.includes(level)) ?? 'none';
}
