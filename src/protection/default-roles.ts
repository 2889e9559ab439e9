import type { Configuration } from '../ecosystems/ecosystem.ts';
import { all } from '../ecosystems/index.ts';
import type { Manifest } from '../ecosystems/manifest.ts';
import { type Anchor, anyOf, Patterns } from '../files/patterns.ts';
import { foldersOf } from '../files/read.ts';

/** A script such as `run_tests.py` is named like a test, but only starts the tests. */
const TEST_STARTER = /(^|\/)run[-_]tests?\.[^/]*$/;

/** Finds the entry whose globs match a path. Most paths match none, which takes one test. */
function finder<T extends { files: string[] }>(entries: T[]): (path: string) => T | undefined {
  const matchesAny = anyOf(entries.flatMap(({ files }) => files));
  const matchers = new Map<T, (path: string) => boolean>();
  return (path) => {
    if (!matchesAny(path)) return undefined;
    // The single matchers are compiled only when a path needs them.
    if (matchers.size === 0) {
      for (const entry of entries) matchers.set(entry, anyOf(entry.files));
    }
    return entries.find((entry) => matchers.get(entry)?.(path));
  };
}

/** What the default patterns say of a path. It may be asked about every file of a large repository. */
export class DefaultRoles {
  readonly manifestOf: (path: string) => Manifest | undefined = finder(all(({ manifests }) => manifests));
  readonly fixturesOf = finder(all(({ tests }) => tests?.fixtures));
  readonly #configurationOf = finder(all(({ configuration }) => configuration));
  readonly #isTestFolder = anyOf(all(({ tests }) => tests?.folders));
  readonly #isTestName: (path: string) => boolean;
  readonly #runnerModules: Patterns;
  readonly #sharedFolders: string[];
  readonly #inTestFolder = new Map<string, boolean>();

  /** `commands`: all that `verify` runs. */
  constructor(anchor: Anchor, commands: string) {
    this.#sharedFolders = foldersOf(anchor.prefix);
    this.#runnerModules = new Patterns(
      all(({ tests }) => tests?.runnerModules),
      anchor,
    );
    const testNames = all(({ tests: { files = [], under } = {} }) => {
      const namesForCommand = under?.command.test(commands) ? under.files : [];
      return [...files, ...namesForCommand];
    });
    this.#isTestName = anyOf(testNames);
  }

  configurationOf(path: string): Configuration | undefined {
    const configuration = this.#configurationOf(path);
    if (configuration) return configuration;
    return this.#runnerModules.has(path) ? { files: [path] } : undefined;
  }

  isTestName(path: string): boolean {
    return this.#isTestName(path) && !TEST_STARTER.test(path);
  }

  /** For a folder, end the path in a slash. */
  inTestFolder(path: string): boolean {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const known = this.#inTestFolder.get(folder);
    if (known !== undefined) return known;
    // The working directory may itself lie under `tests/`, so the folders that it shares do not count.
    const shared = this.#sharedFolders.findLast((each) => folder.startsWith(each)) ?? '';
    // Under `src/main`, a folder named `test` is only a part of a package's name.
    const own = folder.slice(shared.length).replace(/(^|\/)src\/main\/.*/s, '$1src/');
    const answer = foldersOf(own).some((each) => this.#isTestFolder(each.slice(0, -1)));
    this.#inTestFolder.set(folder, answer);
    return answer;
  }
}
