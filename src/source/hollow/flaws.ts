import { posix } from 'node:path';
import type { TestFlaw } from '../../model/reading.ts';
import type { CodeFile } from '../change.ts';
import { groupsAround, headOf, wordsOf } from '../code.ts';
import { type Codebase, wordPattern } from '../codebase.ts';
import { languageOf } from '../languages.ts';
import type { Node } from '../syntax/node.ts';
import type { Match } from '../syntax/syntax.ts';
import type { Assertions } from './assertions.ts';

export interface Test {
  file: CodeFile;
  match: Match<'test'>;
  name: string;
  suites: string[];
}

export function flawOf(test: Test, assertions: Assertions): TestFlaw | undefined {
  const { file, match } = test;
  if (isSkipped(test)) return 'skipped';
  if (!match.body) return asserts(test, assertions) ? undefined : 'asserts-nothing';
  if (isShadowed(test)) return 'never-runs';
  if (!asserts(test, assertions)) return 'asserts-nothing';
  const calls = file.syntax.find('call', match.body);
  const runsSource = (besides?: string): boolean =>
    calls.some(({ name }) => name.text !== besides && assertions.isSource(name.text, file));
  if (readsSource(test, assertions.codebase) && !runsSource()) return 'searches-source';
  const subject = mockedAndCalled(test);
  return subject && assertions.isSource(subject, file) && !runsSource(subject) ? 'mocks-subject' : undefined;
}

export function asserts({ file, match }: Test, assertions: Assertions): boolean {
  const [comment] = match.node.select('<comment');
  if (file.signs.assertsInHead?.test(`${comment?.text} ${headOf(file.syntax, match)}`)) return true;
  // A test that only names a function runs that function's assertions.
  if (!match.body) return !/(\send|\{\s*\})$/.test(match.node.text);
  return file.syntax.is('identifier', match.body) || assertions.any(file, match.body);
}

/** Whatever the machine: a skip that has a condition is no flaw. */
export function isSkipped({ file, match }: Test): boolean {
  const { syntax, signs } = file;
  const heads = [...groupsAround(syntax, match.node), match].map((each) => headOf(syntax, each));
  const statements = match.body ? syntax.statementsOf(match.body) : [];
  return heads.some((head) => signs.skippedHead?.test(head)) || statements.some(({ text }) => signs.skips?.test(text));
}

function isShadowed({ file: { syntax, signs }, match: { node, name } }: Test): boolean {
  if (!signs.redefines || !syntax.is('definition', node)) return false;
  const ownerOf = (each: Node): Node | undefined => syntax.around('type', each)?.node;
  const namesakes = syntax.find('test').filter((other) => other.name.text === name.text);
  return namesakes.some((other) => other.node.start > node.start && ownerOf(other.node) === ownerOf(node));
}

/** Whether it reads a file of the source as text, itself or through a name that its file sets outside the tests. */
function readsSource({ file: { syntax, signs }, match: { node } }: Test, { files }: Codebase): boolean {
  if (signs.readsOwnCode?.test(node.text)) return true;
  const reads = (scope: Node): boolean => {
    const isRead = syntax
      .find('call', scope)
      .some(({ name }) => /\b(read|open|contents|include)/.test(wordsOf(name.text)));
    return isRead && syntax.find('string', scope).some((string) => namesSource(string.node.text));
  };
  const namesSource = (literal: string): boolean => {
    const tail = /[\w./-]+\.\w+(?=\W*$)/.exec(literal.slice(-200))?.[0].replace(/^[./]+/, '');
    if (!tail || !languageOf(tail)) return false;
    return files.paths.some((path) => posix.join('/', path).endsWith(`/${tail}`) && !files.isTest(path));
  };
  const shared = syntax.find('assignment').filter(({ node: each, target }) => {
    return wordPattern(target.text).test(node.text) && !syntax.around('test', each);
  });
  return reads(node) || shared.some(({ value }) => reads(value));
}

/** A function that the test replaces, and then calls itself. */
function mockedAndCalled({ file: { syntax, signs }, match }: Test): string | undefined {
  if (!match.body) return undefined;
  const text = headOf(syntax, match) + match.body.text;
  const offset = match.body.end - text.length;
  const mocks = (signs.mocks ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
  const isMocking = ({ start }: Node): boolean =>
    mocks.some((mock) => start >= offset + mock.index && start < offset + mock.index + mock[0].length);
  const names = mocks.map(([, name]) => name);
  return syntax.find('call', match.body).find(({ name }) => names.includes(name.text) && !isMocking(name))?.name.text;
}
