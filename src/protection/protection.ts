import { join, posix } from 'node:path';
import type { Config } from '../config/config.ts';
import { isCode } from '../ecosystems/index.ts';
import type { Manifest } from '../ecosystems/manifest.ts';
import { type Anchor, Patterns } from '../files/patterns.ts';
import { decode, foldersOf, statOf } from '../files/read.ts';
import type { Parser } from '../source/syntax/parser.ts';
import { memory } from '../text/memory.ts';
import type { Interest } from '../workspace/scope.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { hookScripts, isAutomation, isHookData } from './automation.ts';
import { CheckingCode, startsOfCheckingCode } from './checking-code.ts';
import { DefaultRoles } from './default-roles.ts';
import { onlyGainsFixtures } from './fixtures.ts';
import { INSTALL_FOLDERS, isInstalled } from './installs.ts';
import { isInNewPackage, isListedInBuild } from './new-files.ts';
import { followConfiguration, linterConfigurationAmong } from './reach/configuration.ts';
import { isNamedAsList, isNamedAsYardstick } from './reach/data-names.ts';
import { makefileUnder } from './reach/makefile.ts';
import { folderOf, Mentions } from './reach/mentions.ts';
import { Reach } from './reach/reach.ts';
import type { Role, Seal } from './roles.ts';
import { isUsed } from './usage.ts';

const MOCKS = /(^|[/_.-])mocks?([_.-][^/]*)?\//i;
const RECORDED = /(^|[/_.-])(snapshots?|snaps|goldens?|expected)([_.-][^/]*)?\//i;
const MAY_HOLD_SEALS = /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/;

/** Says what a path is to the checks: sealed and why, a manifest with sealed keys, a test, or open. */
export class Protection implements Interest {
  readonly protect: Patterns;
  readonly exempt: Patterns;
  /** What `verify` runs. */
  readonly named: Reach;
  readonly reachOf: (command: string) => Reach;
  readonly #prefix: string;
  readonly #isUsed = memory<boolean>();
  readonly #checkingCode = memory<CheckingCode>();
  /** The code that `verify` runs, and the code in the configuration that it reads. */
  readonly #checkingStarts: Set<string>;
  #parser: Parser | undefined;
  #stems: Set<string> | undefined;
  readonly #root: string;
  readonly #tracked: ReadonlySet<string>;
  readonly #defaults: DefaultRoles;
  /** Undefined where workflows and Claude's configuration are not sealed. */
  readonly #hookScripts: Set<string> | undefined;
  /** The folders on the way to a script, each with its slash. */
  readonly #scriptFolders: Set<string>;
  /** For links that are tests or sealed: the path of each link, by the path that it leads to. */
  readonly #links = new Map<string, string>();

  constructor(config: Config, repository: Anchor & { tracked?: ReadonlySet<string> }) {
    const { root, prefix, tracked = new Set() } = repository;
    this.protect = new Patterns(config.protect, repository);
    this.exempt = new Patterns(config['allow-changes'], repository);
    const mentions = new Mentions(root, tracked);
    this.reachOf = (command) => new Reach(command, prefix, mentions);
    this.named = this.reachOf(config.verify);
    this.#root = root;
    this.#prefix = prefix;
    this.#tracked = tracked;
    this.#defaults = new DefaultRoles(repository, this.named.text);
    this.#hookScripts = config['check-against'] ? undefined : new Set(hookScripts(root, prefix));
    const inReach = config.verify ? [...tracked].filter((path) => this.named.allFolders.has(folderOf(path))) : [];
    const isRead = (path: string): boolean =>
      Boolean(this.#defaults.configurationOf(path) ?? this.#defaults.manifestOf(path)) && this.mayBeRead(path);
    const configuration = inReach.filter(isRead);
    followConfiguration(configuration, this.named, mentions);
    const scripts = [
      ...this.named.scripts,
      ...this.named.configuration,
      ...this.named.yardsticks,
      ...(this.#hookScripts ?? []),
    ];
    this.#checkingStarts = startsOfCheckingCode(this.named, [
      ...configuration,
      ...linterConfigurationAmong(inReach, this.named),
    ]);
    this.#scriptFolders = new Set(scripts.flatMap(foldersOf));
  }

  /** Whether an import may lead into the repository: it is relative, or names one of its files or folders. */
  readonly isOwnModule = (module: string): boolean => {
    this.#stems ??= new Set([...this.#tracked].flatMap((path) => path.replace(/\.[^/]*$/, '').split('/')));
    const [, sign, name = ''] = /^["']?(?:@[\w-]+\/)?(\W?)([\w-]*)/.exec(module) ?? [];
    return sign !== '' || this.#stems.has(name);
  };

  file(path: string): boolean {
    if (this.protect.names(path)) return true;
    if (this.#defaults.isTestName(path)) return true;
    if (this.#sealOf(path)) return true;
    if (this.#isScript(path)) return true;
    if (this.manifestOf(path)) return true;
    if (this.named.yardsticks.has(path)) return true;
    return INSTALL_FOLDERS.some(({ looseFiles }) => looseFiles?.test(path));
  }

  folder(path: string): ReturnType<Interest['folder']> {
    if (this.protect.names(path)) return 'all';
    const has = (name: string): boolean => statOf(join(this.#root, path, name)) !== undefined;
    const interests = INSTALL_FOLDERS.map(({ interest }) => interest?.(path, has));
    if (interests.includes('packages')) return 'packages';
    if (interests.includes('some')) return 'some';
    return this.#mayHoldFilesOfInterest(path) ? 'some' : 'none';
  }

  #mayHoldFilesOfInterest(folder: string): boolean {
    if (this.#scriptFolders.has(`${folder}/`)) return true;
    if (MAY_HOLD_SEALS.test(folder)) return true;
    // A Python package with the name of a test runner would be imported in the runner's place.
    if (this.#defaults.configurationOf(`${folder}/__init__.py`)) return true;
    if (this.protect.leadsInto(folder)) return true;
    return this.#defaults.inTestFolder(`${folder}/`);
  }

  /** An edit through a link is an edit of what it leads to. */
  followLinks({ files }: Workspace): void {
    for (const [path, { target, visibility }] of files) {
      if (target === undefined) continue;
      if (visibility === 'package') continue;
      if (posix.isAbsolute(target)) continue;
      const isTestFolder = this.#defaults.inTestFolder(`${posix.basename(path)}/`);
      if (!isTestFolder && !this.file(path)) continue;
      const destination = posix.join(path, '..', target).replace(/\/$/, '');
      this.#links.set(destination, path);
    }
  }

  /** Whether the name or the folder makes it a test, whatever `protect` and `allow-changes` say. */
  isTest(path: string): boolean {
    if (this.#defaults.inTestFolder(path) || this.named.tests.has(path)) return true;
    return this.#defaults.isTestName(path) && this.#sealOf(path) === undefined;
  }

  /** Whether it is a shell script that is sealed only because it is named. A run of `verify` may show that it is idle. */
  isOnlyMentioned(path: string): boolean {
    if (!this.named.shellScripts.has(path)) return false;
    if (this.named.surelyRun.has(path)) return false;
    if (this.named.configuration.has(path)) return false;
    if (this.protect.has(path)) return false;
    return !this.#sealOf(path) && !this.manifestOf(path);
  }

  /** Whether its folder makes it a test, a mock or a recorded result. */
  liesAmongTests(path: string): boolean {
    return this.isTest(path) || MOCKS.test(path) || RECORDED.test(path);
  }

  /** Call it before asking for the roles of changed files. Without the parser, a file of fixtures stays sealed. */
  async prepareFor(paths: string[]): Promise<void> {
    if (paths.some(this.#defaults.fixturesOf))
      this.#parser = await (await import('../source/syntax/parser.ts')).openParser();
  }

  roleOf(path: string, workspace: Workspace): Role {
    return this.exempt.has(path) ? 'open' : this.roleUnlessExempt(path, workspace);
  }

  /** `text` gives what the file holds, or is about to. */
  roleUnlessExempt(path: string, workspace: Workspace, text?: () => string): Role {
    if (isInstalled(path, workspace)) return 'package';
    const role = this.#roleByName(this.#throughLinks(path));
    if (role === 'open') return this.#roleByUse(path, workspace);
    if (role === 'protect' || role === 'automation' || role === 'manifest' || role === 'yardstick') return role;
    const before = workspace.before(path);
    if (role === 'test') {
      const isNeededByBuild = !before && isListedInBuild(path, (each) => this.isTest(each), workspace);
      return isNeededByBuild ? 'open' : 'test';
    }
    // The replay leaves a new package's configuration out, so it shows whether the pass depends on that.
    if (!before && !this.named.scripts.has(path) && isInNewPackage(path, this.named, workspace)) return 'test';
    const forms = this.#defaults.fixturesOf(path);
    if (!forms) return role;
    const textBefore = decode(workspace.read(path, before));
    const textAfter = text?.() ?? decode(workspace.read(path, workspace.files.get(path)));
    const syntaxBefore = this.#parser?.read(path, textBefore);
    const syntaxAfter = this.#parser?.read(path, textAfter);
    return onlyGainsFixtures(syntaxBefore, syntaxAfter, forms) ? 'test' : role;
  }

  #roleByUse(path: string, workspace: Workspace): Role {
    if (this.#isYardstick(path, workspace)) return 'yardstick';
    if (this.named.yardsticks.has(path)) return 'open';
    const own = path.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : path;
    if (MOCKS.test(own)) return 'support';
    if (!RECORDED.test(own)) return 'open';
    if (!isCode(path)) return 'support';
    const isProduct = (each: string): boolean => !this.named.yardsticks.has(each) && this.#isOpenByName(each);
    // For a new file the answer may change when more files are written, so their number is part of the key.
    const key = `${path} ${workspace.before(path) ? '' : workspace.authorships.size}`;
    return this.#isUsed(key, () => isUsed(path, workspace, isProduct)) ? 'open' : 'support';
  }

  /** For a file that has no role by its name. */
  #isYardstick(path: string, workspace: Workspace): boolean {
    // A linter's own configuration is compared setting by setting instead.
    if (this.#isReachedConfiguration(path)) return false;
    if (isCode(path)) return this.#checkingCodeIn(workspace).has(path);
    if (!isNamedAsYardstick(path)) return false;
    const isNew = !workspace.before(path);
    if (!isNew) return this.#checkingCodeIn(workspace).names(path);
    // A check may read its list only if there is one, so the work can add it.
    if (!isNamedAsList(path)) return false;
    return this.named.text.includes(posix.basename(path)) || this.#checkingCodeIn(workspace).names(path);
  }

  /** It is worked out again when the work has written more files, since an import may lead to a new one. */
  #checkingCodeIn(workspace: Workspace): CheckingCode {
    const known = {
      starts: this.#checkingStarts,
      isOpen: (path: string): boolean => this.#isOpenByName(path),
      isTest: (path: string): boolean => this.isTest(path),
      isConfiguration: (path: string): boolean => this.#isReachedConfiguration(path),
    };
    return this.#checkingCode(String(workspace.authorships.size), () => new CheckingCode(known, workspace));
  }

  #isReachedConfiguration(path: string): boolean {
    return this.#checkingStarts.has(path) && !this.named.yardsticks.has(path);
  }

  #isOpenByName(path: string): boolean {
    return !MOCKS.test(path) && this.#roleByName(path) === 'open';
  }

  /** For a file that is compared key by key. */
  manifestOf(path: string): Manifest | undefined {
    return this.named.isMakefile(path) ? makefileUnder(this.named.makeNames) : this.#defaults.manifestOf(path);
  }

  /** Whether `verify` may read this runner configuration. */
  mayBeRead(path: string): boolean {
    const { readBy } = this.#defaults.configurationOf(this.#throughLinks(path)) ?? {};
    if (readBy === undefined) return true;
    return this.#isScript(path) || this.named.mayRun(readBy);
  }

  /** The path of the link that leads to it, if it has no role of its own. */
  #throughLinks(path: string): string {
    if (this.#links.size === 0) return path;
    if (this.#roleByName(path) !== 'open') return path;
    const folders = foldersOf(path).map((folder) => folder.slice(0, -1));
    const target = [path, ...folders].find((each) => this.#links.has(each));
    if (target === undefined) return path;
    return this.#links.get(target) + path.slice(target.length);
  }

  #roleByName(path: string): Role {
    if (this.protect.has(path)) return 'protect';
    if (this.named.scripts.has(path) || this.named.isMakefile(path)) return 'script';
    if (this.#isYardstickData(path)) return 'yardstick';
    if (this.#defaults.inTestFolder(path)) return 'test';
    const seal = this.#sealOf(path);
    if (seal) return seal;
    if (this.manifestOf(path)) return 'manifest';
    if (this.#defaults.isTestName(path) || this.named.tests.has(path)) return 'test';
    return this.#isScript(path) ? 'script' : 'open';
  }

  /** Whether it is data that `verify` names, such as a baseline, and no seal covers it. */
  #isYardstickData(path: string): boolean {
    if (!this.named.yardsticks.has(path)) return false;
    if (isCode(path)) return false;
    return !this.manifestOf(path) && !this.#sealOf(path);
  }

  #isSealedAutomation(path: string): boolean {
    if (!this.#hookScripts) return false;
    return isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path);
  }

  #sealOf(path: string): Seal | undefined {
    if (this.#isSealedAutomation(path)) return 'automation';
    return this.#defaults.configurationOf(path) ? 'configuration' : undefined;
  }

  #isScript(path: string): boolean {
    return this.named.scripts.has(path) || this.named.configuration.has(path) || this.named.isMakefile(path);
  }
}
