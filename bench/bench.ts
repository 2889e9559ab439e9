// Prints the table of docs/figures.md, and exits 1 if a figure is past its limit. `npm run bench -- REGEX` picks rows.
import { cpus } from 'node:os';
import { TESTED_VERSION } from '../src/config/claude-version.ts';
import { Project } from '../testbed/project.ts';
import { BROKEN_SHOP } from '../testbed/shop.ts';
import { floor, guarded } from './measure.ts';
import { ROWS, type Row } from './rows.ts';
import { addFiles, FOUR_REPLIES } from './work.ts';

const wanted = new RegExp(process.argv[2] ?? '', 'i');
const rows = ROWS.filter(({ name }) => wanted.test(name));
if (rows.length === 0) {
  console.error(`No row matches ${wanted}. The rows are:\n${ROWS.map(({ name }) => name).join('\n')}`);
  process.exit(2);
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.version}, Claude Code ${process.env.CLAUDE_BIN ?? TESTED_VERSION}, ${machine}.\n`);
console.log('| What is measured | Result | Times |\n| --- | --- | --- |');
const misses: string[] = [];
// Rows of one size share a repository, since a large one takes longer to make than to measure.
for (const size of new Set(rows.map(sizeOf))) {
  const box = new Project(BROKEN_SHOP);
  try {
    if (size === 0) await warmUp(box);
    else if (size !== 'hosted') addFiles(box, size);
    for (const { name, measure, limit = Number.POSITIVE_INFINITY } of rows.filter((row) => sizeOf(row) === size)) {
      const { value, result, times } = await measure(box);
      console.log(`| ${name} | ${result} | ${times} |`);
      if (value > limit) misses.push(`${name}: ${result}, where the limit is ${limit}.`);
    }
  } finally {
    box.remove();
  }
}
if (misses.length > 0) console.error(`\n${misses.join('\n')}`);
process.exitCode = misses.length > 0 ? 1 : 0;

function sizeOf({ files = 0, isHosted }: Row): number | 'hosted' {
  return isHosted ? 'hosted' : files;
}

/** Brings the CLI and the bundle into the disk's cache. */
async function warmUp(box: Project): Promise<void> {
  await floor(box, FOUR_REPLIES);
  await guarded(box, FOUR_REPLIES);
}
