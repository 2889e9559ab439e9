import { all } from '../ecosystems/index.ts';
import { parseXml, type XmlElement } from './xml.ts';

/** Each ecosystem's way to find the entries of a report that are not tests. */
const KIND_FINDERS = all(({ tests }) => tests?.reported && [tests.reported]);

export interface TestCase {
  /** The same in every run. Two tests can have the same id if the report does not tell them apart. */
  id: string;
  status: 'passed' | 'failed' | 'skipped';
  /** `file` stands for a whole file, package or group that is broken. It disappears when that is fixed. */
  kind: 'test' | 'doctest' | 'file';
  /** The start of the failure text, or empty. */
  message: string;
  /** The runner retried the test until it passed. */
  flaky?: true;
  /** The test's file as the report names it: absolute, or relative to where the runner ran. */
  file?: string;
}

/** A `<testcase>` and what surrounds it. */
interface CaseElement {
  name: string;
  classname: string;
  suites: string[];
  file: string | undefined;
  /** Its `status` and `result` attributes, in lower case. */
  outcomes: string[];
  /** Its `<failure>` or `<error>`. */
  problem: XmlElement | undefined;
  skip: XmlElement | undefined;
  retried: boolean;
}

const MAX_MESSAGE = 500;
const MAX_GROUPS = 20;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const NOT_RUN =
  /^(?:skip|disabled|not[ _-]?(?:run|executed)|ignored|suppressed|pending|todo|untested|incomplete|inconclusive)/;
const FAILED = /^(?:fail|error|broken|time[d _-]*out|aborted|crashed)/;

/** Reads the cases of a report. Throws with a one-line reason if it is not a whole JUnit report. */
export function parseJunit(xml: string): TestCase[] {
  const root = parseXml(xml);
  if (!isSuite(root)) throw new Error(`the root element is <${root.tag}>, not <testsuites> or <testsuite>`);

  const elements = caseElementsOf(root, []);
  const groups = new Set(elements.flatMap(groupsOf));
  const lastTries = new Map(elements.map((element) => [idOf(element), element]));
  const failedIds = new Set<string>();
  const retriedIds = new Set<string>();
  const cases: TestCase[] = [];
  for (const element of elements) {
    const id = idOf(element);
    // pytest lists a test a second time when the test fails and then its teardown fails too.
    if (failedIds.has(id) && isTeardownFailure(element)) continue;
    if (isEarlierTry(element, lastTries.get(id))) {
      retriedIds.add(id);
      continue;
    }
    const testCase = testCaseOf(element, retriedIds.has(id));
    if (testCase.status === 'failed') {
      failedIds.add(id);
      // vitest reports a failed hook as a case that has the name of its `describe`.
      if (groups.has(id)) testCase.kind = 'file';
    }
    cases.push(testCase);
  }
  return cases;
}

function isTeardownFailure({ problem }: CaseElement): boolean {
  const message = problem?.attributes.message ?? '';
  return message.startsWith('failed on teardown');
}

/** pytest-rerunfailures lists each failed try as a pass. In pytest, two different tests never have the same id. */
function isEarlierTry(element: CaseElement, lastTry: CaseElement | undefined): boolean {
  if (element.suites[0] !== 'pytest') return false;
  return element !== lastTry && statusOf(element) === 'passed';
}

function testCaseOf(element: CaseElement, hadEarlierTry: boolean): TestCase {
  const status = statusOf(element);
  const message = status === 'failed' ? messageOf(element) : '';
  const testCase: TestCase = { id: idOf(element), status, kind: kindOf(element), message };
  const wasRetried = element.retried || hadEarlierTry;
  if (status === 'passed' && wasRetried) testCase.flaky = true;
  if (element.file) testCase.file = element.file;
  return testCase;
}

function isSuite({ tag }: XmlElement): boolean {
  return tag === 'testsuites' || tag === 'testsuite';
}

function caseElementsOf(suite: XmlElement, outerSuites: string[]): CaseElement[] {
  const suites = suite.tag === 'testsuite' ? [...outerSuites, suite.attributes.name ?? ''] : outerSuites;
  return suite.children.flatMap((child) => {
    if (isSuite(child)) return caseElementsOf(child, suites);
    if (child.tag === 'testcase') return [caseElementOf(child, suite, suites)];
    return [];
  });
}

function caseElementOf(testcase: XmlElement, suite: XmlElement, suites: string[]): CaseElement {
  const { name = '', classname = '', file = suite.attributes.file, status = '', result = '' } = testcase.attributes;
  // JavaScript runners that write no `file` use the path as the name of the class or the suite.
  const scriptInNames = [classname, suites.at(-1) ?? ''].find((path) => SCRIPT.test(path));
  return {
    name,
    classname,
    suites,
    file: file ?? scriptInNames,
    outcomes: [status, result].map((word) => word.trim().toLowerCase()),
    problem: findChild(testcase, ['failure', 'error']),
    skip: findChild(testcase, ['skipped', 'ignored', 'disabled']),
    retried: findChild(testcase, ['flakyFailure', 'flakyError']) !== undefined,
  };
}

function findChild(parent: XmlElement, tags: string[]): XmlElement | undefined {
  return parent.children.find(({ tag }) => tags.includes(tag));
}

function idOf({ name, classname, suites }: CaseElement): string {
  // jest-junit repeats the name as the class, and names the suite after whichever `describe` comes first.
  if (classname === name) return name.trim();
  // Node's class is always `test`; its suites are the `describe` blocks.
  const scope = classname === 'test' || classname === '' ? suites : [classname];
  return [...scope, name].filter((part) => part !== '').join(' > ');
}

/** The ids that the `describe` blocks around a vitest case would have. */
function groupsOf({ name, classname }: CaseElement): string[] {
  if (!SCRIPT.test(classname)) return [];
  const groups = name.split(' > ', MAX_GROUPS).slice(0, -1);
  return groups.map((_, last) => [classname, ...groups.slice(0, last + 1)].join(' > '));
}

function statusOf({ outcomes, problem, skip }: CaseElement): TestCase['status'] {
  // PHPUnit 9 writes an error for a test that passes without an assertion.
  if (problem?.attributes.type?.endsWith('RiskyTestError')) return 'passed';
  // Node writes a failure beside a `todo` that throws, and beside a skipped test whose suite was cancelled.
  const isSkippedByNode = ['todo', 'skipped'].includes(skip?.attributes.type ?? '');
  if (problem && !isSkippedByNode) return 'failed';
  if (skip || outcomes.some((word) => NOT_RUN.test(word))) return 'skipped';
  return outcomes.some((word) => FAILED.test(word)) ? 'failed' : 'passed';
}

function kindOf({ name, classname, suites, problem, skip }: CaseElement): TestCase['kind'] {
  const entry = {
    name,
    classname,
    suites,
    hasFailed: problem !== undefined,
    message: (problem ?? skip)?.attributes.message ?? '',
  };
  const standsForClass = classname === suites.at(-1) && ['', classname, 'initializationError'].includes(name);
  if (problem && standsForClass) return 'file';
  for (const findKind of KIND_FINDERS) {
    const kind = findKind(entry);
    if (kind) return kind;
  }
  return 'test';
}

function messageOf({ problem }: CaseElement): string {
  const headline = problem?.attributes.message?.trim() ?? '';
  const text = problem?.text.trim() ?? '';
  // The attribute is often the best line of a long trace, but gotestsum's is always `Failed`.
  const isTextEnough = headline === 'Failed' ? text !== '' : text.slice(0, MAX_MESSAGE).includes(headline);
  const message = isTextEnough ? text : `${headline}\n${text}`;
  return message.slice(0, MAX_MESSAGE).trimEnd();
}
