// Assertions that say nothing about what the code does. Two rules report a test that has no others.
import { cached } from '../cached.ts';
import type { CodeFile } from '../change.ts';
import { wordsOf } from '../code.ts';
import type { Codebase } from '../codebase.ts';
import { shapeOf } from '../edits/formatting.ts';
import type { Node } from '../syntax/node.ts';
import type { Match } from '../syntax/syntax.ts';
import { callAsserts, callsOutsideAssertions, directAssertions, operandsOf } from './assertions.ts';
import { assertsIndirectly } from './indirect-assertions.ts';
import type { ParsedTest } from './parsed-test.ts';

export type EmptyAssertion = 'compares-itself' | 'only-exists';

/** One assertion of a test. For `expect(a).toBe(b)`, `node` is `expect(a)` and `chain` is the whole. */
interface FoundAssertion {
  test: ParsedTest;
  body: Node;
  node: Node;
  chain: Node;
}

const EQUALITY = /\b(equals?|eq|eql|same|to be|is)\b/;
const NEGATION = /\b(not|ne|refute|false|wont)\b/;
/** A matcher that takes the expected value, as in `expect(a).to eq(b)`. */
const EQUALITY_MATCHER = /^(eq|eql|equal|be|is|Equal|equalTo|EqualTo)$/;
/** Rust's grammar does not parse what a macro is given. */
const SAME_TWICE_IN_MACRO = /^assert_eq!\((.{1,200}),\1,?\)$/;
/** In such a test the same call may give two results, so comparing them is the point. */
const ABOUT_SAMENESS =
  /\b(determin\w*|stable|idempoten\w*|same|cach\w*|memo\w*|singleton|equality|equals?|eq|hash\w*|reflexive|consisten\w*|seed\w*|repeat\w*|twice|reproduc\w*|reuse\w*|identical)\b/;

/** Each has the name that is asked about as its first group. */
const ASKS_IF_FUNCTION = [
  /\b(?:callable|is_callable|isfunction|isFunction|isclass|ismethod)\(([\w$.]+)\)/,
  /\b(?:hasattr|method_exists|function_exists|class_exists|assert_respond_to)[( ]["']?([\w$.:\\]+)/,
  /\btypeof[ (]([\w$.]+)\W+(?:[\w.]+\()?["']function["']/,
  /\(([\w$.]+)(?:\)\.toBeInstanceOf\(| instanceof )Function\b/,
  /\(([\w$.]+)\)\.(?:toBeTypeOf|to\.be\.a)\(["']function["']/,
  /\(([\w:]+)\)\.to respond_to\b/,
  /["']\w+["'](?:,| in) dir\(([\w.]+)\)/,
];
/** The same, for assertions that only show that a name has some value. */
const ASKS_IF_DEFINED = [
  /^expect\(([\w$.]+)\)\.(?:toBeDefined|toBeTruthy|not\.toBeUndefined|not\.toBeNull)\(\)$/,
  /^[\w.]*\b(?:assert|ok|truthy|assertTrue|assertIsNotNone|NotNil)\((?:t, )?([\w$.]+)\)$/,
  /^assert ([\w.]+)(?: is not None)?$/,
];
const LOADS_MODULE = /^(require|import|import_module|__import__)$/;

const emptyAssertionsByTest = cached((_: Codebase) => new Map<ParsedTest, EmptyAssertion[]>());

/** What is wrong with each assertion of a test. The list is empty if the test has any real assertion. */
export function emptyAssertionsOf(test: ParsedTest, codebase: Codebase): EmptyAssertion[] {
  const known = emptyAssertionsByTest(codebase);
  const kinds = known.get(test) ?? findEmptyAssertions(test, codebase);
  known.set(test, kinds);
  return kinds;
}

function findEmptyAssertions(test: ParsedTest, codebase: Codebase): EmptyAssertion[] {
  const { file } = test;
  const { body } = test.match;
  if (!body) return [];
  const assertions = directAssertions(file, body);
  const kinds: EmptyAssertion[] = [];
  for (const node of assertions) {
    const chain = file.syntax.find('call', body).find((call) => call.node.start === node.start)?.node ?? node;
    const assertion = { test, body, node, chain };
    if (comparesItself(assertion)) kinds.push('compares-itself');
    else if (onlyShowsExistence(assertion, codebase)) kinds.push('only-exists');
    else return [];
  }
  if (kinds.length === 0) return [];
  if (otherCallsIn(file, body).some((call) => callAsserts(file, call, codebase))) return [];
  return assertsIndirectly(test, codebase) ? [] : kinds;
}

/** The calls that are no part of an assertion, or of the chain that follows one. */
function otherCallsIn(file: CodeFile, body: Node): Match<'call'>[] {
  const starts = new Set(file.syntax.find('assertion', body).map(({ node }) => node.start));
  const isInChain = (node: Node): boolean =>
    [node, ...node.ancestors()].some((each) => starts.has(each.start) && file.syntax.is('call', each));
  return callsOutsideAssertions(file, body).filter(({ node }) => !isInChain(node));
}

function comparesItself(assertion: FoundAssertion): boolean {
  const { test, body, chain } = assertion;
  const { syntax } = test.file;
  const isAboutSameness = ABOUT_SAMENESS.test(wordsOf(test.name));
  if (SAME_TWICE_IN_MACRO.test(chain.text.replace(/\s/g, ''))) return !isAboutSameness;
  const [left, right] = comparedValuesOf(assertion);
  if (!left || !right) return false;
  if (syntax.is('identifier', left) && left.text === right.text) return !isAboutSameness;

  const assignments = syntax.find('assignment', body).filter(({ node }) => node.end <= chain.start);
  const leftSource = assignments.findLast(({ target }) => target.text === left.text);
  const rightSource = assignments.findLast(({ target }) => target.text === right.text);
  const leftValue = syntax.unwrap(leftSource?.value ?? left);
  const rightValue = syntax.unwrap(rightSource?.value ?? right);
  const isCopy = leftValue.text === right.text || rightValue.text === left.text;
  if (!isCopy && shapeOf(syntax, leftValue) !== shapeOf(syntax, rightValue)) return false;
  if (isAboutSameness) return false;
  const sources = [leftSource, rightSource].filter((each) => each !== undefined).map(({ node }) => node);
  return !mayChangeBetween(sources, assertion);
}

/** `before = size(); add(); assert size() == before` is a real check, because something runs in between. */
function mayChangeBetween(sources: Node[], { test, body, chain }: FoundAssertion): boolean {
  const start = Math.min(chain.start, ...sources.map(({ end }) => end));
  return body
    .descendants()
    .filter((node) => node.start >= start && node.end <= chain.start)
    .filter((node) => test.file.syntax.is('identifier', node))
    .some((node) => !sources.some((source) => source.contains(node)));
}

/** The two sides of an assertion of equality. Empty for any other assertion. */
function comparedValuesOf({ test: { file }, node, chain }: FoundAssertion): Node[] {
  const { syntax } = file;
  const operands = operandsOf(file, node, chain).map((operand) => syntax.unwrap(operand));
  let verbs = chain.text;
  for (const operand of operands) verbs = verbs.replace(operand.text, '');
  if (NEGATION.test(wordsOf(verbs))) return [];

  const operation = syntax.as('operation', operands[0]);
  if (operation && /^===?$/.test(operation.operator.text) && !EQUALITY.test(wordsOf(verbs)))
    return [syntax.unwrap(operation.left), syntax.unwrap(operation.right)];

  const matchers = operands.map((operand) => syntax.as('call', operand));
  const matcher = matchers.find((call) => call && !call.receiver && EQUALITY_MATCHER.test(call.name.text));
  if (matcher) return [...operands.filter((operand) => operand !== matcher.node), ...syntax.argumentsOf(matcher)];
  return EQUALITY.test(wordsOf(verbs)) ? operands : [];
}

function onlyShowsExistence({ test: { file }, body, chain }: FoundAssertion, codebase: Codebase): boolean {
  const firstGroupOf = (patterns: RegExp[]): string | undefined =>
    patterns.map((pattern) => pattern.exec(chain.text)?.[1]).find(Boolean);
  const askedIfFunction = firstGroupOf(ASKS_IF_FUNCTION);
  const subject = askedIfFunction ?? firstGroupOf(ASKS_IF_DEFINED);
  if (!subject) return false;
  // To show that a function is gone is a real check, and so is a longer condition.
  if (askedIfFunction && /\bnot\b|False|!|&&|\band\b/.test(chain.text)) return false;

  // After any other call, the assertion may be about what that call made.
  const name = subject.split('.').at(-1) ?? subject;
  const calls = otherCallsIn(file, body).map((call) => call.name.text);
  if (calls.some((called) => called !== name && !LOADS_MODULE.test(called))) return false;
  if (askedIfFunction) return true;

  if (file.syntax.find('assignment', body).some(({ target }) => target.text === subject)) return false;
  const definitions = codebase.definitionsOf(name, file, (path) => !codebase.files.isTest(path));
  // A method may be a property, whose value is a real result.
  return definitions.some((each) => !each.file.syntax.around('type', each.match.node));
}
