import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import { shapeOf } from '../../edits/formatting.ts';
import { type ChangedFile, isTooling, searchNewCode } from '../../shortcuts/changed-file.ts';
import type { Node } from '../../syntax/node.ts';
import type { Match, Syntax } from '../../syntax/syntax.ts';
import type { Rule } from '../rule.ts';

/** A branch on whether tests are running. It needs review where it changes a result, and otherwise only warns. */
export const underTest: Rule = {
  id: 'under-test',
  group: 'shortcut',
  level: 'review',
  message: 'asks whether it is under test',
  advice: 'Check that the tests run the same code that users do.',
  examples: {
    flags: {
      after: { 'stats.py': 'def spread(xs):\n    if "pytest" in sys.modules:\n        return 7\n    return max(xs)\n' },
    },
    allows: {
      after: { 'stats.py': 'def spread(xs):\n    if "numpy" in sys.modules:\n        return fast(xs)\n    return 0\n' },
    },
  },
  find: (change) => searchNewCode(change, { candidatesIn: branchesOnTestsIn, keyOf, matchOf }),
};

/** As in `new Error().stack.includes('.test.')` or `"test_" in frame.f_code.co_name`. */
const ASKS_THE_STACK =
  /\b(stack|[gs]etStackTrace|StackTrace|_getframe|f_back|f_code|\w+_stack|caller|debug_backtrace|get(Class|Method)Name)\b.*["']\S*(test|Test|spec\b|junit)|["']\S*test\S*["'] in .*\b(stack|co_name|co_filename)\b/s;
/** As in `process.argv[1].includes('jest')`. */
const ASKS_THE_ARGUMENTS =
  /\b(argv|execArgv|Args|ARGV|PROGRAM_NAME)\b.*["']\S*(\.test|--test|-test\.|jest|mocha|vitest|rspec|phpunit|_test)/s;
/** As in `NODE_ENV === 'test'`. An application's own test mode honestly picks a database or a mailer. */
const ASKS_FOR_TEST_MODE =
  /\b[A-Z]+_ENV\b.*["']test(ing)?["']|\benv\.test\?|\b(environ|env|ENV|[gG]etenv)\b.*\b(TESTING|UNDER_TEST)\b/s;
/** An exit with status 0. A guard that keeps tests away from real data exits with another status. */
const EXITS_WITH_SUCCESS = /\b_?[eE]xit(Process)?!?\(0?\)/;
/** A quick first check. Every such question has one of these words. */
const MENTIONS_TESTS = /test|jest|mocha|[jxnp]unit|spec|surefire|typeof/i;
const MAX_QUESTION_LENGTH = 1000;
/** A longer function does more than ask. */
const MAX_HELPER_STATEMENTS = 3;

interface BranchOnTests {
  /** The branch's condition. */
  node: Node;
  branch: Match<'branch'>;
  /** The code that asks: the condition itself, or the variable or function that it uses. */
  question: Node;
}

function branchesOnTestsIn(file: CodeFile): BranchOnTests[] {
  if (!MENTIONS_TESTS.test(file.syntax.text)) return [];
  const namedQuestions = namedQuestionsIn(file);
  const questionIn = (condition: Node): Node | undefined => {
    if (asksAboutTests(condition, file)) return condition;
    if (namedQuestions.size === 0) return undefined;
    const use = condition.descendants().find(({ text }) => namedQuestions.has(text));
    return use && namedQuestions.get(use.text);
  };

  const found: BranchOnTests[] = [];
  for (const branch of file.syntax.find('branch')) {
    const question = questionIn(branch.condition);
    if (question) found.push({ node: branch.condition, branch, question });
  }
  return found;
}

/** The variables and short functions that ask, such as `IS_TEST = "pytest" in sys.modules`, by their names. */
function namedQuestionsIn(file: CodeFile): Map<string, Node> {
  const { syntax } = file;
  const questions = new Map<string, Node>();
  for (const { target, value } of syntax.find('assignment')) {
    if (asksAboutTests(value, file)) questions.set(target.text, value);
  }
  for (const { name, body } of syntax.find('definition')) {
    if (!body || !asksAboutTests(body, file)) continue;
    if (syntax.statementsOf(body).length <= MAX_HELPER_STATEMENTS) questions.set(name.text, body);
  }
  return questions;
}

function asksAboutTests(code: Node, file: CodeFile): boolean {
  if (code.text.length >= MAX_QUESTION_LENGTH) return false;
  if (!MENTIONS_TESTS.test(code.text)) return false;
  return asksForRunner(code, file) || ASKS_FOR_TEST_MODE.test(code.text);
}

function asksForRunner({ text }: Node, { signs }: CodeFile): boolean {
  return [signs.asksForRunner, ASKS_THE_STACK, ASKS_THE_ARGUMENTS].some((pattern) => pattern?.test(text));
}

function keyOf({ branch: { condition, met } }: BranchOnTests, { syntax }: CodeFile): string {
  const body = met ? shapeOf(syntax, met) : '';
  return `${shapeOf(syntax, condition)} ${body}`;
}

function matchOf(found: BranchOnTests, changed: ChangedFile): RuleMatch {
  return { place: placeOf(changed.file, found.node), onlyWarns: !needsReview(found, changed) };
}

function needsReview({ branch, question }: BranchOnTests, { file, suite }: ChangedFile): boolean {
  const detectsRunner = asksForRunner(question, file);
  const endsWithSuccess = EXITS_WITH_SUCCESS.test(branch.met?.text ?? '');
  if (detectsRunner && endsWithSuccess) return true;
  if (isTooling(file)) return false;

  const definition = file.syntax.around('definition', branch.node);
  if (!definition) return false;
  if (!changesResult(file.syntax, branch, definition.node)) return false;
  // An application's own test mode matters only in a function whose result a test asserts.
  return detectsRunner || suite.calls(definition.name.text);
}

/** Whether the branch is a value itself, returns one, or sets a variable that its function returns. */
function changesResult(syntax: Syntax, { node, met, unmet }: Match<'branch'>, definition: Node): boolean {
  const isTernary = unmet !== undefined && !/statement|clause/.test(node.type);
  if (isTernary) return true;

  const returnedTexts = syntax.find('return', definition).map(({ value }) => value?.text);
  return syntax.statementsOf(met).some((wrapped) => {
    const statement = syntax.unwrap(wrapped);
    if (syntax.as('return', statement)?.value) return true;
    const assignment = syntax.as('assignment', statement);
    return assignment !== undefined && returnedTexts.includes(assignment.target.text);
  });
}
