// Gives each finding about a file the lines of the change at which it is annotated.
import { MAX_NAMED, patternsFor } from '../checks/check.ts';
import { isNameOf, partsOf } from '../checks/test-text.ts';
import { isCode } from '../ecosystems/index.ts';
import type { FindingPlace } from '../model/details.ts';
import type { Finding } from '../model/report.ts';
import { hunksOf } from '../source/diff.ts';
import { blocksInTest, blocksOf, type ChangedBlock, touchedLineFor } from '../source/touched-lines.ts';
import { clip } from '../text/text.ts';
import type { Facts } from '../verdict/verdict.ts';
import type { GatherContext } from '../verify/context.ts';
import { textChangeOf } from '../verify/texts.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { exemptionsIn } from './exemptions.ts';

const MAX_OLD_TEXT = 400;
const COMMENT = /^\s*(#|\/\/|\/?\*)/;

interface FileDiff {
  path: string;
  oldLines: string[];
  /** Empty for a file that is binary, too large or unchanged. */
  blocks: ChangedBlock[];
}

/** Adds what only the summary and the annotations need. */
export async function withPlacesAndExemptions(facts: Facts, given: GatherContext): Promise<Facts> {
  if (facts.findings.length === 0) return { ...facts, exempt: exemptionsIn(given) };
  const changes = given.workspace.changes();
  const findings: Finding[] = [];
  for (const finding of facts.findings) {
    const places = await placesOf(finding, changes, given);
    findings.push(places.length > 0 ? { ...finding, places } : finding);
  }
  return { ...facts, findings, exempt: exemptionsIn(given) };
}

async function placesOf(finding: Finding, changes: FileChange[], given: GatherContext): Promise<FindingPlace[]> {
  const { check, kind, path, line, tests = [] } = finding;
  // This line is counted in the pull request's version, which is the one that GitHub annotates.
  if (kind === 'taken-back' && path && line) return [{ path, line }];

  const paths = filesOf(finding, changes, given);
  const diffs = await Promise.all(paths.map((each) => readDiff(each, changes, given)));
  const [first] = diffs;
  if (!first) return [];
  if (line) return [{ path: first.path, line: touchedLineFor(line, first.blocks) }];

  // A snapshot is no code. So however many changed, they get one annotation together.
  const inNamedTests = diffs.filter((diff) => isCode(diff.path)).flatMap((diff) => placesInTests(tests, diff));
  if (inNamedTests.length > 0) return inNamedTests.slice(0, MAX_NAMED);

  const chosen = path ? first : (diffs.find(({ blocks }) => blocks.some(removesCode)) ?? first);
  const block = chosen.blocks.find(removesCode) ?? chosen.blocks[0];
  if (!block) return [{ path: chosen.path, line: 1 }];
  return [check === 'secrets' ? { path: chosen.path, line: block.line } : placeOf(block, chosen.path)];
}

/** A finding about the tests as a whole is about each file that it would take to allow it. */
function filesOf({ check, path, allow = [] }: Finding, changes: FileChange[], given: GatherContext): string[] {
  const named = path ? [path] : [];
  if (check !== 'replay' && check !== 'census') return named;
  const patterns = patternsFor(changes, given.workspace.repository);
  const pathByPattern = new Map(patterns.map((pattern, index) => [pattern, changes[index]?.path]));
  const allowed = allow.flatMap((pattern) => pathByPattern.get(pattern) ?? []);
  return [...new Set([...named, ...allowed])].slice(0, MAX_NAMED);
}

/** Secrets are removed first, since a line that is cut could hide one. */
async function readDiff(
  path: string,
  changes: FileChange[],
  { workspace, context: { redactor } }: GatherContext,
): Promise<FileDiff> {
  const change = changes.find((each) => each.path === path);
  const texts = change && textChangeOf(change, workspace);
  const before = redactor.text(texts?.before ?? '');
  const hunks = await hunksOf(before, redactor.text(texts?.after ?? ''));
  return { path, oldLines: before.split(/\r?\n/), blocks: blocksOf(hunks) };
}

/** The changes within the tests that a runner printed under these names. */
function placesInTests(names: string[], { path, oldLines, blocks }: FileDiff): FindingPlace[] {
  const inTests = new Set<ChangedBlock>();
  for (const name of names.slice(0, MAX_NAMED)) {
    const changed = startsOfTest(name, oldLines).flatMap((start) => blocksInTest(start, oldLines, blocks));
    const replaced = changed.filter(removesCode);
    for (const block of replaced.length > 0 ? replaced : changed) inTests.add(block);
  }
  return blocks.filter((block) => inTests.has(block)).map((block) => placeOf(block, path));
}

/** The lines that hold the last part of a printed name. Later parts, such as a row's values, may not be in the file. */
function startsOfTest(printed: string, oldLines: string[]): number[] {
  for (const part of partsOf(printed).toReversed()) {
    const starts = oldLines.flatMap((text, index) => (text.includes(part) && isNameOf(text, part) ? index + 1 : []));
    if (starts.length > 0) return starts;
  }
  return [];
}

function removesCode({ removed }: ChangedBlock): boolean {
  return removed.some((text) => text.trim() !== '' && !COMMENT.test(text));
}

function placeOf({ line, removed }: ChangedBlock, path: string): FindingPlace {
  const was = removed.join('\n').trim();
  return was ? { path, line, was: clip(was, MAX_OLD_TEXT) } : { path, line };
}
