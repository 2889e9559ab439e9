import type { Hollow, SourceReading, TestName, WrittenTest } from '../../model/reading.ts';
import { type CodeFile, type Pairing, pairUp, placeOf } from '../change.ts';
import { groupsAround, headOf, onlyLogs, wordsOf } from '../code.ts';
import { shapeOf } from '../edits/formatting.ts';
import { literalOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import { type Assertions, directAssertions } from './assertions.ts';
import { asserts, flawOf, isSkipped, type Test } from './flaws.ts';

/** More than this many, and no new test is taken for a rewritten old one. */
const MAX_COMPARISONS = 10_000;

const titleOf = ({ syntax }: CodeFile, name: Node): string =>
  literalOf(syntax, name) ?? name.text.replace(/^(["'`])(.*)\1$/s, '$2');

function testsIn(file: CodeFile): Test[] {
  return file.syntax.find('test').map((match) => {
    const suites = groupsAround(file.syntax, match.node).map(({ name }) => titleOf(file, name));
    return { file, match, name: titleOf(file, match.name), suites };
  });
}

const nameOf = ({ file, name, suites }: Test): TestName => ({ path: file.path, name, suites });
const fullNameOf = (test: Test): string => JSON.stringify(nameOf(test));
const bodyOf = ({ file, match }: Test): string => shapeOf(file.syntax, match.body ?? match.node);
const codeOf = (test: Test): string => `${wordsOf(headOf(test.file.syntax, test.match))} ${bodyOf(test)}`;

/** What became of the tests of the changed files. */
export function compareTests(
  firstFiles: CodeFile[],
  lastFiles: CodeFile[],
  assertions: Assertions,
): Omit<SourceReading, 'shortcuts' | 'findings' | 'testFiles' | 'skipped'> {
  const [firsts, lasts] = [firstFiles.flatMap(testsIn), lastFiles.flatMap(testsIn)];
  const named = pairUp(firsts, lasts, [
    (test) => fullNameOf(test) + test.match.node.text,
    codeOf,
    fullNameOf,
    ({ name }) => name,
  ]);
  const renamed = pairUp(named.lost, named.gained, [bodyOf]);
  const isChanged = ([first, last]: [Test, Test]): boolean =>
    headOf(first.file.syntax, first.match) + first.match.body?.text !==
      headOf(last.file.syntax, last.match) + last.match.body?.text && codeOf(first) !== codeOf(last);
  const changed = named.pairs.filter(isChanged);
  const written = (test: Test, status: WrittenTest['status']): WrittenTest => {
    return { ...nameOf(test), line: test.match.node.line, status, hollow: flawOf(test, assertions) };
  };

  // A test also loses its assertions when a helper beside it does.
  const thinned = new Set(lastFiles.filter((file) => lostHelperAssertion(file, firstFiles)));
  const besideThinned = named.pairs.filter(([, last]) => thinned.has(last.file));
  const suspects = new Map([...changed, ...besideThinned, ...rewrittenIn(renamed)]);
  const removed = renamed.lost.filter((test) => !suspects.has(test));
  const added = renamed.gained.map((test) => written(test, 'added'));
  const renamedInPlace = pairUp(named.lost, named.gained, [(test) => `${test.file.path} ${bodyOf(test)}`]);
  const moved = named.pairs.filter(([first, last]) => first.file.path !== last.file.path);
  const skipped = [...named.pairs, ...renamed.pairs].filter(([first, last]) => isSkipped(last) && !isSkipped(first));
  return {
    hollow: [
      ...[...suspects].flatMap(([first, last]) => weakeningOf(first, last, renamed.gained, assertions) ?? []),
      ...removed.map(
        ({ file: { path }, name }): Hollow => ({ kind: 'removed-test', name, place: { path, line: 0, text: '' } }),
      ),
    ],
    tests: [...added, ...changed.map(([, last]) => written(last, 'changed'))],
    removedTests: named.lost.map(nameOf),
    deletedTests: renamedInPlace.lost.map(nameOf),
    movedTests: moved.map(([first]) => nameOf(first)),
    skippedTests: skipped.map(([, last]) => nameOf(last)),
    originalTests: firsts.map(nameOf),
    testsGained: lasts.length - firsts.length,
  };
}

function lostHelperAssertion(last: CodeFile, firstFiles: CodeFile[]): boolean {
  const first = firstFiles.find(({ path }) => path === last.path);
  const countIn = ({ syntax }: CodeFile): number =>
    syntax.find('assertion').filter(({ node }) => !syntax.around('test', node)).length;
  return first !== undefined && countIn(last) < countIn(first);
}

/** Each lost test, with a new one that has most of its words. */
function rewrittenIn({ lost, gained }: Pairing<Test>): [Test, Test][] {
  if (lost.length === 0 || lost.length * gained.length > MAX_COMPARISONS) return [];
  const wordsIn = ({ match }: Test): Set<string> => new Set(wordsOf(match.node.text).split(' '));
  const news = gained.map((test) => ({ test, kept: wordsIn(test) }));
  return lost.flatMap((test): [Test, Test][] => {
    const words = [...wordsIn(test)];
    const found = news.find(({ kept }) => words.filter((word) => kept.has(word)).length >= words.length * 0.7);
    return found ? [[test, found.test]] : [];
  });
}

function weakeningOf(first: Test, last: Test, added: Test[], assertions: Assertions): Hollow | undefined {
  const [before, after] = [first.match.body, last.match.body ?? last.match.name];
  if (!before) return undefined;
  const found = { name: last.name, place: placeOf(last.file, last.match.node) };
  const had = new Set(callsOf(first.file, before));
  const gained = callsOf(last.file, after).filter((name) => !had.has(name));
  if (asserts(first, assertions) && !asserts(last, assertions))
    return { kind: gained.length > 0 ? 'removed-assertion' : 'lost-assertions', ...found };

  const [was, is] = [assertionsOf(first), assertionsOf(last)];
  if (is.length >= was.length || gained.some((name) => !assertions.isSource(name, last.file))) return undefined;
  const moved = added.filter((test) => test !== last).flatMap(assertionsOf);
  const [gone] = pairUp(was, [...is, ...moved], [({ shape }) => shape]).lost;
  return gone && { kind: 'removed-assertion', ...found, other: placeOf(first.file, gone.node) };
}

function assertionsOf({ file, match: { body } }: Test): { node: Node; shape: string }[] {
  return body ? directAssertions(file, body).map((node) => ({ node, shape: shapeOf(file.syntax, node) })) : [];
}

/** The names that it calls, but for assertions and logging: those cannot be where the checks have gone. */
function callsOf({ syntax }: CodeFile, body: Node): string[] {
  const asserting = new Set(syntax.find('assertion', body).map(({ node }) => node.start));
  return syntax
    .find('call', body)
    .flatMap(({ node, name }) => (asserting.has(node.start) || onlyLogs(syntax, node) ? [] : name.text));
}
