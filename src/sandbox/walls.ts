import type { Context } from '../model/context.ts';
import type { WallReader } from '../process/containment.ts';
import { clip, quote, quoteSome } from '../text/text.ts';

const MAX_LINE = 2000;
const MAX_HOSTS = 30;

/** A wall is one thing that the sandbox blocks, such as the network or writing outside the workspace. */
interface Wall {
  /** The operating system's error message, which programs in every language print. */
  sign: RegExp;
  /** Undefined if the line is not about this wall after all. */
  advice(line: string, closedPorts: () => number[]): string | undefined;
}

/** Matches the words in `open x: read-only file system`, but not in a test named `handles a read-only file system`. */
const error = (words: string): RegExp => new RegExp(`(?:[:\\]] "?|\\()(?:${words})|(?:${words}) \\(os error`, 'i');

const WALLS: Wall[] = [
  {
    sign: error('read-only file system|(device or )?resource busy'),
    advice: (line) =>
      /\.git\/\S*(config|hooks)/.test(line)
        ? "Git's hooks and settings are read-only there. Set them in an earlier step, and leave that out of the command."
        : undefined,
  },
  {
    sign: error('read-only file system'),
    advice: () => 'That place is read-only there. To allow it, name its folder in `allow-writes`.',
  },
  {
    sign: error('(invalid )?cross-device link|(device or )?resource busy'),
    advice: () =>
      'The workspace, `HOME`, `/tmp` and `allow-writes` are separate mounts there. Nothing can be renamed or linked from one to another, nor can a mount or an older folder of `HOME` be renamed. Copy instead, or point the tool at one folder in the workspace or `allow-writes`.',
  },
  {
    sign: error('value too large for defined data type'),
    advice: () => 'What has another owner or group cannot be changed there. Name its folder in `allow-writes`.',
  },
  {
    sign: /could not resolve host|EAI_AGAIN|failure in name resolution|network is unreachable|ENETUNREACH|:53: /i,
    advice: () =>
      'The only way out is a proxy. Name the host in `allow-hosts`, and have the program use `HTTP_PROXY` and `HTTPS_PROXY`.',
  },
  {
    sign: /ECONNREFUSED|connection.refused|(failed to|could not|couldn't|can't) connect/i,
    advice: (line, closedPorts) => {
      const port = closedPorts().find((each) => new RegExp(`(:|port[ =])${each}\\b`).test(line));
      return port
        ? `The job's loopback is closed there. To allow it, add \`allow-hosts: localhost:${port}\`.`
        : undefined;
    },
  },
  {
    sign: /sudo: .{0,80}(no new privileges|owned by uid)|connect to the docker (daemon|API)/i,
    advice: () => "There is no `sudo` there, and no daemon's socket. Do that in an earlier step.",
  },
];

/** Names the walls that a failed command ran into, each once, with advice on how to allow it. */
export class Walls implements WallReader {
  readonly #context: Pick<Context, 'redactor' | 'warn'>;
  readonly #closedPorts: () => number[];
  readonly #named = new Set<string>();
  /** Of the command that is running: the first line that called for each advice, and the hosts that were refused. */
  readonly #lines = new Map<string, string>();
  readonly #hosts = new Set<string>();

  constructor(context: Pick<Context, 'redactor' | 'warn'>, closedPorts: () => number[]) {
    this.#context = context;
    this.#closedPorts = closedPorts;
  }

  refused(host: string): void {
    if (this.#hosts.size < MAX_HOSTS) this.#hosts.add(host);
  }

  read(lines: string): void {
    const walls = WALLS.filter(({ sign }) => sign.test(lines));
    if (walls.length === 0) return;
    let ports: number[] | undefined;
    const closedPorts = (): number[] => {
      ports ??= this.#closedPorts();
      return ports;
    };
    for (const line of lines.split('\n')) {
      if (line.length >= MAX_LINE) continue;
      const advice = walls.map((wall) => wall.sign.test(line) && wall.advice(line, closedPorts)).find(Boolean);
      if (advice && !this.#lines.has(advice)) this.#lines.set(advice, line.trim());
    }
  }

  settle(hasFailed: boolean): string[] {
    const { redactor, warn } = this.#context;
    const lines = [...this.#lines];
    const hosts = [...this.#hosts];
    this.#lines.clear();
    this.#hosts.clear();
    if (!hasFailed) return [];
    const found = lines.map(([advice, line]): [string, string] => [
      advice,
      `with ${quote(clip(redactor.text(line), 200))}`,
    ]);
    if (hosts.length > 0)
      found.push(['Name what it needs in `allow-hosts`.', `after its proxy refused ${quoteSome(hosts)}`]);
    return found.map(([advice, how]) => {
      const text = `A command failed in the sandbox ${how}. ${advice}`;
      if (!this.#named.has(advice)) warn('sandbox', text);
      this.#named.add(advice);
      return text;
    });
  }
}
