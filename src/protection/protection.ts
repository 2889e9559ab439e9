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
  /** From where a link leads to the link, for links that are tests or sealed. */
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
    return (
      this.protect.names(path) ||
      this.#defaults.isTestName(path) ||
      this.#sealOf(path) !== undefined ||
      this.#isScript(path) ||
      this.manifestOf(path) !== undefined ||
      this.named.yardsticks.has(path) ||
      INSTALL_FOLDERS.some(({ looseFiles }) => looseFiles?.test(path))
    );
  }

  folder(path: string): ReturnType<Interest['folder']> {
    if (this.protect.names(path)) return 'all';
    const leadsOn =
      this.#scriptFolders.has(`${path}/`) ||
      MAY_HOLD_SEALS.test(path) ||
      this.#defaults.configurationOf(`${path}/__init__.py`) !== undefined ||
      this.protect.leadsInto(path) ||
      this.#defaults.inTestFolder(`${path}/`);
    const has = (name: string): boolean => statOf(join(this.#root, path, name)) !== undefined;
    const interests = INSTALL_FOLDERS.map(({ interest }) => interest?.(path, has));
    return interests.includes('packages') ? 'packages' : leadsOn || interests.includes('some') ? 'some' : 'none';
  }

  /** An edit through a link is an edit of what it leads to. */
  followLinks({ files }: Workspace): void {
    for (const [path, { target, visibility }] of files) {
      if (target === undefined || visibility === 'package' || posix.isAbsolute(target)) continue;
      const isTestFolder = this.#defaults.inTestFolder(`${posix.basename(path)}/`);
      if (isTestFolder || this.file(path)) this.#links.set(posix.join(path, '..', target).replace(/\/$/, ''), path);
    }
  }

  /** Whether the name or the folder makes it a test, whatever `protect` and `allow-changes` say. */
  isTest(path: string): boolean {
    if (this.#defaults.inTestFolder(path) || this.named.tests.has(path)) return true;
    return this.#defaults.isTestName(path) && this.#sealOf(path) === undefined;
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
    if (role === 'test')
      return !before && isListedInBuild(path, (each) => this.isTest(each), workspace) ? 'open' : role;
    // These are left out of the replay, so the original tests show whether the pass depends on them.
    if (!before && !this.named.scripts.has(path) && isInNewPackage(path, this.named, workspace)) return 'test';
    const forms = this.#defaults.fixturesOf(path);
    if (!forms) return role;
    const texts = [
      decode(workspace.read(path, before)),
      text?.() ?? decode(workspace.read(path, workspace.files.get(path))),
    ];
    const [first, last] = texts.map((each) => this.#parser?.read(path, each));
    return onlyGainsFixtures(first, last, forms) ? 'test' : role;
  }

  #roleByUse(path: string, workspace: Workspace): Role {
    if (this.#isYardstick(path, workspace)) return 'yardstick';
    if (this.named.yardsticks.has(path)) return 'open';
    const own = path.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : path;
    if (MOCKS.test(own)) return 'support';
    if (!RECORDED.test(own)) return 'open';
    if (!isCode(path)) return 'support';
    const isProduct = (each: string): boolean => !this.named.yardsticks.has(each) && this.#isOpenByName(each);
    const key = `${path} ${workspace.before(path) ? '' : workspace.authorships.size}`;
    return this.#isUsed(key, () => isUsed(path, workspace, isProduct)) ? 'open' : 'support';
  }

  /** For a file that has no role by its name. */
  #isYardstick(path: string, workspace: Workspace): boolean {
    // A linter's own configuration is judged by its settings.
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
    if (this.named.scripts.has(path) || this.named.isMakefile(path)) return 'script';
    if (this.named.yardsticks.has(path) && !isCode(path) && !this.manifestOf(path) && !this.#sealOf(path))
      return 'yardstick';
    if (this.#defaults.inTestFolder(path)) return 'test';
    const seal = this.#sealOf(path);
    if (seal) return seal;
    if (this.manifestOf(path)) return 'manifest';
    if (this.#defaults.isTestName(path) || this.named.tests.has(path)) return 'test';
    return this.#isScript(path) ? 'script' : 'open';
  }

  #sealOf(path: string): Seal | undefined {
    if (this.#hookScripts && (isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path)))
      return 'automation';
    return this.#defaults.configurationOf(path) ? 'configuration' : undefined;
  }

  #isScript(path: string): boolean {
    return this.named.scripts.has(path) || this.named.configuration.has(path) || this.named.isMakefile(path);
  }
}
