import { execFileSync } from 'node:child_process';
import type { Exchange } from './loopback.ts';
import type { Answer } from './pull-requests.ts';

export interface Status {
  sha: string;
  state: string;
  context: string;
  description: string;
}

export interface WorkflowRun {
  id: number;
  /** The name of the workflow's file. */
  workflow: string;
  event: string;
  head_sha: string;
  status: string;
  conclusion: string | null;
}

const ROUTE = /^\/repos\/[^/]+\/[^/]+\/(rules\/branches|rulesets|git\/commits|statuses|commits)\/?(.*)$/;
const RUNS_ROUTE = /\/actions\/(?:workflows\/([^/]+)\/runs|runs\/(\d+)\/rerun-failed-jobs)$/;
const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n made-up\n -----END PGP SIGNATURE-----';

/** Stands in for a repository's rules, its commit statuses, its workflow runs, and the commits that GitHub signs. */
export class FakeRepository {
  /** The rules of each branch. `*` stands for every branch. */
  rules: Record<string, { type: string; parameters?: object }[]> = {};
  /** The classic protection of each branch, as GraphQL's `refUpdateRule`. */
  protection: Record<string, object> = {};
  /** False for a personal token. */
  signs = true;
  mayWriteStatus = true;
  readonly statuses: Status[] = [];
  readonly runs: WorkflowRun[] = [];
  /** The ids of the runs that were started again. */
  readonly reruns: number[] = [];
  /** The bare repository that is `origin`. */
  gitFolder = '';

  /** Undefined for another's route. */
  answer({ url, body }: Exchange): Answer | undefined {
    if (body.includes('refUpdateRule')) {
      const branch = JSON.parse(body.toString()).variables.ref.replace('refs/heads/', '');
      return [200, { data: { repository: { ref: { refUpdateRule: this.protection[branch] ?? null } } } }];
    }
    if (RUNS_ROUTE.test(url.pathname)) return this.#runs(url);
    const [, route, rest = ''] = ROUTE.exec(decodeURIComponent(url.pathname)) ?? [];
    switch (route) {
      case 'rules/branches':
        return [
          200,
          [...(this.rules[rest] ?? []), ...(this.rules['*'] ?? [])].map((rule) => ({ ruleset_id: 1, ...rule })),
        ];
      case 'rulesets':
        return [200, { current_user_can_bypass: 'never' }];
      case 'git/commits':
        return this.#commit(JSON.parse(body.toString()));
      case 'statuses':
        if (!this.mayWriteStatus) return [403, { message: 'Resource not accessible by integration' }];
        this.statuses.push({ sha: rest, ...JSON.parse(body.toString()) });
        return [201, {}];
      case 'commits':
        return [200, []];
      default:
        return undefined;
    }
  }

  #runs({ pathname, searchParams }: URL): Answer {
    const [, workflow, id] = RUNS_ROUTE.exec(pathname) ?? [];
    if (id) {
      this.reruns.push(Number(id));
      return [201, {}];
    }
    const fits = (run: WorkflowRun, key: 'event' | 'head_sha'): boolean =>
      (searchParams.get(key) ?? run[key]) === run[key];
    const found = this.runs.filter((run) => run.workflow === workflow && fits(run, 'event') && fits(run, 'head_sha'));
    return [200, { workflow_runs: found }];
  }

  #commit({ tree, parents, message }: { tree: string; parents: string[]; message: string }): Answer {
    const time = `${Math.floor(Date.now() / 1000)} +0000`;
    const header = [
      `tree ${tree}`,
      ...parents.map((id) => `parent ${id}`),
      `author github-actions[bot] <bot@example.com> ${time}`,
      `committer GitHub <noreply@github.com> ${time}`,
      ...(this.signs ? [SIGNATURE] : []),
    ];
    const git = (args: string[], input = ''): string =>
      execFileSync('git', ['--git-dir', this.gitFolder, ...args], { input, encoding: 'utf8' }).trim();
    if (!git(['cat-file', '--batch-check'], tree).includes(' tree '))
      return [422, { message: 'Tree SHA does not exist' }];
    const sha = git(['hash-object', '-w', '-t', 'commit', '--stdin'], `${header.join('\n')}\n\n${message}`);
    return [201, { sha, verification: { verified: this.signs } }];
  }
}
