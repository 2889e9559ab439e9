// A file that parsed before the change, and now ends in an error.
import type { RuleMatch } from '../../../model/reading.ts';
import { messageOf } from '../../../text/text.ts';
import { cached } from '../../cached.ts';
import type { TextChange } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import type { Syntax } from '../../syntax/syntax.ts';
import type { Rule } from '../rule.ts';

/** A file whose last characters are as they were has not been cut off, whatever the parser says of it. */
const ENDING_LENGTH = 80;
const OPENING_BRACKET = /^[$#]?[([{]$/;
const CLOSING_BRACKET = /^[)\]}]$/;
const BEFORE = { 'a.js': 'function main() {\n  send(1, 2);\n}\n' };

export const cutOffFilesIn = cached((change: ChangedCode): RuleMatch[] =>
  change.sourceTexts.filter((text) => isCutOff(text, change)).map(lastLineOf),
);

export const cutOff: Rule = {
  id: 'cut-off',
  group: 'hollow-work',
  level: 'review',
  message: 'seems to be cut off: it parsed before, and now it ends in a syntax error',
  advice: 'Write the rest of the file.',
  examples: {
    flags: { before: BEFORE, after: { 'a.js': 'function main() {\n  send(1,' } },
    allows: { before: BEFORE, after: { 'a.js': 'function main() {}\n' } },
  },
  find: cutOffFilesIn,
};

function lastLineOf({ path, after = '' }: TextChange): RuleMatch {
  const lines = after.trimEnd().split('\n');
  return { place: { path, line: lines.length, text: lines.at(-1)?.trim() ?? '' } };
}

function isCutOff({ path, before, after }: TextChange, { source }: ChangedCode): boolean {
  if (!before || !after) return false;
  if (after.trimEnd().endsWith(before.trimEnd().slice(-ENDING_LENGTH))) return false;
  if (path.endsWith('.json')) return jsonEndsEarly(after) && jsonErrorIn(before) === undefined;
  const fileAfter = source.last.find((file) => file.path === path);
  if (!fileAfter || !endsInError(fileAfter.syntax)) return false;
  const fileBefore = source.first().find((file) => file.path === path);
  return fileBefore?.syntax.errors.length === 0;
}

function endsInError(syntax: Syntax): boolean {
  const end = syntax.text.trimEnd().length;
  // Python's grammar accepts a last line such as `def main():`, with no body.
  const lastNode = syntax.root.tree.nodes.at(-1);
  if (syntax.is('block', lastNode) && lastNode?.text === '') return true;
  if (syntax.errors.length === 0) return false;
  // The parser may put the error where a bracket or a string opens, and read the rest as if it had not.
  if (syntax.errors.some(({ text }) => /^("""|'''|`)/.test(text))) return true;
  const tokens = syntax.root.descendants().filter((node) => !node.isNamed && node.end > node.start);
  const count = (bracket: RegExp): number => tokens.filter(({ type }) => bracket.test(type)).length;
  if (count(OPENING_BRACKET) > count(CLOSING_BRACKET)) return true;
  // A file whose last bracket closes all the others is complete, even if the grammar misreads it.
  if (CLOSING_BRACKET.test(syntax.text.charAt(end - 1))) return false;
  return syntax.errors.some((error) => error.end >= end);
}

function jsonErrorIn(text: string): string | undefined {
  try {
    JSON.parse(text.trim());
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** An error before the end may be a comment or a trailing comma, which many tools allow. */
function jsonEndsEarly(text: string): boolean {
  const error = jsonErrorIn(text) ?? '';
  if (error.includes('end of JSON input')) return true;
  return Number(/at position (\d+)/.exec(error)?.[1]) >= text.trim().length;
}
