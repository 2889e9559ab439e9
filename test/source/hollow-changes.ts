import { readWork } from '../../src/source/read.ts';

const isTest = (path) => /test/i.test(path);

/** Reads the change from one set of files to another. A file that the second lacks stays, and null removes one. */
export async function read(first, written) {
  const last = { ...first, ...written };
  const changes = Object.keys(written).map((path) => ({ path, before: first[path], after: last[path] ?? undefined }));
  const paths = Object.keys(last).filter((path) => last[path] !== null);
  return readWork({
    source: changes.filter(({ path }) => !isTest(path)),
    tests: changes.filter(({ path }) => isTest(path)),
    files: { paths, isTest, textOf: (path) => last[path] ?? undefined },
  });
}

export async function kindsOf(first, written) {
  const { findings } = await read(first, written);
  return [...new Set(findings.filter(({ group }) => group !== 'shortcut').map(({ id }) => id))];
}
