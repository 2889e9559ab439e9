// Looks further than `asserts` before a test is called hollow: at macros, callbacks and helpers of any name.
// Example: `test('halves', gives, () => half(4), 2)` asserts, if `gives` does.
import type { CodeFile } from '../change.ts';
import { assignmentsTo, wordsOf } from '../code.ts';
import type { Codebase } from '../codebase.ts';
import type { Node } from '../syntax/node.ts';
import { directAssertions, isResultKept, ownHelpersNamed, PREPARING_NAME } from './assertions.ts';
import type { ParsedTest } from './parsed-test.ts';

/** A part of a file: a test's body, or the code that a name stands for. */
interface CodePiece {
  file: CodeFile;
  node: Node;
}

/** Test helpers that ship with the source, such as `src/testing.py` or `pkg/testutil/files.go`. */
const HELPER_PATH = /(^|[/_.-])(testing|test_?(util|help|kit|support)\w*|assert\w*)[/_.-]/i;
const SET_UP_NAME = /^(set ?up|init|start|tear ?down|clean ?up|reset)\b/;
/** The grammars do not parse the body of a macro, so its text is searched. */
const ASSERTS_IN_MACRO = /assert|panic!|\b(EXPECT|REQUIRE|CHECK|FAIL)|\b(abort|exit)\(/i;
const MACRO_DEFINITION = /^(macro_definition|preproc_function_def)$/;
/** Testing Library's queries, such as `findByText`, throw when they find nothing. */
const THROWING_QUERY = /^(find|get)(All)?By(Text|Role|LabelText|TestId|PlaceholderText|AltText|Title|DisplayValue)$/;
const MAX_PIECES = 50;

export function assertsIndirectly(test: ParsedTest, codebase: Codebase): boolean {
  const { file, match } = test;
  const calls = file.syntax.find('call', match.node);
  if (calls.some(({ name }) => THROWING_QUERY.test(name.text))) return true;
  const macro = macroOf(test);
  const macroPieces = macro ? piecesNamed(macro, file, codebase) : [];
  // A macro from a library cannot be read, and asserting is what such macros are for.
  if (macro && macroPieces.length === 0) return true;

  const queue = [...macroPieces, ...piecesUsedBy({ file, node: match.body ?? match.node }, codebase)];
  const seen = new Set([match.node]);
  for (const piece of queue) {
    if (seen.has(piece.node)) continue;
    if (seen.size > MAX_PIECES) return false;
    seen.add(piece.node);
    if (holdsAssertion(piece)) return true;
    queue.push(...piecesUsedBy(piece, codebase));
  }
  return false;
}

/** The name of the function that follows the title, in `test(title, macro, ...arguments)`. */
function macroOf({ file: { syntax }, match }: ParsedTest): string | undefined {
  const call = syntax.as('call', match.node);
  const second = call && syntax.argumentsOf(call)[1];
  if (!second) return undefined;
  const name = syntax.as('member', second)?.name ?? syntax.as('call', second)?.name ?? second;
  if (!syntax.is('identifier', name)) return undefined;
  // Options stand in the same place.
  return /\b(options?|opts|config|timeout)\b/.test(wordsOf(name.text)) ? undefined : name.text;
}

function holdsAssertion({ file, node }: CodePiece): boolean {
  if (MACRO_DEFINITION.test(node.type)) return ASSERTS_IN_MACRO.test(node.text);
  // A raise alone does not count here: a helper that loads a fixture may raise too.
  return directAssertions(file, node).some((each) => file.syntax.is('assertion', each));
}

/** The helpers that a piece of code calls or passes on, without those that only set a test up. */
function piecesUsedBy({ file, node }: CodePiece, codebase: Codebase): CodePiece[] {
  const { syntax } = file;
  const locals = new Set(syntax.find('assignment', node).map(({ target }) => target.text));
  const pieces: CodePiece[] = [];
  for (const call of syntax.find('call', node)) {
    const words = wordsOf(call.name.text);
    if (SET_UP_NAME.test(words)) continue;
    // A factory outside a function makes a helper, as in `const check = makeChecker()`.
    const isFactory = syntax.unwrap(node) === call.node;
    if (PREPARING_NAME.test(words) && isResultKept(file, call) && !isFactory) continue;
    pieces.push(...piecesNamed(call.name.text, file, codebase));
    const passedOn = syntax.argumentsOf(call).filter((each) => syntax.is('identifier', each) && !locals.has(each.text));
    for (const { text } of passedOn) pieces.push(...ownFunctionsNamed(text, file, codebase));
  }
  return pieces;
}

function ownFunctionsNamed(name: string, file: CodeFile, codebase: Codebase): CodePiece[] {
  return ownHelpersNamed(name, file, codebase).map(({ match }) => ({ file, node: match.body ?? match.node }));
}

function piecesNamed(writtenName: string, file: CodeFile, codebase: Codebase): CodePiece[] {
  const own = ownFunctionsNamed(writtenName, file, codebase);
  if (own.length > 0) return own;
  const variables = assignmentsTo(file.syntax, writtenName).filter(({ node }) => !file.syntax.around('test', node));
  const isImport = ({ value }: { value: Node }): boolean => file.syntax.find('import', value).length > 0;
  if (variables.length > 0 && !variables.some(isImport)) return variables.map(({ value }) => ({ file, node: value }));

  const renamed = file.syntax.find('importedName').find(({ alias }) => alias?.text === writtenName);
  const name = (renamed?.name.text ?? writtenName).replace(/!$/, '');
  const isHelperFile = (path: string): boolean => codebase.files.isTest(path) || HELPER_PATH.test(path);
  // A name that the source defines is the code under test, whatever another test file calls so.
  if (codebase.definitionsOf(name, file, (path) => !isHelperFile(path)).length > 0) return [];
  const functions = codebase.definitionsOf(name, file, isHelperFile);
  return [
    ...functions.map((each) => ({ file: each.file, node: each.match.body ?? each.match.node })),
    ...macrosNamed(name, file, codebase),
  ];
}

/** Macros of Rust and C. */
function macrosNamed(name: string, near: CodeFile, codebase: Codebase): CodePiece[] {
  const headings = [`macro_rules! ${name}`, `#define ${name}(`];
  const pieces: CodePiece[] = [];
  for (const path of codebase.mentioning(name)) {
    if (!headings.some((heading) => codebase.textOf(path).includes(heading))) continue;
    const file = codebase.read(path);
    if (file?.signs !== near.signs) continue;
    const macros = file.syntax.root.descendants().filter(({ type }) => MACRO_DEFINITION.test(type));
    for (const node of macros.filter(({ named }) => named[0]?.text === name)) pieces.push({ file, node });
  }
  return pieces;
}
