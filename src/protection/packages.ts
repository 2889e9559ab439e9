import { posix } from 'node:path';
import { decode, foldersOf } from '../files/read.ts';
import { asObject, asString, tryParse } from '../text/json.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';

const NODE_PACKAGE = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
const BOOKKEEPING = /(^|\/)node_modules\/(\.[^/]+|\.pnpm\/lock\.yaml)$/;
const DEPENDENCY_LIST =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|go\.(mod|sum))$/;

/** Whether the path lies in installed packages: `node_modules`, a virtual environment or Go's `vendor`. */
export function isInstalled(path: string, { files }: Workspace): boolean {
  return foldersOf(path).some(
    (folder) =>
      `/${folder}`.endsWith('/node_modules/') ||
      files.has(`${folder}pyvenv.cfg`) ||
      (`/${folder}`.endsWith('/vendor/') && files.has(`${folder}modules.txt`)),
  );
}

/** Tells an install or an update from an edit of a package whose version stayed. */
export class Installs {
  /** Whether a manifest or lockfile changed, as it does when a package manager adds or updates something. */
  readonly #declared: boolean;
  readonly #workspace: Workspace;
  readonly #changed: Map<string, FileChange>;
  /** Folders of packages and environments that came, went or changed their version. */
  readonly #replaced = new Set<string>();
  /** Files that such a Python package lists as its own. */
  readonly #recorded = new Set<string>();

  constructor(changes: FileChange[], workspace: Workspace) {
    this.#workspace = workspace;
    this.#changed = new Map(changes.map((change) => [change.path, change]));
    this.#declared = changes.some(({ path }) => DEPENDENCY_LIST.test(path) && !isInstalled(path, workspace));
    for (const change of changes) this.#learnFrom(change);
  }

  /** The packages that changed their version although no manifest or lockfile did. */
  undeclared(): string[] {
    const isUpdate = (folder: string): boolean => this.#changed.get(`${folder}package.json`)?.status === 'modified';
    return this.#declared ? [] : [...this.#replaced].filter(isUpdate);
  }

  explains({ path }: FileChange): boolean {
    if (BOOKKEEPING.test(path) || this.#recorded.has(path)) return true;
    const owner = NODE_PACKAGE.exec(path)?.[1];
    if (owner) return this.#replaced.has(owner);
    // Links and launchers belong to no one package.
    if (/(^|\/)node_modules\//.test(path)) return this.#declared || (this.#replaced.size > 0 && !this.#usurps(path));
    return foldersOf(path).some((folder) => this.#replaced.has(folder));
  }

  #learnFrom({ path, status, before, after }: FileChange): void {
    const folder = `${posix.dirname(path)}/`;
    const text = (entry: FileState | undefined): string => decode(this.#workspace.read(path, entry));
    if (path === `${NODE_PACKAGE.exec(path)?.[1]}package.json`) {
      const [was, is] = [before, after].map((entry) => asString(asObject(tryParse(text(entry))).version));
      const emptied = !after && this.#workspace.files.has(`${folder}index.js`);
      if (was !== is && !emptied && !(status === 'added' && this.#shadows(folder))) this.#replaced.add(folder);
    } else if (path.endsWith('.dist-info/RECORD')) {
      // The folder's name holds the version. A project's own editable install is renewed under the same one.
      if (status === 'modified' && !this.#workspace.files.has(`${folder}direct_url.json`)) return;
      this.#replaced.add(folder);
      for (const line of `${text(before)}\n${text(after)}`.split('\n'))
        this.#recorded.add(posix.join(folder, '..', /^"([^"]*)"|^[^,]*/.exec(line)?.findLast(Boolean) ?? ''));
    } else if (path.endsWith('/pyvenv.cfg') ? status !== 'modified' : `/${path}`.endsWith('/vendor/modules.txt')) {
      this.#replaced.add(folder);
    }
  }

  /** A new `node_modules` beside no manifest is found before the real one, and no package manager makes it. */
  #shadows(folder: string): boolean {
    const beside = folder.slice(0, folder.indexOf('node_modules/'));
    return !this.#workspace.files.has(`${beside}package.json`);
  }

  /** A link in the place of a package that was just removed. */
  #usurps(path: string): boolean {
    return this.#changed.get(`${path}/package.json`)?.status === 'removed';
  }
}
