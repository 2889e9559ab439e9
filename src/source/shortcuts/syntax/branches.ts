import type { Language } from '../../lexer/languages.ts';
import type { Code } from './code.ts';
import { indentedUnder, type Position, type Statement, since, until, words } from './tree.ts';

/** An `if` or a ternary. */
export interface Branch {
  condition: Statement;
  /** The first statements that run when it holds, and when it does not. */
  met: Statement[];
  unmet: Statement[];
  /** It picks one of two values, where an `if` statement picks what to do. */
  isExpression: boolean;
}

const IFS = words('if elif elsif elseif unless');
const AROUND_A_VALUE = words('return = := => -> ? : , if unless else for');
const AFTER_A_CONDITION = words(': then else if');
const AFTER_A_BRANCH = words('else elseif if end');
const BEFORE_A_STATEMENT = words('else : =');
const ELSE = words('else');
const INDENTS = words('python ruby');
const CHAINS = words('else elseif if');

function statementsOf(nodes: Statement | undefined): Statement[] {
  if (nodes?.[0]?.text === '{' && nodes.length === 1) return [...(nodes[0].body ?? [])];
  return nodes?.length ? [nodes] : [];
}

function conditionAt(statement: Statement, from: number, language: Language): Statement {
  if (INDENTS.has(language)) return until(statement, from, AFTER_A_CONDITION);
  if (language === 'go' || language === 'rust') return until(statement, from, CHAINS).slice(0, -1);
  return statement.slice(from, from + 1);
}

/** `if condition then this else that`, in any spelling. */
function leading(position: Position, at: number, { language, lines }: Code): Branch {
  const { statement, block, index } = position;
  const head = statement[at];
  const condition = conditionAt(statement, at + 1, language);
  let from = at + 1 + condition.length;
  if (/^(:|then)$/.test(statement[from]?.text ?? '')) from += 1;
  const below = head && INDENTS.has(language) ? indentedUnder(position, head, lines) : [];
  // In a language of braces, one statement needs none.
  if (from >= statement.length && below.length === 0) below.push(block[index + 1] ?? []);
  const lead = until(statement, from, AFTER_A_BRANCH);
  const met = statementsOf(lead);
  // An `else` belongs to the statement above it.
  let rest = statement[from + lead.length]?.text === 'else' ? statement.slice(from + lead.length) : undefined;
  for (const each of below) {
    if (rest) break;
    const own = until(each, 0, ELSE);
    met.push(own);
    if (own.length < each.length) rest = each.slice(own.length);
  }
  rest ??= block[index + below.length + 1] ?? [];
  const restAt = rest.findIndex((node) => !BEFORE_A_STATEMENT.has(node.text));
  return {
    condition,
    met,
    unmet: statementsOf(until(rest, Math.max(restAt, 0), AFTER_A_BRANCH)),
    isExpression: /^(=|return)$/.test(statement[at - 1]?.text ?? ''),
  };
}

/** `this if condition else that`, and Ruby's `return this if condition`. */
function trailing({ statement }: Position, at: number): Branch {
  const condition = until(statement, at + 1, AROUND_A_VALUE);
  const isExpression = statement[at + 1 + condition.length]?.text === 'else';
  if (!isExpression) return { condition, met: [since(statement, at, IFS)], unmet: [], isExpression };
  const unmet = until(statement, at + condition.length + 2, AROUND_A_VALUE);
  return { condition, met: [since(statement, at, AROUND_A_VALUE)], unmet: [unmet], isExpression };
}

function ternary({ statement }: Position, at: number): Branch | undefined {
  const met = until(statement, at + 1, AROUND_A_VALUE);
  if (met.length === 0 || statement[at + 1 + met.length]?.text !== ':') return undefined;
  const unmet = until(statement, at + met.length + 2, AROUND_A_VALUE);
  return { condition: since(statement, at, AROUND_A_VALUE), met: [met], unmet: [unmet], isExpression: true };
}

export function branchesIn(code: Code): Branch[] {
  const mayTrail = INDENTS.has(code.language);
  const branches: Branch[] = [];
  for (const position of code.positions) {
    position.statement.forEach(({ text }, at) => {
      if (text === '?') {
        const branch = ternary(position, at);
        if (branch) branches.push(branch);
      } else if (IFS.has(text)) {
        const trails = mayTrail && at > 0 && !BEFORE_A_STATEMENT.has(position.statement[at - 1]?.text ?? '');
        const branch = trails ? trailing(position, at) : leading(position, at, code);
        branches.push(text === 'unless' ? { ...branch, met: branch.unmet, unmet: branch.met } : branch);
      }
    });
  }
  return branches;
}
