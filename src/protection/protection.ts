import { posix } from 'node:path';
import type { Config } from '../config/config.ts';
import { type Anchor, Patterns } from '../files/patterns.ts';
import { foldersOf } from '../files/read.ts';
import type { Interest } from '../workspace/scope.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { AUTOMATION, ECOSYSTEMS, type Ecosystem, type Manifest } from './ecosystems.ts';
import { NamedFiles } from './named-files.ts';
import { isInstalled } from './packages.ts';

export type Seal = 'protect' | 'script' | 'configuration' | 'automation' | 'package';
export type Role = Seal | 'manifest' | 'test' | 'open';

const all = (pick: (ecosystem: Ecosystem) => string[] | undefined): string[] =>
  ECOSYSTEMS.flatMap((ecosystem) => pick(ecosystem) ?? []);

/** Says what a path is to the checks: sealed and why, a manifest with sealed keys, a test, or open. */
export class Protection implements Interest {
  readonly protect: Patterns;
  readonly exempt: Patterns;
  readonly named: NamedFiles;
  readonly #prefix: string;
  readonly #testFolders = new Patterns(all(({ testFolders }) => testFolders));
  readonly #tests: Patterns;
  readonly #sealed = new Patterns(all(({ sealed }) => sealed));
  readonly #standIns: Patterns;
  readonly #automation: Patterns;
  readonly #manifests = ECOSYSTEMS.flatMap(({ manifests = [] }) => manifests).map((manifest) => ({
    manifest,
    files: new Patterns(manifest.files),
  }));
  /** From where a link leads to the link, for links that are tests or sealed. */
  readonly #links = new Map<string, string>();

  constructor(config: Config, anchor: Anchor) {
    this.protect = new Patterns(config.protect, anchor);
    this.exempt = new Patterns(config['allow-changes'], anchor);
    this.named = new NamedFiles(config.verify, config.cwd, anchor.root);
    this.#prefix = anchor.prefix;
    this.#tests = new Patterns(
      all(({ tests = [], testsUnder }) => [
        ...tests,
        ...(testsUnder?.command.test(this.named.text) ? testsUnder.tests : []),
      ]),
    );
    this.#standIns = new Patterns(
      all(({ standIns }) => standIns),
      anchor,
    );
    this.#automation = new Patterns(config['check-against'] ? [] : AUTOMATION);
  }

  file(path: string): boolean {
    return (
      this.protect.names(path) || this.#isTestName(path) || this.#sealOf(path) !== undefined || this.#isScript(path)
    );
  }

  folder(path: string): 'all' | 'some' | 'none' {
    if (this.protect.names(path)) return 'all';
    const { scripts, helpers } = this.named;
    const leadsOn = [...scripts, ...helpers].some((script) => script.startsWith(`${path}/`));
    const mayHoldSeals =
      /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/.test(path) || this.#standIns.has(`${path}/__init__.py`);
    return leadsOn || mayHoldSeals || this.protect.leadsInto(path) || this.#inTestFolder(`${path}/`) ? 'some' : 'none';
  }

  /** An edit through a link is an edit of what it leads to. */
  followLinks({ files }: Workspace): void {
    for (const [path, { target, visibility }] of files) {
      if (target === undefined || visibility === 'package' || posix.isAbsolute(target)) continue;
      const isTestFolder = this.#testFolders.has(posix.basename(path));
      if (isTestFolder || this.file(path)) this.#links.set(posix.join(path, '..', target).replace(/\/$/, ''), path);
    }
  }

  /** Whether the name or the folder makes it a test, whatever `protect` and `allow-changes` say. */
  isTest(path: string): boolean {
    if (this.#inTestFolder(path) || this.named.tests.has(path)) return true;
    return this.#isTestName(path) && this.#sealOf(path) === undefined;
  }

  roleOf(path: string, workspace: Workspace): Role {
    return this.exempt.has(path) ? 'open' : this.roleUnlessExempt(path, workspace);
  }

  roleUnlessExempt(path: string, workspace: Workspace): Role {
    if (isInstalled(path, workspace) || workspace.before(path)?.visibility === 'package') return 'package';
    const role = this.#ownRole(path);
    if (role !== 'open' || this.#links.size === 0) return role;
    const target = [path, ...foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) =>
      this.#links.has(each),
    );
    return target === undefined ? role : this.#ownRole(this.#links.get(target) + path.slice(target.length));
  }

  manifestOf(path: string): Manifest | undefined {
    return this.#manifests.find(({ files }) => files.has(posix.basename(path)))?.manifest;
  }

  #ownRole(path: string): Role {
    if (this.protect.has(path)) return 'protect';
    if (this.named.scripts.has(path) && !this.#isTestName(path)) return 'script';
    if (this.#inTestFolder(path)) return 'test';
    const seal = this.#sealOf(path);
    if (seal) return seal;
    if (this.manifestOf(path)) return 'manifest';
    if (this.#isTestName(path) || this.named.tests.has(path)) return 'test';
    return this.#isScript(path) ? 'script' : 'open';
  }

  #sealOf(path: string): Seal | undefined {
    if (this.#automation.has(path)) return 'automation';
    return this.#sealed.has(this.#nearby(path)) || this.#standIns.has(path) ? 'configuration' : undefined;
  }

  #isScript(path: string): boolean {
    return this.named.scripts.has(path) || this.named.helpers.has(path);
  }

  #isTestName(path: string): boolean {
    const name = posix.basename(path);
    return this.#tests.has(name) && !/^run[-_]tests?\./.test(name);
  }

  #inTestFolder(path: string): boolean {
    const folder = this.#nearby(path).replace(/\/?[^/]*$/, '');
    // Under `src/main`, a folder named `test` is only a part of a package's name.
    return folder !== '' && this.#testFolders.has(folder.replace(/(^|\/)src\/main\/.*/s, '$1src'));
  }

  /** Without the folders that it shares with the working directory, which may itself lie under `tests/`. */
  #nearby(path: string): string {
    return path.slice(foldersOf(this.#prefix).findLast((folder) => path.startsWith(folder))?.length ?? 0);
  }
}
