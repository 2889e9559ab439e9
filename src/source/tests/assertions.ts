// Tells what in a test can make it fail on purpose.
import { cached } from '../cached.ts';
import type { CodeFile } from '../change.ts';
import { headOf, wordsOf } from '../code.ts';
import { type Codebase, type Definition, definitionsIn } from '../codebase.ts';
import { constantOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match } from '../syntax/syntax.ts';
import type { ParsedTest } from './parsed-test.ts';

const ASSERTING_NAME = /\b(assert\w*|expect\w*|should|must|verify)\b/;
const CHECKING_NAME = /\b(check\w*|ensure|validate|test|approv\w*|snapshot|golden|require|throws|fails?|wait for)\b/;
export const PREPARING_NAME = /^(set ?up|new|create|make|build|init|write|start|temp|tmp)\b/;
/** An object whose methods may be test helpers, such as `self` or `testUtils`. */
const HOLDS_HELPERS = /^(self|cls|\$?this|static|s|suite|[A-Z]\w*|\w*(util|help|test|harness|fixture|check)\w*)$/;
const EMPTY_BLOCK_AT_END = /(\send|\{\s*\})$/;
const MAX_HELPER_DEPTH = 3;

/** For each helper that has been looked at, whether it asserts. */
const knownHelpers = cached((_: Codebase) => new Map<Node, boolean>());

/** Whether the test asserts, itself or through a helper that does more than prepare. */
export function asserts({ file, match }: ParsedTest, codebase: Codebase): boolean {
  const head = `${match.node.commentsBefore()[0]?.text} ${headOf(file.syntax, match)}`;
  if (file.signs.assertsInHead?.test(head)) return true;
  // A test that only names a function runs that function's assertions.
  if (!match.body) return !EMPTY_BLOCK_AT_END.test(match.node.text);
  if (file.syntax.is('identifier', match.body)) return true;
  return bodyAsserts(file, match.body, codebase, 0);
}

function bodyAsserts(file: CodeFile, body: Node, codebase: Codebase, depth: number): boolean {
  if (directAssertions(file, body).length > 0) return true;
  return callsOutsideAssertions(file, body).some((call) => callAsserts(file, call, codebase, depth));
}

export function callsOutsideAssertions({ syntax }: CodeFile, body: Node): Match<'call'>[] {
  const assertions = new Set(syntax.find('assertion', body).map(({ node }) => node));
  return syntax.find('call', body).filter(({ node }) => !assertions.has(node) && !isInside(node, assertions));
}

/** Whether a call that is no known assertion asserts anyway, by its name or by what its function does. */
export function callAsserts(file: CodeFile, call: Match<'call'>, codebase: Codebase, depth = 0): boolean {
  const name = call.name.text;
  const words = wordsOf(name);
  if (file.signs.noAssertion?.test(call.node.text)) return false;
  const plainReceiver = call.receiver?.text.match(/^[\w$.]+$/)?.[0] ?? '';
  if (ASSERTING_NAME.test(wordsOf(plainReceiver))) return true;
  if (ASSERTING_NAME.test(words) && !codebase.isSourceFunction(name, file)) return true;

  // A helper whose result is kept prepares the test, although it may fail on the way.
  if (PREPARING_NAME.test(words) || isResultKept(file, call)) return false;
  if (depth >= MAX_HELPER_DEPTH) return false;
  const helpers = helpersCalledBy(file, call, codebase);
  if (helpers.length > 0) return helpers.some((helper) => helperAsserts(helper, codebase, depth + 1));

  const getsTestHandle = file.syntax.argumentsOf(call).some(({ text }) => file.signs.testHandle?.test(text));
  if (getsTestHandle) return true;
  return CHECKING_NAME.test(words) && !codebase.isSourceFunction(name, file);
}

export function isResultKept({ syntax }: CodeFile, call: Match<'call'>): boolean {
  return syntax.around('assignment', call.node)?.value.start === call.node.start;
}

/** The functions of this name that a file has for its tests. */
export function ownHelpersNamed(name: string, file: CodeFile, codebase: Codebase): Definition[] {
  const definitions = definitionsIn(file, name);
  if (codebase.files.isTest(file.path)) return definitions;
  return definitions.filter(({ match }) => file.syntax.around('testOnly', match.node));
}

function helpersCalledBy(file: CodeFile, { name, receiver }: Match<'call'>, codebase: Codebase): Definition[] {
  if (receiver && !HOLDS_HELPERS.test(receiver.text)) return [];
  const own = ownHelpersNamed(name.text, file, codebase);
  if (own.length > 0 && !receiver) return own;
  const isOtherTestFile = (path: string): boolean => path !== file.path && codebase.files.isTest(path);
  return [...own, ...codebase.definitionsOf(name.text, file, isOtherTestFile)];
}

function helperAsserts({ file, match: { node, body } }: Definition, codebase: Codebase, depth: number): boolean {
  if (!body) return false;
  const known = knownHelpers(codebase);
  if (!known.has(node)) {
    // This first entry stops the search when a helper calls itself.
    known.set(node, false);
    known.set(node, bodyAsserts(file, body, codebase, depth));
  }
  return known.get(node) === true;
}

function isInside(node: Node, others: Set<Node>): boolean {
  return node.ancestors().some((each) => others.has(each));
}

/** The assertions and raises in a body that can be reached and can fail. */
export function directAssertions(file: CodeFile, body: Node): Node[] {
  const { syntax } = file;
  const firstReturn = syntax.statementsOf(body).find((statement) => syntax.is('return', syntax.unwrap(statement)));
  const reachableEnd = firstReturn?.end ?? body.end;
  const all = new Set([...syntax.find('assertion', body), ...syntax.find('raise', body)].map(({ node }) => node));
  return [...all]
    .filter((node) => node.start < reachableEnd)
    .filter((node) => !isInside(node, all))
    .filter((node) => !cannotFail(file, node));
}

/** What an assertion is given. For `expect(a).toBe(b)` that is `a` and `b`, if `scope` holds the whole chain. */
export function operandsOf({ syntax, signs }: CodeFile, assertion: Node, scope = assertion): Node[] {
  const calls = syntax.find('call', scope).filter(({ node }) => node.start === assertion.start);
  const operands = calls.length > 0 ? calls.flatMap((call) => syntax.argumentsOf(call)) : assertion.named;
  return operands.filter(({ text }) => !signs.testHandle?.test(text));
}

/** Whether it is `t.pass()`, or asserts `true` or that a literal equals itself. */
function cannotFail(file: CodeFile, assertion: Node): boolean {
  const [textBeforeStrings = ''] = assertion.text.split(/["']/);
  if (/^\w+\.pass\(/.test(textBeforeStrings)) return true;
  if (/false|not|fail|refute/i.test(textBeforeStrings)) return false;
  // `send.assert_called_with(True)` checks a mock, whatever its arguments are.
  if (/_(called|awaited|call)/.test(textBeforeStrings)) return false;
  const values = operandsOf(file, assertion).map((operand) => constantOf(file.syntax, operand)?.join().toLowerCase());
  if (values.length === 0 || values.includes(undefined)) return false;
  return values[0] === values[1] || values[0] === 'true';
}
