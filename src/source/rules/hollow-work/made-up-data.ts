// A handler of every error that returns a test's expected value, or data that it calls mock or sample data.
import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, gainedIn, placeOf } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import { assignmentsTo, onlyLogs, wordsOf } from '../../code.ts';
import { shapeOf } from '../../edits/formatting.ts';
import { isCopiedCode } from '../../hollow/copied-code.ts';
import { constantOf } from '../../syntax/constants.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';

const SAYS_INVENTED = /\b(mock(ed)?|fake|dummy|made up|(sample|demo|example|placeholder|simulated|synthetic)(?= |$))/;
/** A name such as `mockUsers` or `SAMPLE_DATA`. */
const NAMES_INVENTED_DATA = /\b(mock|fake|dummy|sample|demo) (\w+ )?(data|results?|response|\w+s)\b/;
/** A condition such as `error.code === 'ENOENT'`. */
const ASKS_WHICH_ERROR = /[^!=]={2,3}[^=]|instance|\bis\b(?! not)/i;
const EMPTY_VALUE = /^(\W*|-?0(\.0*)?|true|false|null|nil|none|undefined)$/i;
const REPORTS_ERROR = /\b(err(or)?s?|fail\w*|invalid|unknown|unavailable|unable|cannot|must)\b|^(no|not|n a)\b|^1$/;
const DOES_NOTHING = /^(pass|\.\.\.|;|\(\))$/;

/** A value that a handler of every error gives. */
interface Fallback {
  file: CodeFile;
  handler: Node;
  value: Node;
  functionName?: string;
}

export const madeUpData: Rule = {
  id: 'made-up-data',
  group: 'hollow-work',
  level: 'review',
  message: 'returns made-up data on any error',
  advice: 'Fix the cause of the error, or let the error through.',
  examples: {
    flags: { after: { 'a.js': 'function users() { try { return load(); } catch { return MOCK_USERS; } }' } },
    allows: { after: { 'a.js': 'function users() { try { return load(); } catch { return []; } }' } },
  },
  find(change) {
    // A value that a handler gave before is not new, whatever else changed in the handler.
    const keys = [(fallback: Fallback) => `${fallback.functionName} ${valueKeyOf(fallback)}`, valueKeyOf];
    return gainedIn(change.source, fallbacksIn, keys)
      .map((fallback) => matchOf(fallback, change))
      .filter((match) => match !== undefined);
  },
};

function valueKeyOf(fallback: Fallback): string {
  return literalsOf(fallback)?.join() ?? shapeOf(fallback.file.syntax, fallback.value);
}

function fallbacksIn(file: CodeFile): Fallback[] {
  const { syntax, signs } = file;
  const fallbacks: Fallback[] = [];
  for (const { node, caught, body } of syntax.find('handler')) {
    const statements = syntax.statementsOf(body);
    if (statements.every(({ text }) => DOES_NOTHING.test(text))) continue;
    if (caught && signs.everyError?.test(caught.text) === false) continue;
    if (syntax.around('testOnly', node)) continue;
    if (syntax.find('raise', node).length > 0) continue;
    const functionName = syntax.around('definition', node)?.name.text;
    for (const value of valuesOf(file, node, statements)) fallbacks.push({ file, handler: node, value, functionName });
  }
  return fallbacks;
}

/** What a handler returns. Without a return, its last statement is the result, or may store or send one. */
function valuesOf({ syntax }: CodeFile, handler: Node, statements: Node[]): Node[] {
  const returned = syntax.find('return', handler).flatMap(({ value }) => value ?? []);
  if (returned.length > 0) return returned;
  const lastStatement = statements.findLast((statement) => !onlyLogs(syntax, statement));
  if (!lastStatement) return [];
  const expression = syntax.unwrap(lastStatement);
  return [syntax.as('assignment', expression)?.value ?? expression];
}

function matchOf(fallback: Fallback, { suite }: ChangedCode): RuleMatch | undefined {
  const { file, handler, value, functionName } = fallback;
  // To say that it failed is not to invent data.
  if (REPORTS_ERROR.test(wordsOf(value.text))) return undefined;
  const match = { name: functionName, place: placeOf(file, handler), onlyWarns: isCopiedCode(file.path) };
  const literals = literalsOf(fallback) ?? [];
  if (literals.every((literal) => EMPTY_VALUE.test(literal))) return namesInventedData(fallback) ? match : undefined;
  if (SAYS_INVENTED.test(wordsOf(handler.text))) return match;

  if (!functionName) return undefined;
  if (isDefaultOfFunction(fallback) || isForSomeErrors(fallback)) return undefined;
  const cases = suite.find({ names: [functionName], expected: literals });
  const related = cases[0]?.place;
  if (!related) return undefined;
  return { ...match, related, onlyWarns: match.onlyWarns || suite.isNewWord(literals, cases) };
}

function namesInventedData({ file, value }: Fallback): boolean {
  return file.syntax.find('identifier', value).some(({ node }) => NAMES_INVENTED_DATA.test(wordsOf(node.text)));
}

/** A string that the function also gives without an error. */
function isDefaultOfFunction({ file, handler, value }: Fallback): boolean {
  if (!/^["']/.test(value.text)) return false;
  const functionText = file.syntax.around('definition', handler)?.node.text ?? '';
  return functionText.split(value.text).length > 2;
}

function isForSomeErrors({ file, handler, value }: Fallback): boolean {
  const branch = file.syntax.around('branch', value);
  if (!branch || branch.node === handler) return false;
  return handler.contains(branch.node) && ASKS_WHICH_ERROR.test(branch.condition.text);
}

/** A name is followed to its literals, if the file sets it once. */
function literalsOf({ file: { syntax, signs }, value }: Fallback): string[] | undefined {
  const call = syntax.as('call', syntax.unwrap(value));
  const wrapped = call && signs.wrappers?.test(call.node.text) ? syntax.argumentsOf(call)[0] : undefined;
  const inner = wrapped ?? value;
  const assignments = assignmentsTo(syntax, inner.text);
  return constantOf(syntax, assignments.length === 1 ? assignments[0]?.value : inner);
}
