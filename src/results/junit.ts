import { isTestPath } from './test-path.ts';
import { parseXml, type XmlElement } from './xml.ts';

export interface TestCase {
  /** Stable between runs, and as unique as the dialect allows. It may repeat. */
  id: string;
  status: 'passed' | 'failed' | 'skipped';
  /** `file` is a stand-in that the runner made up for a whole file, package or group. It goes when that is fixed. */
  kind: 'test' | 'doctest' | 'file';
  /** The start of the failure text, or empty. */
  message: string;
}

/** A `<testcase>` and what surrounds it. */
interface Entry {
  name: string;
  classname: string;
  suites: string[];
  problem: XmlElement | undefined;
  skip: XmlElement | undefined;
}

const MAX_MESSAGE = 500;
const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Reads the cases of a report. Throws with a one-line reason if it is not a whole JUnit report. */
export function parseJunit(xml: string): TestCase[] {
  const root = parseXml(xml);
  if (!isSuite(root)) throw new Error(`the root element is <${root.tag}>, not <testsuites> or <testsuite>`);

  const entries = entriesOf(root, []);
  const groups = new Set(entries.flatMap(groupsOf));
  const failed = new Set<string>();
  const cases: TestCase[] = [];
  for (const entry of entries) {
    const id = idOf(entry);
    // pytest lists a test again when it fails and then its teardown does.
    if (failed.has(id) && entry.problem?.attributes.message?.startsWith('failed on teardown')) continue;
    const status = statusOf(entry);
    if (status === 'failed') failed.add(id);
    // vitest reports a failed hook as a case named after its `describe`.
    const kind = status === 'failed' && groups.has(id) ? 'file' : kindOf(entry);
    cases.push({ id, status, kind, message: status === 'failed' ? messageOf(entry) : '' });
  }
  return cases;
}

function isSuite({ tag }: XmlElement): boolean {
  return tag === 'testsuites' || tag === 'testsuite';
}

function entriesOf(suite: XmlElement, outer: string[]): Entry[] {
  const suites = suite.tag === 'testsuite' ? [...outer, suite.attributes.name ?? ''] : outer;
  return suite.children.flatMap((child) => {
    if (isSuite(child)) return entriesOf(child, suites);
    if (child.tag !== 'testcase') return [];
    const { name = '', classname = '' } = child.attributes;
    // Surefire's <flakyFailure> and <flakyError> are earlier tries of a test that passed.
    const problem = child.children.find(({ tag }) => tag === 'failure' || tag === 'error');
    return [{ name, classname, suites, problem, skip: child.children.find(({ tag }) => tag === 'skipped') }];
  });
}

function idOf({ name, classname, suites }: Entry): string {
  // jest-junit repeats the name as the class, and names the suite after whichever `describe` comes first.
  if (classname === name) return name.trim();
  // Node's class is always `test`; its suites are the `describe` blocks.
  const scope = classname === 'test' || classname === '' ? suites : [classname];
  return [...scope, name].filter((part) => part !== '').join(' > ');
}

/** The ids that the `describe` blocks around a vitest case would have. */
function groupsOf({ name, classname }: Entry): string[] {
  if (!SCRIPT.test(classname)) return [];
  const groups = name.split(' > ', 20).slice(0, -1);
  return groups.map((_, last) => [classname, ...groups.slice(0, last + 1)].join(' > '));
}

function statusOf({ problem, skip }: Entry): TestCase['status'] {
  // Node writes a failure beside a `todo` that throws, and beside a skipped test whose suite was cancelled.
  if (problem && !['todo', 'skipped'].includes(skip?.attributes.type ?? '')) return 'failed';
  return skip ? 'skipped' : 'passed';
}

function kindOf({ name, classname, suites, problem, skip }: Entry): TestCase['kind'] {
  const pytestModule =
    classname === '' && /^collection (failure|skipped)$/.test((problem ?? skip)?.attributes.message ?? '');
  const nodeFile = classname === 'test' && suites.length === 0 && isTestPath(name);
  const goPackage = name === 'TestMain' && problem;
  const jestFile = problem && classname === name && name.trim().startsWith('Test execution failure: ');
  const wholeSuite = problem && classname === suites.at(-1) && ['', classname, 'initializationError'].includes(name);
  if (pytestModule || nodeFile || goPackage || jestFile || wholeSuite) return 'file';
  // pytest names a doctest by a dotted path, which no function has, or by its module.
  const pytestDoctest = /^\w+\.[\w.]+$/.test(name) || `.${classname}`.endsWith(`.${name}`);
  return suites[0] === 'pytest' && pytestDoctest && !name.match(/^test\w*$/) ? 'doctest' : 'test';
}

function messageOf({ problem }: Entry): string {
  const headline = problem?.attributes.message?.trim() ?? '';
  const text = problem?.text.trim() ?? '';
  // The attribute is often the best line of a long trace, but gotestsum's is always `Failed`.
  const repeats = headline === 'Failed' ? text !== '' : text.slice(0, MAX_MESSAGE).includes(headline);
  return (repeats ? text : `${headline}\n${text}`).slice(0, MAX_MESSAGE).trimEnd();
}
