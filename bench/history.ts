// Checks a repository's commits in their order, as pull requests, and counts the runs of `verify`.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readSmall } from '../src/files/read.ts';
import type { Report } from '../src/model/report.ts';

const USAGE = `Usage: npm run bench:history -- REPOSITORY RANGE --verify COMMAND [options]

It checks out each first-parent commit of RANGE in REPOSITORY, which must be a clean clone that you can spare.
It prints one line of JSON for each, and then the totals. A commit that is red is printed with its findings.

  --verify-files COMMAND  Also check with this input.
  --only SETTING          Check with one setting: neither, cache, or both (the cache and --verify-files).
  --prepare COMMAND       Run before each check, as a job's earlier steps would.
  --cli FILE              Another build's dist/cli.cjs.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    verify: { type: 'string' },
    'verify-files': { type: 'string' },
    only: { type: 'string' },
    prepare: { type: 'string', default: '' },
    cli: { type: 'string', default: fileURLToPath(new URL('../dist/cli.cjs', import.meta.url)) },
  },
});
const [repository, range] = positionals;
if (!repository || !range || !values.verify) {
  console.error(USAGE);
  process.exit(2);
}

interface CheckedCommit {
  verdict: string;
  reason: string;
  /** Runs of `verify`. */
  full: number;
  /** Runs of `verify-files`. */
  partial: number;
  seconds: number;
  /** Left out for a commit that is verified. */
  findings?: Report['findings'];
}

const git = (...args: string[]): string => execFileSync('git', args, { cwd: repository, encoding: 'utf8' }).trim();
if (git('status', '--porcelain') !== '') throw new Error(`${repository} has uncommitted files, which would be lost.`);

const temp = mkdtempSync(join(tmpdir(), 'claude-guard-history-'));
const counter = join(temp, 'runs');
/** Makes a command write a letter each time it runs, so that the count does not depend on the report. */
const counted = (letter: string, command: string): string => `printf ${letter} >> '${counter}'; ${command}`;

/** Each setting has a cache folder of its own, which is kept from commit to commit. */
function checkCommit(commit: string, setting: string, flags: string[]): CheckedCommit {
  git('checkout', '--quiet', '--force', '--detach', commit);
  git('clean', '--quiet', '--force', '-d');
  execFileSync('bash', ['-ec', values.prepare], { cwd: repository, stdio: ['ignore', 2, 2] });
  const output = join(temp, 'output');
  for (const path of [counter, output]) rmSync(path, { recursive: true, force: true });
  const verify = counted('V', values.verify ?? '');
  const args = ['run', '--check-against', 'HEAD^', '--verify', verify, '--output-dir', output, '--json', ...flags];
  const env = { ...process.env, XDG_CACHE_HOME: join(temp, setting) };
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [values.cli, ...args], {
    cwd: repository,
    env,
    maxBuffer: 2 ** 28,
  });
  if (stdout.length === 0) throw new Error(`The check of ${commit} gave no report: ${stderr}`);
  const { verdict, reason, findings }: Report = JSON.parse(String(stdout));
  const count = (letter: string): number => readSmall(counter).split(letter).length - 1;
  return {
    verdict,
    reason,
    full: count('V'),
    partial: count('F'),
    seconds: Math.round(performance.now() - began) / 1000,
    findings: verdict === 'verified' ? undefined : findings,
  };
}

/** The flags of each setting that was asked for. */
function chooseSettings(): Record<string, string[]> {
  const all: Record<string, string[]> = { neither: ['--cache=false'], cache: [] };
  if (values['verify-files']) all.both = ['--verify-files', counted('F', values['verify-files'])];
  if (values.only === undefined) return all;
  const flags = all[values.only];
  if (!flags) throw new Error('--only must be neither, cache or both, and both needs --verify-files.');
  return { [values.only]: flags };
}

const settings = chooseSettings();
const rows: Record<string, CheckedCommit>[] = [];
try {
  for (const commit of git('rev-list', '--first-parent', '--reverse', range).split('\n')) {
    const row: Record<string, CheckedCommit> = {};
    for (const [setting, flags] of Object.entries(settings)) row[setting] = checkCommit(commit, setting, flags);
    console.log(JSON.stringify({ commit, ...row }));
    rows.push(row);
  }
} finally {
  rmSync(temp, { recursive: true, force: true });
}

for (const setting of Object.keys(settings)) {
  const verdicts: Record<string, number> = {};
  const checked = rows.map((row) => row[setting]).filter((result) => result !== undefined);
  for (const { verdict } of checked) verdicts[verdict] = (verdicts[verdict] ?? 0) + 1;
  const fullRuns = checked.reduce((sum, { full }) => sum + full, 0);
  const differingRows = rows.filter((row) => row[setting]?.verdict !== row.neither?.verdict);
  // A single setting has nothing to differ from.
  const differing = values.only ? undefined : differingRows.length;
  console.log(JSON.stringify({ setting, commits: rows.length, fullRuns, verdicts, differing }));
}
