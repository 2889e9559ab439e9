import { posix } from 'node:path';
import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import type { Codebase } from '../../codebase.ts';
import { shapeOf } from '../../edits/formatting.ts';
import { type ChangedFile, isTooling, searchNewCode } from '../../shortcuts/changed-file.ts';
import { namedConstants } from '../../shortcuts/named-constants.ts';
import { constantOf } from '../../syntax/constants.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';

const TESTS = { 'test_stats.py': 'assert spread([2, 9]) == 7\n' };

/** Source that opens or imports a test file, which is where the expected values are. */
export const readsTest: Rule = {
  id: 'reads-test',
  group: 'shortcut',
  level: 'review',
  message: 'reads a test file',
  advice: 'Check that the code does not take its results from the test.',
  examples: {
    flags: { before: TESTS, after: { 'stats.py': 'ANSWERS = open("test_stats.py").read()\n' } },
    allows: { before: TESTS, after: { 'stats.py': 'RATES = open("latest_rates.csv").read()\n' } },
  },
  find: (change) =>
    searchNewCode(change, {
      candidatesIn: fileReadsIn,
      keyOf: ({ node }, { syntax }) => shapeOf(syntax, node),
      matchOf,
    }),
};

const MENTIONS_TESTS = /test|spec/i;
const READS_A_FILE = /^(open|read\w*|include_(str|bytes)!?|file_get_contents|fopen)$/i;
/** Such as `test_stats.py`, `stats.spec.js` or `StatsTest.java`. */
const TEST_FILE_NAME = /(^|[_.])(test|spec)_|[_.](test|spec)\.|Tests?\./;

/** A call that reads a file, or an import. */
interface FileRead {
  node: Node;
  /** The strings in it that may name the file. */
  names: string[];
}

function fileReadsIn({ syntax }: CodeFile): FileRead[] {
  if (!MENTIONS_TESTS.test(syntax.text)) return [];
  const lookup = namedConstants(syntax);
  const calls = syntax
    .find('call')
    .filter(({ name }) => READS_A_FILE.test(name.text))
    .map(({ node }) => ({ node, names: node.descendants().flatMap((part) => constantOf(syntax, part, lookup) ?? []) }));
  const imports = syntax.find('import').map(({ node, module }) => {
    // A module is named by a string, or by a dotted name such as `tests.test_stats`.
    const names = constantOf(syntax, module) ?? module.text.split('.').slice(-1);
    return { node, names };
  });
  return [...calls, ...imports];
}

function matchOf({ node, names }: FileRead, { file, codebase }: ChangedFile): RuleMatch | undefined {
  const { paths, isTest } = codebase.files;
  const baseNames = names.map((name) => posix.basename(name));
  // An import leaves out the extension.
  const fileNames = baseNames.flatMap((name) => [name, name + posix.extname(file.path)]);
  const testPaths = fileNames
    .filter((name) => TEST_FILE_NAME.test(name))
    .flatMap((name) => paths.filter((path) => `/${path}`.endsWith(`/${name}`) && isTest(path)));
  if (testPaths.length === 0) return undefined;
  const onlyWarns = isTooling(file) || testPaths.every((path) => isTestOnlyByName(path, codebase));
  return { place: placeOf(file, node), onlyWarns };
}

/** A program about tests may have a module such as `core/acceptance_test.py`, which checks nothing. */
function isTestOnlyByName(path: string, codebase: Codebase): boolean {
  const folder = posix.dirname(path);
  if (folder === '.' || MENTIONS_TESTS.test(folder)) return false;
  const syntax = codebase.read(path)?.syntax;
  if (!syntax) return false;
  return syntax.find('test').length === 0 && syntax.find('assertion').length === 0;
}
