import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf, wholeFile } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import { isCopiedCode } from '../../hollow/copied-code.ts';
import { type Importer, importerOf, possibleImportersOf } from '../../hollow/importers.ts';
import { mayProvide, topLevelNamesIn } from '../../hollow/names.ts';
import type { Rule } from '../rule.ts';

const EXAMPLES_FOLDER = /(^|\/)_?(examples?|samples?|bench\w*|docs?)\//;
const BEFORE = { 'a.py': 'def half(n):\n    return n / 2\n', 'cli.py': 'from a import half\n' };

export const stillImported: Rule = {
  id: 'still-imported',
  group: 'hollow-work',
  level: 'review',
  message: 'lost a definition that another file still imports',
  advice: 'Put it back, or change the file that imports it.',
  examples: {
    flags: { before: BEFORE, after: { 'a.py': 'LIMIT = 2\n' } },
    allows: { before: BEFORE, after: { 'a.py': 'LIMIT = 2\n', 'cli.py': 'from a import LIMIT\n' } },
  },
  find: (change) => change.source.first().flatMap((before) => lostButImported(before, change)),
};

function lostButImported(before: CodeFile, change: ChangedCode): RuleMatch[] {
  const { source, codebase } = change;
  const after = source.last.find(({ path }) => path === before.path);
  const existsButIsUnparsed = !after && codebase.textOf(before.path) !== '';
  if (existsButIsUnparsed) return [];
  const lostNames = namesLost(before, after);
  if (lostNames.length === 0) return [];

  // A macro can define any name, and the parser takes many macros for errors.
  const hasSyntaxErrors = [before, after].some((file) => file?.syntax.errors.length);
  const isDoubtfulFile = hasSyntaxErrors || isCopiedCode(before.path);
  const paths = possibleImportersOf(before, codebase);
  const matches: RuleMatch[] = [];
  for (const name of lostNames) {
    const importer = importerOf(name, before, paths, codebase);
    if (!importer) continue;
    // A name that moved may be passed on in a way that is not seen here.
    const hasMoved = source.last.some((file) => file !== after && topLevelNamesIn(file).includes(name));
    const onlyWarns = isDoubtfulFile || hasMoved || isDoubtfulImporter(importer, change);
    matches.push({ name, place: wholeFile(before.path), related: placeOf(importer.file, importer.node), onlyWarns });
  }
  return matches;
}

function namesLost(before: CodeFile, after: CodeFile | undefined): string[] {
  const oldNames = [...new Set(topLevelNamesIn(before))];
  if (!after) return oldNames;
  const keptNames = new Set(topLevelNamesIn(after));
  return oldNames.filter((name) => !keptNames.has(name) && !mayProvide(after, name));
}

/** A test has just passed, examples are often left behind, and an import that the change wrote is probably meant. */
function isDoubtfulImporter({ file, node }: Importer, { source, codebase }: ChangedCode): boolean {
  if (codebase.files.isTest(file.path) || EXAMPLES_FOLDER.test(file.path)) return true;
  const changed = source.last.find(({ path }) => path === file.path);
  return changed !== undefined && source.addedIn(changed)(node);
}
