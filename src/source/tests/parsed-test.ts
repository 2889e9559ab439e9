import type { TestName } from '../../model/reading.ts';
import type { CodeFile } from '../change.ts';
import { groupsAround, headOf } from '../code.ts';
import { literalOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match } from '../syntax/syntax.ts';

export interface ParsedTest {
  file: CodeFile;
  match: Match<'test'>;
  name: string;
  /** The classes or groups around it, the outermost first. */
  suites: string[];
}

export function testsIn(file: CodeFile): ParsedTest[] {
  // A function named `test` inside another function is a local helper, which no runner collects.
  const isLocalFunction = (node: Node): boolean => {
    const outer = file.syntax.is('definition', node) ? file.syntax.around('definition', node) : undefined;
    return outer !== undefined && !file.syntax.around('type', node);
  };
  const matches = file.syntax.find('test').filter(({ node }) => !isLocalFunction(node));
  return matches.map((match) => {
    const suites = groupsAround(file.syntax, match.node).map(({ name }) => titleOf(file, name));
    return { file, match, name: titleOf(file, match.name), suites };
  });
}

function titleOf({ syntax }: CodeFile, name: Node): string {
  return literalOf(syntax, name) ?? name.text.replace(/^(["'`])(.*)\1$/s, '$2');
}

export function nameOf({ file, name, suites }: ParsedTest): TestName {
  return { path: file.path, name, suites };
}

/** Whether the test is skipped on every machine. A skip that has a condition does not count. */
export function isSkipped({ file: { syntax, signs }, match }: ParsedTest): boolean {
  const heads = [...groupsAround(syntax, match.node), match].map((each) => headOf(syntax, each));
  if (heads.some((head) => signs.skippedHead?.test(head))) return true;
  return syntax.statementsOf(match.body).some(({ text }) => signs.skips?.test(text));
}
