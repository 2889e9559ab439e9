import type { Exchange } from './loopback.ts';
import { type Answer, pageOf } from './pull-requests.ts';

export interface Issue {
  number: number;
  title: string;
  body: string;
  state: 'open' | 'closed';
  user: { login: string };
  labels: { name: string }[];
  events: object[];
}

const ROUTE =
  /^\/repos\/[^/]+\/[^/]+\/(?:issues(?:\/(\d+)(\/events)?)?|collaborators(?:\/([^/]+)\/permission)?|compare\/(.+))$/;

/** Stands in for the issues of one repository, and for who may do what in it. */
export class FakeIssues {
  readonly all: Issue[] = [];
  /** Anybody else may only read. */
  readonly roles: Record<string, 'write' | 'triage'> = { maintainer: 'write' };
  mergeBaseOf: (range: string) => string = () => '';

  /** Its number is above those of pull requests. */
  add(title: string, label: string, login = 'maintainer', body = ''): Issue {
    const issue: Issue = {
      number: 1001 + this.all.length,
      title,
      body,
      state: 'open',
      user: { login },
      labels: [],
      events: [],
    };
    this.all.push(issue);
    this.label(issue, label, login);
    return issue;
  }

  label(issue: Issue, name: string, login = 'maintainer'): void {
    issue.labels = [{ name }];
    issue.events.push({ event: 'labeled', label: { name }, actor: { login }, created_at: new Date().toISOString() });
  }

  #permissionOf(login: string): object {
    const role = this.roles[login];
    return { permission: role === 'write' ? 'write' : 'read', role_name: role };
  }

  /** Undefined for another's route. */
  answer({ url }: Exchange): Answer | undefined {
    const [route, number, events, login, range] = ROUTE.exec(decodeURIComponent(url.pathname)) ?? [];
    if (!route) return undefined;
    if (range) return [200, { merge_base_commit: { sha: this.mergeBaseOf(range) } }];
    if (login) return [200, this.#permissionOf(login)];
    if (route.endsWith('/collaborators'))
      return pageOf(
        url,
        Object.entries(this.roles).map(([name, role]) => ({
          login: name,
          permissions: { push: role === 'write', triage: true },
        })),
      );
    const issue = this.all.find((each) => each.number === Number(number));
    if (number) return events ? pageOf(url, issue?.events ?? []) : [issue ? 200 : 404, issue ?? {}];
    const label = url.searchParams.get('labels')?.toLowerCase();
    return pageOf(
      url,
      this.all.filter(
        ({ state, labels }) => state === 'open' && labels.some(({ name }) => name.toLowerCase() === label),
      ),
    );
  }
}
