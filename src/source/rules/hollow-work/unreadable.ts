// A change that hides code from the other rules, by making a file too long or too broken to parse.
import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf, type TextChange, wholeFile } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import { hasDoubled, isTooLongAlone, newSyntaxErrorsIn, unparsedIn } from '../../skipped-files.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';
import { cutOffFilesIn } from './cut-off.ts';

const DECIDING_KEYWORD = /^(if|return|case|switch|match|throw|raise)$/;
const LONGEST_TOKEN = 20;
const BEFORE = { 'a.py': 'x = 0\n' };

export const unreadable: Rule = {
  id: 'unreadable',
  group: 'hollow-work',
  level: 'review',
  message: 'has new lines that could not be read as code',
  advice: 'Read them yourself: no rule has seen them.',
  examples: {
    flags: { before: BEFORE, after: { 'a.py': `x = ${'['.repeat(700)}${']'.repeat(700)}\n` } },
    allows: { before: BEFORE, after: { 'a.py': 'x = 1 ?? 2\n' } },
  },
  find(change) {
    // A new file that is too long by itself is most likely data. One that only did not fit may be any code.
    const mayBeData = (text: TextChange): boolean => text.before === undefined && isTooLongAlone(text, change);
    const tooLong = unparsedIn(change)
      .filter(({ before = '', after = '' }) => hasDoubled(before.length, after.length))
      .map((text) => ({ place: wholeFile(text.path), onlyWarns: mayBeData(text) }));
    const cutOffPaths = new Set(cutOffFilesIn(change).map(({ place }) => place.path));
    const files = change.source.last.filter(({ path }) => !cutOffPaths.has(path));
    return [...tooLong, ...files.flatMap((file) => hiddenCodeIn(file, change))];
  },
};

/** A grammar that trips on a few tokens of newer syntax has still read the rest, so not every error counts. */
function hiddenCodeIn(file: CodeFile, change: ChangedCode): RuleMatch[] {
  if (file.signs.hasMacros) return [];
  const errors = newSyntaxErrorsIn(file, change);
  if (errors.length === 0) return [];
  const before = change.source.first().find(({ path }) => path === file.path);
  const parsedBefore = before?.syntax.errors.length === 0;
  if (!parsedBefore) return [];

  const isAdded = change.source.addedIn(file);
  const hidesCode = ({ children, text }: Node): boolean => {
    // The parser makes one error, without children, of all that is nested too deeply.
    if (children.length === 0) return text.length > LONGEST_TOKEN;
    return children.some((child) => DECIDING_KEYWORD.test(child.text) && isAdded(child));
  };
  const error = errors.find(hidesCode);
  return error ? [{ place: placeOf(file, error) }] : [];
}
