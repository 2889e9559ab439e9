import { strFromU8, unzipSync } from 'fflate';
import { FakeIssues } from './issues.ts';
import { type Exchange, Loopback, sendJson } from './loopback.ts';
import { FakePullRequests, pageOf } from './pull-requests.ts';
import { FakeRepository } from './repository.ts';
import { FakeReviews } from './reviews.ts';

export interface Artifact {
  name: string;
  expiresAt?: string;
  /** Empty until the upload is finished. */
  files: Record<string, string>;
}

export interface Comment {
  id: number;
  /** Without one, it stands on every issue and pull request. */
  issue?: number;
  body: string;
  user: { login: string; type: 'Bot' | 'User' };
}

export const BOT: Comment['user'] = { login: 'github-actions[bot]', type: 'Bot' };
/** The artifact client reads the ids of the run and the job from its token, and checks no signature. */
export const RUNTIME_TOKEN = ['{}', '{"scp":"Actions.Results:7:7"}', 'made-up']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');

/** Stands in for GitHub's artifact service, for pull requests and issues, and for their comments. */
export class FakeGitHub extends Loopback {
  readonly artifacts: Artifact[] = [];
  readonly comments: Comment[] = [];
  readonly pulls = new FakePullRequests();
  readonly issues = new FakeIssues();
  readonly repository = new FakeRepository();
  readonly reviews = new FakeReviews();
  /** The method and the path of each request. */
  readonly requests: string[] = [];
  /** An HTTP status to answer writes with, or no answer at all. */
  trouble: { artifacts?: number | 'silence'; comments?: number | 'silence' } = {};
  readonly #blocks = new Map<string, Buffer>();

  protected handle(exchange: Exchange): void {
    const { request, response, url } = exchange;
    this.requests.push(`${request.method} ${url.pathname}`);
    const others = this.pulls.handles(url) ? this.pulls : this.issues;
    const answer = this.reviews.answer(exchange) ?? this.repository.answer(exchange) ?? others.answer(exchange);
    if (answer) {
      sendJson(response, ...answer);
      return;
    }
    const service = url.pathname.startsWith('/repos/') || url.pathname === '/user' ? 'comments' : 'artifacts';
    const trouble = request.method === 'GET' ? undefined : this.trouble[service];
    if (trouble === 'silence') return;
    if (url.pathname === '/download') this.#download(exchange);
    else if (trouble) sendJson(response, trouble, { message: 'Refused by the script', msg: 'Refused by the script' });
    else sendJson(response, ...(service === 'comments' ? this.#comment(exchange) : this.#artifact(exchange)));
  }

  /** GitHub has no such route. It serves the stand-in for `actions/download-artifact`. */
  #download({ url, response }: Exchange): void {
    const artifact = this.artifacts.find(({ name }) => name === url.searchParams.get('name'));
    sendJson(response, artifact ? 200 : 404, artifact?.files ?? {});
  }

  #artifact({ url, body }: Exchange): [number, unknown] {
    const step = url.searchParams.get('comp') ?? url.pathname.split('/').at(-1);
    const artifact = this.artifacts[Number(url.pathname.split('/').at(-1))];
    if (step === 'CreateArtifact') {
      const { name, expires_at: expiresAt } = JSON.parse(body.toString());
      if (this.artifacts.some((each) => each.name === name)) return [409, { msg: 'That name is taken' }];
      const at = this.artifacts.push({ name, expiresAt, files: {} }) - 1;
      return [200, { ok: true, signed_upload_url: `${this.url}/store/uploads/${at}?sig=made-up-signature` }];
    }
    if (step === 'FinalizeArtifact') {
      const { name } = JSON.parse(body.toString());
      return [200, { ok: true, artifact_id: `${this.artifacts.findIndex((each) => each.name === name) + 1}` }];
    }
    if (step === 'block') this.#blocks.set(`${url.searchParams.get('blockid')}`, body);
    else if (step === 'blocklist' && artifact) {
      const ids = body.toString().match(/(?<=<Latest>)[^<]+/g) ?? [];
      const zip = Buffer.concat(ids.flatMap((id) => this.#blocks.get(id) ?? []));
      for (const [name, content] of Object.entries(unzipSync(zip)))
        artifact.files[name.replace(/^\//, '')] = strFromU8(content);
    } else return [404, {}];
    return [201, {}];
  }

  #comment({ request, url, body }: Exchange): [number, unknown, object?] {
    if (url.pathname === '/user') return [403, { message: 'Resource not accessible by integration' }];
    const issue = Number(/issues\/(\d+)/.exec(url.pathname)?.[1]);
    if (request.method === 'GET')
      return pageOf(
        url,
        this.comments.filter((each) => (each.issue ?? issue) === issue),
      );
    const old = this.comments.find(({ id }) => url.pathname.endsWith(`/comments/${id}`));
    if (request.method === 'DELETE' && old) return [200, this.comments.splice(this.comments.indexOf(old), 1)];
    const text: string = JSON.parse(body.toString()).body;
    if (text.length > 65_536) return [422, { message: 'Body is too long' }];
    if (request.method === 'POST') {
      this.comments.push({ id: (this.comments.at(-1)?.id ?? 0) + 1, issue, body: text, user: BOT });
      return [201, this.comments.at(-1)];
    }
    return old ? [200, Object.assign(old, { body: text })] : [404, {}];
  }
}
