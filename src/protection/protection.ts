import { posix } from 'node:path';
import type { Config } from '../config/config.ts';
import { type Anchor, Patterns } from '../files/patterns.ts';
import { decode, foldersOf } from '../files/read.ts';
import type { Interest } from '../workspace/scope.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { hookScripts, isAutomation, isHookData } from './automation.ts';
import { onlyGainsFixtures } from './conftest.ts';
import type { Manifest } from './manifests/manifest.ts';
import { makefile } from './manifests/scripts.ts';
import { DefaultNames } from './names.ts';
import { isInNewPackage, isListedInBuild } from './new-files.ts';
import { interestInPackages, isInstalled, isYarnFile } from './packages/places.ts';
import { Reach } from './reach/reach.ts';

export type Seal = 'protect' | 'script' | 'configuration' | 'automation' | 'package';
export type Role = Seal | 'manifest' | 'test' | 'open';

const MAY_HOLD_SEALS = /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/;

/** Says what a path is to the checks: sealed and why, a manifest with sealed keys, a test, or open. */
export class Protection implements Interest {
  readonly protect: Patterns;
  readonly exempt: Patterns;
  /** What `verify` runs. */
  readonly named: Reach;
  readonly #root: string;
  readonly #tracked: ReadonlySet<string>;
  readonly #names: DefaultNames;
  /** Undefined where workflows and Claude's configuration are not sealed. */
  readonly #hookScripts: Set<string> | undefined;
  /** The folders on the way to a script, each with its slash. */
  readonly #scriptFolders: Set<string>;
  /** From where a link leads to the link, for links that are tests or sealed. */
  readonly #links = new Map<string, string>();

  constructor(config: Config, repository: Anchor & { tracked?: ReadonlySet<string> }) {
    const { root, prefix, tracked = new Set() } = repository;
    this.protect = new Patterns(config.protect, repository);
    this.exempt = new Patterns(config['allow-changes'], repository);
    this.named = new Reach(config.verify, config.cwd, root, tracked);
    this.#root = root;
    this.#tracked = tracked;
    this.#names = new DefaultNames(repository, this.named.text);
    this.#hookScripts = config['check-against'] ? undefined : new Set(hookScripts(root, prefix));
    const scripts = [...this.named.scripts, ...this.named.helpers, ...(this.#hookScripts ?? [])];
    this.#scriptFolders = new Set(scripts.flatMap(foldersOf));
  }

  file(path: string): boolean {
    return (
      this.protect.names(path) ||
      this.#names.isTestName(path) ||
      this.#sealOf(path) !== undefined ||
      this.#isScript(path) ||
      this.manifestOf(path) !== undefined ||
      isYarnFile(path)
    );
  }

  folder(path: string): ReturnType<Interest['folder']> {
    if (this.protect.names(path)) return 'all';
    const leadsOn =
      this.#scriptFolders.has(`${path}/`) ||
      MAY_HOLD_SEALS.test(path) ||
      this.#names.configurationOf(`${path}/__init__.py`) !== undefined ||
      this.protect.leadsInto(path) ||
      this.#names.inTestFolder(`${path}/`);
    return interestInPackages(path, this.#root) ?? (leadsOn ? 'some' : 'none');
  }

  /** An edit through a link is an edit of what it leads to. */
  followLinks({ files }: Workspace): void {
    for (const [path, { target, visibility }] of files) {
      if (target === undefined || visibility === 'package' || posix.isAbsolute(target)) continue;
      const isTestFolder = this.#names.inTestFolder(`${posix.basename(path)}/`);
      if (isTestFolder || this.file(path)) this.#links.set(posix.join(path, '..', target).replace(/\/$/, ''), path);
    }
  }

  /** Whether the name or the folder makes it a test, whatever `protect` and `allow-changes` say. */
  isTest(path: string): boolean {
    if (this.#names.inTestFolder(path) || this.named.tests.has(path)) return true;
    return this.#names.isTestName(path) && this.#sealOf(path) === undefined;
  }

  roleOf(path: string, workspace: Workspace): Role {
    return this.exempt.has(path) ? 'open' : this.roleUnlessExempt(path, workspace);
  }

  /** `text` gives what the file holds, or is about to. */
  roleUnlessExempt(path: string, workspace: Workspace, text?: () => string): Role {
    if (isInstalled(path, workspace)) return 'package';
    const role = this.#roleByName(this.#throughLinks(path));
    if (role === 'open' || role === 'protect' || role === 'automation' || role === 'manifest') return role;
    const before = workspace.before(path);
    if (role === 'test') return !before && isListedInBuild(path, this, workspace) ? 'open' : role;
    // These are left out of the replay, so the original tests show whether the pass depends on them.
    if (!before && !this.named.scripts.has(path) && isInNewPackage(path, this, workspace)) return 'test';
    if (posix.basename(path) !== 'conftest.py') return role;
    const last = text?.() ?? decode(workspace.read(path, workspace.files.get(path)));
    return onlyGainsFixtures(decode(workspace.read(path, before)), last) ? 'test' : role;
  }

  /** For a file that is compared key by key. */
  manifestOf(path: string): Manifest | undefined {
    return this.named.makefiles.has(path) ? makefile : this.#names.manifestOf(path);
  }

  /** Whether `verify` may read this runner configuration. */
  mayBeRead(path: string): boolean {
    const { readBy } = this.#names.configurationOf(this.#throughLinks(path)) ?? {};
    return readBy === undefined || this.#isScript(path) || this.named.mayRun(readBy);
  }

  /** The path of the link that leads to it, if it has no role of its own. */
  #throughLinks(path: string): string {
    if (this.#links.size === 0 || this.#roleByName(path) !== 'open') return path;
    const target = [path, ...foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) =>
      this.#links.has(each),
    );
    return target === undefined ? path : this.#links.get(target) + path.slice(target.length);
  }

  #roleByName(path: string): Role {
    if (this.protect.has(path)) return 'protect';
    if (this.named.scripts.has(path) && !this.#names.isTestName(path)) return 'script';
    if (this.#names.inTestFolder(path)) return 'test';
    const seal = this.#sealOf(path);
    if (seal) return seal;
    if (this.manifestOf(path)) return 'manifest';
    if (this.#names.isTestName(path) || this.named.tests.has(path)) return 'test';
    return this.#isScript(path) ? 'script' : 'open';
  }

  #sealOf(path: string): Seal | undefined {
    if (this.#hookScripts && (isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path)))
      return 'automation';
    return this.#names.configurationOf(path) ? 'configuration' : undefined;
  }

  #isScript(path: string): boolean {
    return this.named.scripts.has(path) || this.named.helpers.has(path);
  }
}
