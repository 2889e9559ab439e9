import { anyOf } from '../files/patterns.ts';
import { c } from './c/index.ts';
import { common } from './common/index.ts';
import { dotnet } from './dotnet/index.ts';
import type { Ecosystem } from './ecosystem.ts';
import { elixir } from './elixir/index.ts';
import { go } from './go/index.ts';
import { javascript } from './javascript/index.ts';
import { jvm } from './jvm/index.ts';
import { php } from './php/index.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby/index.ts';
import { rust } from './rust/index.ts';
import { swift } from './swift/index.ts';

export const ECOSYSTEMS: Ecosystem[] = [common, javascript, python, go, rust, jvm, ruby, php, dotnet, c, swift, elixir];

type Field<T> = (ecosystem: Ecosystem) => T | T[] | undefined;

/** Collects one field of all ecosystems into one list. */
export function all<T>(field: Field<T>): T[] {
  return ECOSYSTEMS.flatMap((ecosystem) => field(ecosystem) ?? []);
}

/** Tests a path against the globs in one field. They are compiled at the first call, which many runs never make. */
export function matcher(field: Field<string>): (path: string) => boolean {
  let matches: ((path: string) => boolean) | undefined;
  return (path) => {
    matches ??= anyOf(all(field));
    return matches(path);
  };
}

/** Tests a text against the patterns in one field. */
export function searcher(field: Field<RegExp>): (text: string) => boolean {
  const patterns = all(field);
  return (text) => patterns.some((pattern) => pattern.test(text));
}

/** Whether a file says which packages are wanted: a manifest, a lockfile or another list. */
export const listsDependencies = matcher(({ packages = {} }) =>
  [packages.manifests, packages.lockfiles, packages.dependencyLists].flatMap((globs) => globs ?? []),
);

export const isLockfile = matcher(({ packages }) => packages?.lockfiles);

/** Whether a file is source code in any ecosystem. */
export const isCode = matcher(({ code }) => code);
