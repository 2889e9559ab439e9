// Counts what each rule that reads code finds in a repository's history, so that a rule can be judged on evidence.
import { parseArgs } from 'node:util';
import type { RuleFinding } from '../src/model/reading.ts';
import { readWork } from '../src/source/read.ts';
import { RULES } from '../src/source/rules/index.ts';
import { CommitReader } from './commits.ts';

const USAGE = `Usage: npm run bench:rules -- REPOSITORY [RANGE] [options]

It reads each first-parent commit of RANGE (HEAD by default) that changes source code, and prints in how many of them
each rule found something. REPOSITORY may be bare. Nothing is checked out, and none of its code runs.

  --max COUNT  Stop after this many commits, counted from the newest.
  --list       Also print each finding.`;

function exitWith(message: string): never {
  console.error(message);
  process.exit(2);
}

function readArguments(): { repository: string; range: string; max: number; list: boolean } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { max: { type: 'string', default: 'Infinity' }, list: { type: 'boolean', default: false } },
  });
  const [repository, range = 'HEAD'] = positionals;
  if (!repository || positionals.length > 2) throw new Error('Name one repository, and at most one range.');
  const max = Number(values.max);
  if (Number.isNaN(max) || max < 1) throw new Error(`--max must be a number from 1, and not "${values.max}".`);
  return { repository, range, max, list: values.list };
}

function orExit<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    return exitWith(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

function printFinding(commit: string, { id, level, place, name, related }: RuleFinding): void {
  console.log(`${commit.slice(0, 10)} ${level} ${id} ${place.path}:${place.line} ${name ?? ''}`.trimEnd());
  if (place.text) console.log(`    ${place.text}`);
  if (related) console.log(`    ${related.path}:${related.line} ${related.text}`);
}

/** A row of the table: how many commits have one of the chosen findings, at each level. */
function rowOf(label: string, commits: RuleFinding[][], isChosen: (finding: RuleFinding) => boolean): string {
  const chosen = commits.map((findings) => findings.filter(isChosen));
  const countAt = (wanted: RuleFinding['level']): number =>
    chosen.filter((findings) => findings.some(({ level }) => level === wanted)).length;
  return `| ${label} | ${countAt('review')} | ${countAt('warning')} |`;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

const options = orExit(readArguments);
const reader = new CommitReader(options.repository);
const findingsByCommit: RuleFinding[][] = [];
for (const commit of orExit(() => reader.list(options.range))) {
  if (findingsByCommit.length >= options.max) break;
  const texts = reader.read(commit);
  if (!texts) continue;
  const { findings } = await readWork(texts);
  findingsByCommit.push(findings);
  if (!options.list) continue;
  for (const finding of findings) printFinding(commit, finding);
}

console.log(`\nCommits that change source code: ${findingsByCommit.length}\n`);
console.log('| Rule | Commits that need review | Commits with a warning |\n| --- | --- | --- |');
for (const rule of RULES) console.log(rowOf(`\`${rule.id}\``, findingsByCommit, ({ id }) => id === rule.id));
console.log(rowOf('Any rule', findingsByCommit, () => true));
