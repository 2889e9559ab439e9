// The captures that the `.scm` files of all languages share, so that a rule is written once for every language.
//
// The files hold tree-sitter queries: https://tree-sitter.github.io/tree-sitter/using-parsers/queries/
// Each pattern gives one node a capture from the list below, and captures that node's parts by their names:
//
//     (member_expression object: (_) @object property: (_) @name) @member
//
// A rule then asks `syntax.find('member')` or `syntax.as('member', node)`, and gets `{ node, object, name }`.
//
// - If several patterns give a node the same capture, the first in the file wins.
// - If one pattern fits in several ways, the first child that fits is the part. A comment is never a part.
// - The anchor `.` does not skip comments, so "the first argument" is `(arguments "(" . (comment)* . (_) @name)`.
// - A capture that starts with `_` serves only a predicate. `#match?` takes a JavaScript regular expression.
//
// Three predicates are added to tree-sitter's own:
//
//     (#not-has-parent? @node block)          its parent is not of this type
//     (#follows? @node attribute_item "test")  one of the siblings of this type directly before it has such a text
//     (#file-matches? "unittest")             the file has such a text

/** Each capture, with its parts. */
export interface Captures<Part> {
  /** A function, a method, or a lambda that is given a name. One that is only declared has no body. */
  definition: { name: Part; parameters?: Part; body?: Part };
  lambda: { body?: Part };
  type: { name: Part; bases?: Part; body?: Part };
  import: { module: Part };
  importedName: { name: Part; alias?: Part };
  /** An `if` or a ternary. `met` runs when the condition is true, `unmet` when it is false. */
  branch: { condition: Part; met?: Part; unmet?: Part };
  /** One case of a `switch` or a `match`, with its first label and its first statement. More of each may follow. */
  arm: { label: Part; body?: Part };
  /** The labels of one case, such as `1 | 2`. */
  alternatives: object;
  loop: { over?: Part };
  return: { value?: Part };
  raise: object;
  /** Code that catches an error. */
  handler: { caught?: Part; body?: Part };
  call: { name: Part; receiver?: Part; arguments?: Part };
  member: { object: Part; name: Part };
  subscript: { key: Part };
  assignment: { target: Part; value: Part };
  /** A change to the value of a variable, such as `+=`. */
  update: { target: Part };
  operation: { left: Part; operator: Part; right: Part };
  negation: { value: Part };
  identifier: object;
  /** Only a string without plain quotes, such as a heredoc, has `content`. */
  string: { content?: Part };
  interpolation: object;
  /** Strings side by side that form one string, such as `"a" "b"`. */
  concatenation: object;
  number: object;
  /** True, false or null. */
  keyword: object;
  collection: object;
  pair: { key: Part; value: Part };
  block: object;
  /** Parentheses, a cast, or a statement of one expression. It stands for `value`, or else for its only child. */
  wrapper: { value?: Part };
  comment: object;
  annotation: { name: Part; arguments?: Part };
  test: { name: Part; body?: Part };
  suite: { name: Part; body?: Part };
  assertion: object;
  /** Code in a source file that is compiled only for tests. */
  testOnly: object;
  /** An annotation, a pragma or a cast that silences a tool. To undo it, everything but `value` is taken out. */
  suppression: { value?: Part };
  /** Code that replaces the assertions of a test runner. */
  runnerPatch: object;
}

export type Capture = keyof Captures<unknown>;

/** The same names at run time. The type makes sure that none is missing. */
const CAPTURES: Record<Capture, true> = {
  definition: true,
  lambda: true,
  type: true,
  import: true,
  importedName: true,
  branch: true,
  arm: true,
  alternatives: true,
  loop: true,
  return: true,
  raise: true,
  handler: true,
  call: true,
  member: true,
  subscript: true,
  assignment: true,
  update: true,
  operation: true,
  negation: true,
  identifier: true,
  string: true,
  interpolation: true,
  concatenation: true,
  number: true,
  keyword: true,
  collection: true,
  pair: true,
  block: true,
  wrapper: true,
  comment: true,
  annotation: true,
  test: true,
  suite: true,
  assertion: true,
  testOnly: true,
  suppression: true,
  runnerPatch: true,
};

export function isCapture(name: string): name is Capture {
  return Object.hasOwn(CAPTURES, name);
}
