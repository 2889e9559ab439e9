// The files that are named in the configuration that `verify` reads.
import { posix } from 'node:path';
import { commandsOf } from '../../ecosystems/commands.ts';
import { all, isCode } from '../../ecosystems/index.ts';
import { folderOf, type Mentions } from './mentions.ts';
import type { Reach } from './reach.ts';

/** Such as `setupFiles: ['./setup.js']`. The group holds the value. */
const SETUP_KEY =
  /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require|preload|bootstrap)["']?\s*[:=]\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
/** The name in `from './base.js'` or in `"extends": "./base.json"`. */
const IMPORTED = /(?<=\b(?:from|import|require|extends|preset)["']?[\s(:]+["'])[^"'\n]+/g;

/** Those of the files that configure a linter which is run, and are code, such as `eslint.config.js`. */
export function linterConfigurationAmong(paths: string[], reach: Reach): string[] {
  const linterCommands = commandsOf(reach.text).filter(({ kind }) => kind === 'linter');
  const linters = linterCommands.map(({ line }) => line.split(' ')[0]);
  return paths.filter((path) => {
    const [, tool = ''] = /^\.?(\w+)(?:rc|\.config)\./.exec(posix.basename(path)) ?? [];
    return linters.includes(tool) && isCode(path);
  });
}

/** Set-up files become configuration too. Code that is imported may be the product's own, so the replay decides. */
export function followConfiguration(paths: string[], reach: Reach, mentions: Mentions): void {
  let resolvers: ((folder: string, name: string) => string[])[] | undefined;
  const filesOf = (path: string, names: string[]): string[] => {
    if (names.length === 0) return [];
    resolvers ??= all(({ tools }) =>
      tools?.resolverFor?.(mentions.named('package.json'), (each) => mentions.read(each)),
    );
    const candidates = names.flatMap((name) => resolvers?.flatMap((resolve) => resolve(folderOf(path), name)) ?? []);
    return candidates.map(posix.normalize).filter((each) => !each.startsWith('..') && mentions.isFile(each));
  };
  // The loop also visits the files that it adds to this set.
  const read = new Set([...paths, ...reach.configuration]);
  for (const path of read) {
    const text = mentions.read(path);
    const [settings = text] = all(({ tests }) => tests?.setupIn?.(path, text));
    const setup = [...settings.matchAll(SETUP_KEY)].flatMap(
      ([, value = '']) => value.replaceAll('<rootDir>', '.').match(/[\w./@-]+/g) ?? [],
    );
    // A set-up file is not followed further, since what it imports is most often the product.
    for (const file of filesOf(path, setup)) reach.configuration.add(file);
    for (const file of filesOf(path, settings.match(IMPORTED) ?? [])) {
      if (isCode(file) || file.endsWith('.json')) reach.yardsticks.add(file);
      if (/config|preset|shared|base/i.test(file)) read.add(file);
    }
    reach.noteYardsticksIn(path);
  }
}
