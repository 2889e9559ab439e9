import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import type { Outcome } from '../checks/observations.ts';
import type { Cache } from '../model/context.ts';
import { asObject, isObject, tryParse } from '../text/json.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { GatherContext } from './context.ts';

/** The inputs that shape a run of `verify`, and the one that names the matrix leg. */
const KEY_INPUTS = [
  'verify',
  'verify-timeout-minutes',
  'verify-retries',
  'junit',
  'sandbox',
  'allow-hosts',
  'allow-writes',
  'allow-env',
  'comment-key',
] as const;

/** Stores passing runs of `verify`, by the content of the files that they ran on. */
export class RunCache {
  readonly #given: GatherContext;
  readonly #entries: { cache: Cache; base: string; final: string } | undefined;

  /** Create it before any command runs, so that the changed code cannot influence a key. */
  constructor(given: GatherContext) {
    const { config, context, workspace } = given;
    const { cache } = context;
    this.#given = given;
    if (!cache || !config.cache || !config['check-against']) return;
    const paths = [...new Set([...workspace.files.keys(), ...workspace.authorships.keys()])].sort();
    const settings = settingsOf(given, cache);
    this.#entries = {
      cache,
      base: keyOf(settings, paths, (path) => workspace.before(path)),
      final: keyOf(settings, paths, (path) => workspace.files.get(path)),
    };
  }

  /** A passing run of the base, without its output. */
  async recall(): Promise<Outcome | undefined> {
    if (!this.#entries) return undefined;
    const { cache, base } = this.#entries;
    const { key, outcome } = asObject(tryParse(String(await cache.read(base))));
    if (key !== base) return undefined;
    if (!isPassingOutcome(outcome)) return undefined;
    return { ...outcome, isRemembered: true };
  }

  /** Stores the run after the change. A run of the base is never stored, since it used the change's packages. */
  async remember({ run, report, flaky }: Outcome): Promise<void> {
    if (!this.#entries) return;
    const isCleanPass = run.passed && !flaky && !report?.problem;
    if (!isCleanPass) return;
    const { cache, final } = this.#entries;
    const outcome = this.#given.context.redactor.json({
      run: { ...run, output: '' },
      report: report && { cases: report.cases.map((each) => ({ ...each, message: '' })) },
    });
    await cache.write(final, Buffer.from(JSON.stringify({ key: final, outcome })));
  }
}

function settingsOf({ config, context, workspace }: GatherContext, { job }: Cache): string {
  const variables = [...config.verify.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => context.env[name]);
  const inputs = KEY_INPUTS.map((name) => config[name]);
  const { platform, arch } = process;
  return JSON.stringify([manifest.version, platform, arch, job, workspace.repository.prefix, inputs, variables]);
}

function keyOf(settings: string, paths: string[], stateOf: (path: string) => FileState | undefined): string {
  const hash = createHash('sha256').update(settings);
  for (const path of paths) {
    const state = stateOf(path);
    if (state?.visibility === 'visible') hash.update(`\0${state.mode} ${state.hash} ${path}`);
  }
  return hash.digest('hex');
}

function isPassingOutcome(value: unknown): value is Outcome {
  const { run, report } = asObject(value);
  const { passed, output, seconds, totals } = asObject(run);
  if (passed !== true) return false;
  if (output !== '') return false;
  if (typeof seconds !== 'number') return false;
  if (totals !== undefined && !isTotals(totals)) return false;
  return report === undefined || isReport(report);
}

function isTotals(value: unknown): boolean {
  const { passed, failed, skipped, broken, doctests, runners, failing } = asObject(value);
  return [passed, failed, skipped, broken, doctests].every(Number.isInteger) && [runners, failing].every(Array.isArray);
}

function isReport(value: unknown): boolean {
  const { cases } = asObject(value);
  return Array.isArray(cases) && cases.every((each) => isObject(each) && typeof each.id === 'string');
}
