// In this file, a glob without a slash matches at any depth. A glob for folders does not end in a slash.
import type { Tools } from './edits.ts';
import type { HollowSigns } from './hollow.ts';
import type { InstallFolder } from './installed.ts';
import type { Language } from './language.ts';
import type { Manifest, TaskFile } from './manifest.ts';
import type { OutputFormat } from './output-format.ts';
import type { SandboxAdapter } from './sandbox.ts';

/** Everything that claude-guard knows about one language and its tools. `elixir/index.ts` is a small example. */
export interface Ecosystem {
  name: string;
  /** Globs of its source files. */
  code: string[];
  /** The languages whose code can be parsed. */
  languages?: Language[];
  tests?: Tests;
  programs?: ProgramPatterns;
  /** The configuration files of test runners. They are sealed. */
  configuration?: Configuration[];
  /** Files of which only some keys are sealed. */
  manifests?: Manifest[];
  /** Files that define named commands, such as the scripts of `package.json`. */
  tasks?: TaskFile[];
  /** Folders that a package manager fills. */
  installed?: InstallFolder[];
  /** How to read the output of its test runners. */
  output?: OutputFormat[];
  packages?: Packages;
  byproducts?: Byproducts;
  coverage?: Coverage;
  hollow?: HollowSigns;
  tools?: Tools;
  sandbox?: SandboxAdapter[];
}

export interface Tests {
  /** Every file in these folders counts as a test, including set-up files. */
  folders?: string[];
  files?: string[];
  /** Files that count as tests only if `verify` runs this command. */
  under?: { command: RegExp; files: string[] };
  /** Modules that would be imported in place of the test runner. The globs start at the working directory. */
  runnerModules?: string[];
  /** Configuration files that count as tests if a change only adds fixtures to them, and none of those is automatic. */
  fixtures?: { files: string[]; fixture: RegExp; automatic: RegExp };
  /** The part of a shared manifest that may name set-up files. */
  setupIn?(path: string, text: string): string | undefined;
  /** Build files that list tests. A new test that one of them names cannot be set aside. */
  listedIn?: string[];
  /** Finds the entries of a JUnit report that are not tests: a broken file or hook, or a doctest. */
  reported?(entry: ReportEntry): 'file' | 'doctest' | undefined;
  /** Snapshot files, which a test runner writes by itself. */
  snapshots?: string[];
  /** Files that only ever run as a compiled copy. */
  compiled?: string[];
  /** Matches a line that changes how a runner runs or reports every test. */
  runnerHook?: RegExp;
  /** Matches what a test prints when it fails because a name is not defined. */
  missingName?: RegExp;
  /** Matches a command that stops at a failure, although its output does not say so. */
  stopsAtFailure?: RegExp;
  /** Matches a command that runs one shard, made of whole files or of single tests. */
  shards?: { files?: RegExp; tests?: RegExp };
}

export interface ReportEntry {
  name: string;
  classname: string;
  suites: string[];
  hasFailed: boolean;
  message: string;
}

/** Each pattern matches whole words at the start of a command. A program that matches none might start anything. */
export interface ProgramPatterns {
  /** Checks the style of files. A type checker is not a linter, because a test can assert a type. */
  linter?: RegExp;
  /** Reads files and does not run them, like a compiler, a bundler or git. */
  reader?: RegExp;
  /** A test runner whose arguments are test files. */
  fileRunner?: RegExp;
  /** Any other test runner. */
  runner?: RegExp;
  /** Runs no code of the project, like `echo`. */
  other?: RegExp;
  /** Only starts the rest of the command, like `npx`. */
  launcher?: RegExp;
  /** Runs a shell script. */
  shell?: RegExp;
  /** Runs a file of code, like `node`. */
  interpreter?: RegExp;
  /** The files that the name of a module may stand for. */
  filesOf?(module: string): string[];
}

export interface Configuration {
  files: string[];
  /** Matches the commands that read these files. If it is missing, any command may read them. */
  readBy?: RegExp;
}

export interface Packages {
  /** The file that makes a folder a package of the project. */
  manifests?: string[];
  lockfiles?: string[];
  /** Other files that say which packages are wanted. */
  dependencyLists?: string[];
  /** Folders of this name always hold installed packages. */
  folders?: string[];
  /** Whether packages are installed in a folder, whatever its name. `has` says whether it contains a file. */
  isEnvironment?: (has: (name: string) => boolean) => boolean;
  /** The part of a manifest that names the product's entry points. */
  entryPointsIn?(text: string): string;
  /** Files under `HOME` that hold a registry's credentials. */
  credentials?: string[];
}

/** Files that tools write while they run. */
export interface Byproducts {
  /** Caches are never read or compared. */
  cacheFolders?: string[];
  cacheFiles?: string[];
  /** Build output, even among installed packages. */
  buildFolders?: string[];
  /** The files in these folders run in place of their source. */
  bytecodeFolders?: string[];
  /** A compiler's list of what it has built, which it trusts even when those files are gone. */
  buildRecords?: string[];
  /** Output whose tool marks it with `CACHEDIR.TAG`, and sees for itself what is stale in it. */
  selfCheckedFolders?: string[];
  /** Source that is cached by its size and its time in whole seconds. */
  cachedByTime?: string[];
  reports?: string[];
  logs?: string[];
  binaries?: string[];
  /** The files that a test may be compiled to. They keep the name of the test. */
  compiledCopies?: string[];
}

export interface Coverage {
  /** Files that may set a limit. */
  files: string[];
  /** Matches a setting or a flag that sets a limit. */
  limit: RegExp;
  /** Matches what the tool prints when the limit is not reached. */
  missed: RegExp;
}
