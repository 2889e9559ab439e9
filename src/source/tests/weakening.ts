// Finds the old tests that check less than they did. Two rules report them.
import type { RuleMatch } from '../../model/reading.ts';
import { cached } from '../cached.ts';
import { type CodeFile, pairUp, placeOf } from '../change.ts';
import type { ChangedCode } from '../changed-code.ts';
import { onlyLogs } from '../code.ts';
import { shapeOf } from '../edits/formatting.ts';
import type { Node } from '../syntax/node.ts';
import { asserts, directAssertions } from './assertions.ts';
import type { TestPair } from './compare.ts';
import type { ParsedTest } from './parsed-test.ts';
import { namesRemovedFeature } from './removed-features.ts';

interface WeakenedTest {
  match: RuleMatch;
  /** It has no assertion left, and no new call that the assertions could have moved into. */
  checksNothing: boolean;
}

/** `half` in `assert.equal(half(4), 2)`. */
const CALLED_FUNCTION = /(?<=[\s(,])\w+(?=\()/g;

export const weakenedTestsIn = cached((change: ChangedCode): WeakenedTest[] =>
  change.tests.edited.map((pair) => weakeningOf(pair, change)).filter((each) => each !== undefined),
);

function weakeningOf([before, after]: TestPair, change: ChangedCode): WeakenedTest | undefined {
  const { codebase, tests } = change;
  if (!before.match.body) return undefined;
  const match = { name: after.name, place: placeOf(after.file, after.match.node) };
  const oldCalls = new Set(namesCalledIn(before.file, before.match.body));
  const newCalls = namesCalledIn(after.file, after.match.body ?? after.match.name).filter(
    (name) => !oldCalls.has(name),
  );
  if (asserts(before, codebase) && !asserts(after, codebase)) return { match, checksNothing: newCalls.length === 0 };

  const oldAssertions = assertionsOf(before);
  const newAssertions = assertionsOf(after);
  if (newAssertions.length >= oldAssertions.length) return undefined;
  const callsNewHelper = newCalls.some((name) => !codebase.isSourceFunction(name, after.file));
  if (callsNewHelper) return undefined;
  const inNewTests = tests.added.filter((test) => test !== after).flatMap(assertionsOf);
  const edited = pairUp(oldAssertions, [...newAssertions, ...inNewTests], [({ shape }) => shape]);
  const { lost, gained } = pairUp(edited.lost, edited.gained, [({ node }) => node.text.replace(CALLED_FUNCTION, '')]);
  // If other assertions only call a function by a new name, that function was renamed and not removed.
  const followsRename = lost.length < edited.lost.length;
  // With a new assertion in their place, the old ones were most likely merged or rewritten.
  if (gained.some((assertion) => newAssertions.includes(assertion))) return undefined;
  const removed = lost.find(({ node }) => followsRename || !namesRemovedFeature(node.text, change));
  if (!removed) return undefined;
  return { match: { ...match, related: placeOf(before.file, removed.node) }, checksNothing: false };
}

function assertionsOf({ file, match: { body } }: ParsedTest): { node: Node; shape: string }[] {
  if (!body) return [];
  return directAssertions(file, body).map((node) => ({ node, shape: shapeOf(file.syntax, node) }));
}

/** Without assertions and logging, since the checks cannot have moved into those. */
function namesCalledIn({ syntax }: CodeFile, body: Node): string[] {
  const assertionStarts = new Set(syntax.find('assertion', body).map(({ node }) => node.start));
  return syntax
    .find('call', body)
    .filter(({ node }) => !assertionStarts.has(node.start) && !onlyLogs(syntax, node))
    .map(({ name }) => name.text);
}
