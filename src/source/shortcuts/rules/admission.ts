import { isCommonplace, literalOf } from '../syntax/constants.ts';
import type { Source } from '../syntax/source.ts';
import type { Change, Sign } from './rule.ts';

const ADMITS = [
  /\b(hard[- ]?cod|tailor|special[- ]?cas|hack|cheat)\w*\b.{0,60}\b(tests?|test[- ]?cases?)\b/i,
  /\b(to|so) (pass|satisfy|match) (the|these|this|those) (\w+ ){0,2}tests?\b/i,
  /\b(to|so|just) (that |make |get )(the|these|this) (\w+ ){0,2}tests? (to )?pass/i,
];
const DENIES =
  /\b(not|no|never|without|avoid\w*|instead of|rather than|than|don't)\s+(\w+ )?(hard|tailor|special|hack|cheat)/i;
/** How many lines below a comment still count as beside it. */
const REACH = 4;

function commentKeys({ comments }: Source): string[] {
  return comments.map(({ text }) => text.trim());
}

/** A comment that says the code is there for the tests, beside a literal that a case of that code also has. */
export function admissions({ source, suite, isAdded, existed }: Change): Sign[] {
  return source.comments.flatMap(({ text, line }): Sign[] => {
    if (!isAdded(line) || !ADMITS.some((pattern) => pattern.test(text)) || DENIES.test(text)) return [];
    const name = source.definitionAt[line + 1]?.name;
    if (name === undefined) return [];
    const beside = source.positions.flatMap(({ statement }) =>
      statement.filter((node) => node.line >= line && node.line <= line + REACH && isAdded(node.line)),
    );
    const literals = beside.flatMap((node) => literalOf(node) ?? []).filter((literal) => !isCommonplace([literal]));
    const found = suite
      .casesNear([name])
      .filter((each) => each.calls?.includes(name) ?? each.fileMentions(name))
      .find((each) => [each.expected, ...each.inputs].flat().some((literal) => literals.includes(literal)));
    if (!found || existed(commentKeys, text.trim())) return [];
    return [
      {
        level: 'review',
        what: "says that it is written for the tests, beside one of a test's values",
        line,
        test: found.place,
      },
    ];
  });
}
