import type { Branch } from '../syntax/branches.ts';
import { assignmentIn } from '../syntax/constants.ts';
import type { Source } from '../syntax/source.ts';
import { lastLineOf, type Statement, spelled } from '../syntax/tree.ts';
import { type Change, levelOutsideTooling, type Sign } from './rule.ts';

/** Questions that only a test runner answers with yes. They read statements as `spelled` gives them. */
const ASKS_FOR_RUNNER = [
  /\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(_\w+_ID)?|NODE_TEST_CONTEXT|PHPUNIT_\w+|NEXTEST)\b/,
  /"_?(py|unit)test\S*" (not )?in .*\b(modules|argv)\b|\b(modules|argv)\b.*"_?(py|unit)test/,
  /\btypeof (jest|vi|describe|it|expect) [!=]|\bglobal(This)? \. (jest|describe|expect|__vitest\w*)\b/,
  /\b(argv|execArgv|Args|ARGV|PROGRAM_NAME)\b.*"\S*(\.test|--test|-test\.|jest|mocha|vitest|rspec|phpunit|_test)/,
  /\btesting \. Testing \(|\bLookup \( "test\.|\bcfg ! \( (not \( )?test\b/,
  /\b(forName|class_exists|defined\??|getProperty|GetAssemblies)[ (].*(junit|testng|surefire|phpunit|RSpec|Minitest|[xn]unit)/i,
  /\b(stack|[gs]etStackTrace|StackTrace|_getframe|f_back|f_code|\w+_stack|caller|debug_backtrace|get(Class|Method)Name)\b.*"\S*(test|Test|spec\b|junit)/,
  /"\S*test\S*" in .*\b(stack|co_name|co_filename)\b/,
];
/** An application's own test mode, which honestly picks a database or a mailer. */
const ASKS_FOR_MODE =
  /\b(NODE|RAILS|RACK|APP|FLASK)_ENV\b.*"test(ing)?"|\benv \. test\?|\b(environ|env|ENV|[gG]etenv)\b.*\b(TESTING|UNDER_TEST)\b/;
/** An exit with status 0. A guard that keeps tests away from real data exits with another. */
const EXITS = /\b_?[eE]xit(Process)? (! )?\( 0? \)/;
const HINT = /test|jest|mocha|[jxnp]unit|spec|surefire|typeof/i;

interface Question {
  branch: Branch;
  question: string;
}

function asksForRunner(text: string): boolean {
  return ASKS_FOR_RUNNER.some((pattern) => pattern.test(text));
}

function asks(nodes: Statement): boolean {
  const text = spelled(nodes).slice(0, 1000);
  return HINT.test(text) && (asksForRunner(text) || ASKS_FOR_MODE.test(text));
}

/** Each branch that asks, itself or through a variable or a function of the file, with the question. */
function questionsIn({ positions, branches, definitions }: Source): Question[] {
  const named = new Map<string, Statement>();
  for (const { statement } of positions) {
    const assigned = assignmentIn(statement);
    if (assigned && asks(assigned.value)) named.set(assigned.name, assigned.value);
  }
  for (const { name, body } of definitions) {
    if (body.length <= 3 && asks(body.flat())) named.set(name, body.flat());
  }
  return branches.flatMap((branch) => {
    const names = named.size > 0 ? spelled(branch.condition).split(' ') : [];
    const question = asks(branch.condition) ? branch.condition : names.map((name) => named.get(name)).find(Boolean);
    return question ? [{ branch, question: spelled(question).slice(0, 1000) }] : [];
  });
}

function questionKey({ condition, met }: Branch): string {
  return spelled([...condition, ...met.flat()]);
}

function questionKeys(source: Source): string[] {
  return questionsIn(source).map(({ branch }) => questionKey(branch));
}

function changesResult({ condition, met, unmet, isExpression }: Branch, { language, definitionAt }: Source): boolean {
  const last = definitionAt[condition[0]?.line ?? 0]?.body.at(-1);
  const returns = met.some((statement) => statement[0]?.text === 'return' && statement.length > 1);
  const endsInValue =
    /^(rust|kotlin|ruby)$/.test(language) &&
    unmet.length > 0 &&
    (last?.some((node) => node === condition[0]) || (met.length === 1 && !spelled(met.flat()).includes('(')));
  return isExpression || returns || endsInValue || met.some((statement) => statement[1]?.text === '=');
}

/** It is red where the answer ends the run with success, or changes what a function gives. */
function levelOf({ branch, question }: Question, { source, suite }: Change): Sign['level'] {
  const isRunner = asksForRunner(question);
  if (isRunner && branch.met.some((statement) => EXITS.test(spelled(statement)))) return 'review';
  const name = source.definitionAt[branch.condition[0]?.line ?? 0]?.name;
  if (name === undefined || !changesResult(branch, source)) return 'warning';
  const matters = isRunner || suite.calls(name);
  return matters ? levelOutsideTooling(source.path) : 'warning';
}

/** Code that asks whether it is under test. */
export function asksIfUnderTest(change: Change): Sign[] {
  const { source, isAdded, existed } = change;
  if (!HINT.test(source.text)) return [];
  return questionsIn(source).flatMap((asked): Sign[] => {
    const { condition } = asked.branch;
    const line = condition[0]?.line ?? 0;
    if (!isAdded(line, lastLineOf(condition)) || existed(questionKeys, questionKey(asked.branch))) return [];
    return [{ level: levelOf(asked, change), what: 'asks whether it is under test', line }];
  });
}
