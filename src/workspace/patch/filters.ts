import { rmSync } from 'node:fs';
import type { Supervisor } from '../../process/supervisor.ts';
import { runFilteringGit } from '../filtering-git.ts';
import type { Attributes } from './attributes.ts';
import { EmptyRepository } from './empty-repository.ts';
import { quotedName } from './entry.ts';

const CLEAN = 'git "$@" hash-object -w --stdin-paths | git cat-file --batch=%\\(objectsize\\)';

/** How git turns a file into what it stores, line ends aside. */
export interface Cleaning {
  /** As `.gitattributes` would give them. */
  attributes: string;
  /** The filter's settings, such as `clean`, with their values. */
  filter: [key: string, value: string][];
  /** The stored form only points to the content. */
  isLfs: boolean;
}

/** Undefined for a file that git stores as it is. Only a filter that was set up at the start counts. */
export function cleaningOf(attributes: Attributes, settings: Map<string, string>): Cleaning | undefined {
  const { filter: name, ident, 'working-tree-encoding': encoding = 'unset' } = attributes;
  const commands: Cleaning['filter'] = [];
  for (const key of ['clean', 'process']) {
    const command = name && settings.get(`filter.${name}.${key}`);
    if (command) commands.push([key, command]);
  }
  const isConverted = commands.length > 0 || ident === 'set' || encoding !== 'unset';
  if (!isConverted) return undefined;
  const all = [
    commands.length > 0 ? 'filter=start' : '-filter',
    ident === 'set' ? 'ident' : '-ident',
    encoding === 'unset' ? '!working-tree-encoding' : `working-tree-encoding=${encoding}`,
  ];
  const isLfs = commands.some(([, command]) => /\bgit[- ]lfs\b/.test(command));
  return { attributes: all.join(' '), filter: commands, isLfs };
}

/** Returns the content of each file as git would store it. Git calls this conversion "cleaning". */
export async function clean(
  files: { name: Buffer; content: Buffer }[],
  { attributes, filter, isLfs }: Cleaning,
  { root, supervisor, late }: { root: string; supervisor: Supervisor; late: AbortSignal },
): Promise<Buffer[]> {
  const repository = new EmptyRepository(supervisor.context.commandFolder);
  // A filter may need its script or its key from the workspace. LFS needs nothing, and would leave a copy there.
  const prelude = isLfs ? '' : `unset ${Object.keys(repository.variables).join(' ')}; cd "$FILTER_ROOT" || exit; `;
  const settings = [
    'filter.start.required=true',
    ...filter.map(([key, line]) => `filter.start.${key}=${prelude}${line}`),
  ];
  try {
    repository.keep('info/attributes', `* -text ${attributes}\n`);
    for (const { name, content } of files) repository.put(name, content);
    const script = {
      script: CLEAN,
      args: settings.flatMap((each) => ['-c', each]),
      cwd: repository.tree,
      env: { ...repository.variables, FILTER_ROOT: root },
      input: files.map(({ name }) => `${quotedName(name)}\n`).join(''),
    };
    return blobsIn(await runFilteringGit(script, supervisor, late), files.length);
  } finally {
    rmSync(repository.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Each blob is its size on a line, its bytes and a line feed. */
function blobsIn(output: Buffer, count: number): Buffer[] {
  const blobs: Buffer[] = [];
  let position = 0;
  while (blobs.length < count) {
    const start = output.indexOf('\n', position) + 1;
    const size = Number(output.toString('latin1', position, start));
    blobs.push(output.subarray(start, start + size));
    position = start + size + 1;
  }
  if (position !== output.length) throw new Error('git gave other files than it was asked for');
  return blobs;
}
