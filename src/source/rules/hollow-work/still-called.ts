import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf, wholeFile } from '../../change.ts';
import { headOf } from '../../code.ts';
import type { Codebase } from '../../codebase.ts';
import { isCopiedCode } from '../../hollow/copied-code.ts';
import { mayProvide, topLevelNamesIn } from '../../hollow/names.ts';
import type { Match } from '../../syntax/syntax.ts';
import type { Rule } from '../rule.ts';

const OWN_OBJECT = /^(self|cls|\$?this)$/;
/** For example `use super::*`, `import static a.B.*`, `using static A` or Go's `import . "a"`. */
const IMPORTS_ALL_NAMES = /^\s*(import [\w. ]+\.\*|use [^;]*\*|(global )?using static\b|(import )?\. ")/m;
const BEFORE = { 'a.py': 'def main():\n    report()\n\ndef report():\n    print(1)\n' };

export const stillCalled: Rule = {
  id: 'still-called',
  group: 'hollow-work',
  level: 'review',
  message: 'lost a function that it still calls',
  advice: 'Put the function back, import it, or remove the call.',
  examples: {
    flags: { before: BEFORE, after: { 'a.py': 'def main():\n    report()\n' } },
    allows: { before: BEFORE, after: { 'a.py': 'from b import report\n\ndef main():\n    report()\n' } },
  },
  find({ source, codebase }) {
    const filesAfter = new Map(source.last.map((file) => [file.path, file]));
    return source.first().flatMap((before) => {
      const after = filesAfter.get(before.path);
      return after ? lostButCalled(before, after, codebase) : [];
    });
  },
};

function definedNamesIn({ syntax }: CodeFile): Set<string> {
  return new Set([...syntax.find('definition'), ...syntax.find('type')].map(({ name }) => name.text));
}

function lostButCalled(before: CodeFile, after: CodeFile, codebase: Codebase): RuleMatch[] {
  // A syntax error may hide the definition from the parser.
  if (after.syntax.errors.length > 0) return [];
  const lostNames = definedNamesIn(before);
  for (const name of definedNamesIn(after)) lostNames.delete(name);
  if (lostNames.size === 0) return [];

  // Without a list of the language's own functions, the call may be to one of those.
  const onlyWarns = !after.signs.builtInNames || isCopiedCode(after.path);
  const matches: RuleMatch[] = [];
  for (const call of after.syntax.find('call')) {
    const name = call.name.text;
    if (!lostNames.has(name)) continue;
    if (call.receiver && !OWN_OBJECT.test(call.receiver.text)) continue;
    lostNames.delete(name);
    if (mayStillResolve(call, before, after, codebase)) continue;
    matches.push({ name, place: wholeFile(after.path), related: placeOf(after, call.node), onlyWarns });
  }
  return matches;
}

function mayStillResolve(call: Match<'call'>, before: CodeFile, after: CodeFile, codebase: Codebase): boolean {
  const { syntax, signs } = after;
  const name = call.name.text;
  if (mayProvide(after, name)) return true;
  if (!call.receiver && signs.builtInNames?.test(name)) return true;

  // In a module, a plain name is defined in the file or imported into it. Other files and base types cannot help.
  const isInModule = signs.isModule?.test(syntax.text) === true;
  if (isInModule && !call.receiver) return !topLevelNamesIn(before).includes(name);

  if (IMPORTS_ALL_NAMES.test(syntax.text)) return true;
  const types = call.node.ancestors().flatMap((node) => syntax.as('type', node) ?? []);
  if (types.some(({ bases }) => bases)) return true;
  // A generator may write another part of a partial type.
  if (types.some((type) => /\bpartial\b/.test(headOf(syntax, type)))) return true;
  const otherPaths = codebase.mentioning(name).filter((path) => path !== after.path);
  return otherPaths.some((path) => {
    const other = codebase.read(path);
    return !other || mayProvide(other, name);
  });
}
