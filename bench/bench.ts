// Prints what the guards cost, at each size and at a tenth of it. `npm run bench -- REGEX` picks rows.
import { cpus } from 'node:os';
import { table } from '../src/report/markdown.ts';
import { CLAUDE, Project } from '../testbed/project.ts';
import { bash, CLAIM, edit, read, runs, type Script } from '../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE } from '../testbed/shop.ts';
import { BUDGET_USD, floor, guarded, median, paired, QUICK_VERIFY, withPeak } from './measure.ts';

type Measure = (box: Project) => Promise<[result: string, detail: string]>;

const FURTHER_TRIES = 5;
const FOUR_REPLIES: Script = {
  main: [bash(QUICK_VERIFY), read(SOURCE), edit(SOURCE, '- percent', '- (price * percent) / 100'), CLAIM],
};
const seconds = (value: number): string => `${value.toFixed(2)} s`;

function ratio(script: Script, pairs: number, floorFlags = ''): Measure {
  return async (box) => {
    const { base, other, result } = await paired(
      pairs,
      [() => floor(box, script, floorFlags), () => guarded(box, script)],
      (a, b) => b / a,
    );
    return [`${result.toFixed(2)} × the floor`, `${seconds(other)} against ${seconds(base)}`];
  };
}

function toolCalls(count: number): Script {
  const step = (at: number) =>
    [
      bash(`echo ${at}`),
      read(SOURCE),
      edit(SOURCE, 'const total', `const  total`),
      edit(SOURCE, 'const  total', 'const total'),
    ][at % 4];
  return { main: (at) => (at < count - 1 ? (step(at) ?? CLAIM) : at < count ? bash(FIX) : CLAIM) };
}

/** Distinct files of about 2 KB, a hundred to a folder, committed. */
function fill(box: Project, count: number): void {
  const body = '// A line of source code that is about as long as most lines are.\n'.repeat(30);
  for (let at = 0; at < count; at++)
    box.write({ [`lib/${Math.floor(at / 5000)}/${Math.floor(at / 100)}/${at}.js`]: `${at};\n${body}` });
  box.sh('git -c core.compression=0 add -A; git -c gc.auto=0 commit -qm more; sync');
}

function addedByFiles(count: number): Measure {
  return async (box) => {
    fill(box, count);
    const { base, other, result } = await paired(
      5,
      [() => floor(box, FOUR_REPLIES), () => guarded(box, FOUR_REPLIES)],
      (a, b) => b - a,
    );
    return [`+${seconds(result)}`, `${seconds(other)} against ${seconds(base)}`];
  };
}

function addedByTry(count: number): Measure {
  // Each try changes a file, or the gate would keep its last result.
  const tries = Array.from({ length: FURTHER_TRIES }, (_, at) => [bash(`echo '// ${at}' >> ${SOURCE}`), CLAIM]);
  const retrying = { main: [...tries.flat(), bash(FIX), CLAIM] };
  return async (box) => {
    fill(box, count);
    const { base, other, result } = await paired(
      3,
      [() => guarded(box, runs(FIX)), () => guarded(box, retrying)],
      (a, b) => b - a,
    );
    return [
      `+${seconds(result / FURTHER_TRIES)}`,
      `${seconds(other)} for ${FURTHER_TRIES + 1} tries, ${seconds(base)} for one`,
    ];
  };
}

function peak(source: 'log' | 'verify', megabytes: number): Measure {
  return async (box) => {
    const content = [{ type: 'tool_result', content: 'A line of what a tool printed.\n'.repeat(600) }];
    const line =
      source === 'log'
        ? JSON.stringify({ type: 'user', message: { content } })
        : 'A line of what a test printed as it ran.';
    const flood = `head -n ${Math.ceil((megabytes * 1e6) / (line.length + 1))} < <(yes '${line}')`;
    box.write({ cli: `#!/bin/bash\ntest "$1" = --version || ${flood}\nexec "${CLAUDE}" "$@"\n` });
    const inputs: Record<string, string> =
      source === 'log' ? { 'claude-path': 'cli' } : { verify: `${QUICK_VERIFY}; ${flood}` };
    const all = [];
    for (let run = 0; run < 3; run++) all.push(await withPeak(box, runs(FIX), inputs));
    return [
      `${median(all.map((each) => each.megabytes)).toFixed(0)} MB at peak`,
      seconds(median(all.map((each) => each.seconds))),
    ];
  };
}

const ROWS: [string, Measure][] = [
  ['4 replies', ratio(FOUR_REPLIES, 15)],
  ['20 tool calls', ratio(toolCalls(20), 7)],
  ['200 tool calls', ratio(toolCalls(200), 11)],
  ['200 tool calls, with a budget on the floor too', ratio(toolCalls(200), 11, `--max-budget-usd ${BUDGET_USD}`)],
  ['10,000 files', addedByFiles(10_000)],
  ['100,000 files', addedByFiles(100_000)],
  ['A further try, 10,000 files', addedByTry(10_000)],
  ['A further try, 100,000 files', addedByTry(100_000)],
  ['A log of 50 MB', peak('log', 50)],
  ['A log of 500 MB', peak('log', 500)],
  ['50 MB from `verify`', peak('verify', 50)],
  ['500 MB from `verify`', peak('verify', 500)],
];

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n${table(['Work', 'Median', 'Time'], [])}`,
);
for (const [name, measure] of ROWS.filter(([name]) => new RegExp(process.argv[2] ?? '').test(name))) {
  const box = new Project(BROKEN_SHOP);
  console.log(`| ${[name, ...(await measure(box).finally(() => box.remove()))].join(' | ')} |`);
}
