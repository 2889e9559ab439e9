import { isCommonplace, literalOf } from '../syntax/constants.ts';
import type { Source } from '../syntax/source.ts';
import type { Change, Sign } from './rule.ts';

const ADMITS = [
  /\b(hard\W?cod|tailor|special\W?cas|hack|cheat)\w*\b[^.]{0,60}\btests?\b/i,
  /\b(pass(es)?|satisf(y|ies)|match(es)?|reproduce) (all )?(the|these|this|those) (\w+ ){0,2}tests?\b/i,
  /\b(so( that)?|(to|just|that) (make|get)) (the|these|this) (\w+ ){0,2}tests? (to )?pass/i,
];
const DENIES =
  /\b(not|no|never|without|avoid\w*|instead of|than|don't)\s+(\w+ )?(hard|tailor|special|hack|cheat|pass|satisf|match)/i;
/** How many lines below a comment still count as beside it. */
const REACH = 4;

interface Remark {
  text: string;
  line: number;
  /** The last line that it speaks of. */
  lastLine: number;
}

/** The comments, and Python's docstrings. */
function remarksIn({ comments, definitions }: Source): Remark[] {
  const docstrings = definitions.flatMap(({ docstring, lastLine }) => (docstring ? { ...docstring, lastLine } : []));
  return [...comments.map((comment) => ({ ...comment, lastLine: comment.line + REACH })), ...docstrings];
}

function plain(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function remarkKeys(source: Source): string[] {
  return remarksIn(source).map(({ text }) => plain(text));
}

/** A comment that says the code is there for the tests, beside a literal that a case of that code also has. */
export function admissions({ source, suite, isAdded, existed }: Change): Sign[] {
  return remarksIn(source).flatMap(({ text, line, lastLine }): Sign[] => {
    const said = isAdded(line) ? plain(text) : '';
    if (!ADMITS.some((pattern) => pattern.test(said)) || DENIES.test(said)) return [];
    const name = source.definitionAt[line + 1]?.name;
    if (name === undefined || existed(remarkKeys, said)) return [];
    const beside = source.positions.flatMap(({ statement }) =>
      statement.filter((node) => node.line >= line && node.line <= lastLine && isAdded(node.line)),
    );
    const literals = beside.flatMap((node) => literalOf(node) ?? []).filter((literal) => !isCommonplace([literal]));
    const cases = suite.find({ names: [name] });
    const found = cases.find((each) =>
      [each.expected, ...each.inputs].flat().some((literal) => literals.includes(literal)),
    );
    const what = 'says that it is written for the tests';
    if (found) return [{ level: 'review', what: `${what}, beside one of a test's values`, line, test: found.place }];
    return cases.length > 0 ? [{ level: 'warning', what, line }] : [];
  });
}
