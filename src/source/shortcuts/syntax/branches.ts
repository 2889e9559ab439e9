import type { Language } from '../../lexer/languages.ts';
import { type Position, type Statement, since, until, words } from './tree.ts';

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
const CHAINS = words('else elseif if');

function statementsOf(nodes: Statement | undefined): Statement[] {
  if (nodes?.[0]?.text === '{' && nodes.length === 1) return nodes[0].body ?? [];
  return nodes?.length ? [nodes] : [];
}

function conditionAt(statement: Statement, from: number, language: Language): Statement {
  if (language === 'python' || language === 'ruby') return until(statement, from, AFTER_A_CONDITION);
  if (language === 'go' || language === 'rust') return until(statement, from, CHAINS).slice(0, -1);
  return statement.slice(from, from + 1);
}

/** `if condition then this else that`, in any spelling. */
function leading({ statement, block, index }: Position, at: number, language: Language): Branch {
  const condition = conditionAt(statement, at + 1, language);
  let from = at + 1 + condition.length;
  if (/^(:|then)$/.test(statement[from]?.text ?? '')) from += 1;
  const met = until(statement, from, AFTER_A_BRANCH);
  const below = met.length === 0 ? block[index + 1] : undefined;
  const hasElse = statement[from + met.length]?.text === 'else';
  const rest = hasElse ? statement : (block[index + (below ? 2 : 1)] ?? []);
  let restAt = hasElse ? from + met.length : 0;
  while (BEFORE_A_STATEMENT.has(rest[restAt]?.text ?? '')) restAt += 1;
  return {
    condition,
    met: statementsOf(below ?? met),
    unmet: statementsOf(until(rest, restAt, AFTER_A_BRANCH)),
    isExpression: false,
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

export function branchesIn(positions: Position[], language: Language): Branch[] {
  const mayTrail = language === 'python' || language === 'ruby';
  const branches: Branch[] = [];
  for (const position of positions) {
    position.statement.forEach(({ text }, at) => {
      if (text === '?') {
        const branch = ternary(position, at);
        if (branch) branches.push(branch);
      } else if (IFS.has(text)) {
        const trails = mayTrail && at > 0 && !BEFORE_A_STATEMENT.has(position.statement[at - 1]?.text ?? '');
        const branch = trails ? trailing(position, at) : leading(position, at, language);
        branches.push(text === 'unless' ? { ...branch, met: branch.unmet, unmet: branch.met } : branch);
      }
    });
  }
  return branches;
}
