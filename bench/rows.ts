// The rows of the benchmark's table: what each measures, and its limit.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { FakeGitHub } from '../testbed/github.ts';
import type { Exchange } from '../testbed/loopback.ts';
import { CLAUDE, type Project } from '../testbed/project.ts';
import { runs, type Script } from '../testbed/script.ts';
import { FIX } from '../testbed/shop.ts';
import type { Step } from '../testbed/step.ts';
import { delivering, type Job } from './deliveries.ts';
import { floor, guarded, median, paired, QUICK_VERIFY, withPeak } from './measure.ts';
import { FOUR_REPLIES, FURTHER_TRIES, flood, RETRYING, toolCalls } from './work.ts';

type Measure = (box: Project) => Promise<{ value: number; result: string; times: string }>;
/** Does one run, and gives the seconds that it took. */
type Run = (box: Project) => Promise<number>;

export interface Row {
  name: string;
  measure: Measure;
  /** In the unit of the result. It leaves room for the noise of a shared machine. */
  limit?: number;
  /** How many files the repository holds beside the project. */
  files?: number;
  /** The row needs a repository with an `origin`. It makes that itself, and shares it with the other such rows. */
  isHosted?: true;
}

const MAX_MEGABYTES = 250;
const SANDBOX = { inputs: { sandbox: true } };
/** The CLI, the first `verify`, and one more for each try. */
const COMMANDS_OF_RETRYING = 2 + FURTHER_TRIES + 1;
const FIXING = runs(FIX);

function seconds(value: number): string {
  return `${value.toFixed(2)} s`;
}

/** Plain `claude -p`, with the tests run before and after. The docs call its time the floor. */
function bare(script: Script): Run {
  return (box) => floor(box, script);
}

function action(script: Script, more: Partial<Step> = {}): Run {
  return (box) => guarded(box, script, more);
}

function compared(
  pairs: number,
  [first, second]: [Run, Run],
  compare: (base: number, other: number) => number,
  format: (value: number) => string,
): Measure {
  return async (box) => {
    const { base, other, result } = await paired(pairs, [() => first(box), () => second(box)], compare);
    return { value: result, result: format(result), times: `${seconds(other)} against ${seconds(base)}` };
  };
}

function ratio(pairs: number, base: Run, other: Run): Measure {
  return compared(
    pairs,
    [base, other],
    (baseSeconds, otherSeconds) => otherSeconds / baseSeconds,
    (value) => `${value.toFixed(2)} times`,
  );
}

/** The time that the other run adds, divided by `count`. */
function added(pairs: number, base: Run, other: Run, count = 1): Measure {
  return compared(pairs, [base, other], (baseSeconds, otherSeconds) => (otherSeconds - baseSeconds) / count, seconds);
}

function toFloor(pairs: number, script: Script): Measure {
  return ratio(pairs, bare(script), action(script));
}

function peak(run: (box: Project) => ReturnType<typeof withPeak>): Measure {
  return async (box) => {
    const { megabytes, seconds: took } = await run(box);
    return { value: megabytes, result: `${megabytes.toFixed(0)} MB`, times: seconds(took) };
  };
}

function peakOnLog(megabytes: number): Measure {
  const content = [{ type: 'tool_result', content: 'A line of what a tool printed.\n'.repeat(600) }];
  const events = flood(JSON.stringify({ type: 'user', message: { content } }), megabytes);
  return peak((box) => {
    box.write({ cli: `#!/bin/bash\ntest "$1" = --version || ${events}\nexec "${CLAUDE}" "$@"\n` });
    return withPeak(box, FIXING, { inputs: { 'claude-path': 'cli' } });
  });
}

function peakOnVerify(megabytes: number): Measure {
  const verify = `${QUICK_VERIFY}; ${flood('A line of what a test printed as it ran.', megabytes)}`;
  return peak((box) => withPeak(box, FIXING, { inputs: { verify } }));
}

/** Takes an upload and drops it, since the time to unpack it would be counted as the action's. */
class ArtifactSink extends FakeGitHub {
  protected override handle(exchange: Exchange): void {
    if (exchange.url.searchParams.has('comp')) exchange.response.writeHead(201).end();
    else super.handle(exchange);
  }
}

/** A run whose work holds this many megabytes of random bytes, with its artifact uploaded. */
function uploading<T>(megabytes: number, run: (box: Project, script: Script, more: Partial<Step>) => Promise<T>) {
  return async (box: Project): Promise<T> => {
    box.sh(`head -c ${megabytes}M /dev/urandom > "$OUTSIDE/random"`);
    const github = await new ArtifactSink().start();
    try {
      return await run(box, runs(`${FIX}mv "$OUTSIDE/random" model.bin`), { github });
    } finally {
      github.stop();
      box.sh('rm -f model.bin');
    }
  };
}

/** What it takes to read a large change, as the median of three processes. */
function reading(unit: 'seconds' | 'megabytes'): Measure {
  const script = fileURLToPath(new URL('reading.ts', import.meta.url));
  const once = (): Record<typeof unit, number> =>
    JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' }));
  return async () => {
    const value = median([once(), once(), once()].map((figures) => figures[unit]));
    return { value, result: unit === 'seconds' ? seconds(value) : `${value.toFixed(0)} MB`, times: '' };
  };
}

function toPlainRun(job: Job): Measure {
  const plainRun: Run = (box) => delivering(box, 'plain');
  return ratio(7, plainRun, (box) => delivering(box, job));
}

function addedByFiles(pairs: number): Measure {
  return added(pairs, bare(FOUR_REPLIES), action(FOUR_REPLIES));
}

const addedByTry = added(3, action(FIXING), action(RETRYING), FURTHER_TRIES);

// biome-ignore format: one row a line reads as a table
export const ROWS: Row[] = [
  { name: '4 replies, against the floor', measure: toFloor(45, FOUR_REPLIES), limit: 1.7 },
  { name: '20 tool calls, against the floor', measure: toFloor(5, toolCalls(20)) },
  { name: '200 tool calls, against the floor', measure: toFloor(15, toolCalls(200)), limit: 1.4 },
  { name: '200 tool calls in the sandbox, against none', measure: ratio(5, action(toolCalls(200)), action(toolCalls(200), SANDBOX)), limit: 1.25 },
  { name: 'Time that the sandbox adds to a command', measure: added(3, action(RETRYING), action(RETRYING, SANDBOX), COMMANDS_OF_RETRYING), limit: 0.2 },
  { name: 'Time that a 90 MB binary in the work adds', measure: added(3, uploading(0, guarded), uploading(90, guarded)), limit: 6 },
  { name: 'Memory with a 90 MB binary in the work', measure: peak(uploading(90, withPeak)), limit: MAX_MEGABYTES },
  { name: 'Memory with a log of 50 MB', measure: peakOnLog(50) },
  { name: 'Memory with a log of 500 MB', measure: peakOnLog(500), limit: MAX_MEGABYTES },
  { name: 'Memory with 50 MB of output from `verify`', measure: peakOnVerify(50) },
  { name: 'Memory with 500 MB of output from `verify`', measure: peakOnVerify(500), limit: MAX_MEGABYTES },
  { name: 'Time to read 50,000 new lines against 5,000 test files', measure: reading('seconds'), limit: 6 },
  { name: 'Memory for that', measure: reading('megabytes'), limit: 400 },
  { name: 'Time over the floor at 10,000 files', measure: addedByFiles(5), files: 10_000 },
  { name: 'Time for a further try at 10,000 files', measure: addedByTry, files: 10_000 },
  { name: 'Time over the floor at 100,000 files', measure: addedByFiles(5), limit: 8, files: 100_000 },
  { name: 'Time for a further try at 100,000 files', measure: addedByTry, limit: 1.5, files: 100_000 },
  { name: 'A night on 20,000 files and 160 MB, against a plain run', measure: toPlainRun('night'), limit: 1.5, isHosted: true },
  { name: 'An issue there, against a plain run', measure: toPlainRun('issue'), limit: 1.5, isHosted: true },
  { name: 'A repair there, against a plain run', measure: toPlainRun('repair'), limit: 1.5, isHosted: true },
];
