import { posix } from 'node:path';
import picomatch from 'picomatch';

/** Where patterns are read from. */
export interface Anchor {
  /** The repository's absolute path. */
  root: string;
  /** The working directory from there: empty, or ending in a slash. */
  prefix: string;
}

interface CompiledGlob {
  source: string;
  negated: boolean;
  /** The part before any wildcard, from the repository root. */
  stem: string;
  covers: (path: string) => boolean;
  /** Whether it picks out this very path, as `.env` does and `**` does not. */
  names: (path: string) => boolean;
}

/** Globs over paths from the repository root. The last match wins, and a folder covers what is in it. */
export class Patterns {
  readonly #patterns: CompiledGlob[];

  constructor(sources: readonly string[], anchor: Anchor = { root: '/', prefix: '' }) {
    this.#patterns = sources.map((source) => compile(source, anchor));
  }

  has(path: string): boolean {
    const lastMatch = this.#patterns.findLast(({ covers }) => covers(path));
    return lastMatch !== undefined && !lastMatch.negated;
  }

  /** Whether a pattern singles the path out, so that it counts even where git ignores it. */
  names(path: string): boolean {
    return this.#patterns.some(({ negated, names }) => !negated && names(path));
  }

  /** Whether a pattern starts with this folder, as `build/cases/*.json` starts with `build`. */
  leadsInto(folder: string): boolean {
    return this.#patterns.some(({ negated, stem }) => !negated && `${stem}/`.startsWith(`${folder}/`));
  }

  /** The patterns, as they were written, that match none of the paths. */
  unmatched(paths: () => Iterable<string>): string[] {
    const matches = ({ covers }: CompiledGlob): boolean => {
      for (const path of paths()) if (covers(path)) return true;
      return false;
    };
    return this.#patterns.filter((pattern) => !matches(pattern)).map(({ source }) => source);
  }
}

function compile(source: string, anchor: Anchor): CompiledGlob {
  const negated = source.startsWith('!');
  const { base, glob, anchored } = locate(source.slice(negated ? 1 : 0).trim(), anchor);
  const matcher = (own: string, suffixes: string[]): ((path: string) => boolean) => {
    // Parentheses are common in folder names, and mean a group only after an extglob's sign.
    const hasExtglob = /[@!?*+]\(/.test(own);
    const escaped = hasExtglob ? own : own.replace(/(?<!\\)[()]/g, '\\$&');
    const anyFolder = anchored ? '' : '**/';
    const globs = suffixes.map((suffix) => `${anyFolder}${escaped}${suffix}`);
    const expressions = globs.map((each) => picomatch.makeRe(each, { dot: true, nonegate: true, flags: 's' }));
    return (path) => path.startsWith(base) && expressions.some((each) => each.test(path.slice(base.length)));
  };
  const inside = matcher(glob, ['', '/**']);
  // The glob without the wildcards at its end: `build/**` names `build`.
  const subject = glob.replace(/(^|\/)[*/]+$/, '');
  return {
    source,
    negated,
    stem: base + picomatch.scan(glob).base,
    covers: (path) => inside(path) || `${path}/`.startsWith(`${base}${glob}/`),
    names: subject === '' ? () => false : matcher(subject, ['']),
  };
}

/** Splits a pattern into the folder that it starts from and its glob. An `anchored` glob matches only from there. */
function locate(written: string, { root, prefix }: Anchor): { base: string; glob: string; anchored: boolean } {
  const clean = posix.normalize(written).replace(/(?<=.)\/$/, '');
  // `**` alone covers the whole repository. If it stopped at the working directory, it could not cover a whole change.
  if (clean === '**') return { base: '', glob: clean, anchored: true };
  if (root !== '/' && clean.startsWith(`${root}/`))
    return { base: '', glob: clean.slice(root.length + 1), anchored: true };
  const [, up = '', rest = ''] = /^\/?((?:\.\.(?:\/|$))*)(.*)$/s.exec(clean) ?? [];
  return {
    base: posix.join('/', prefix, up, '/').slice(1),
    glob: rest === '' || rest === '.' ? '**' : rest,
    anchored: /\/./.test(written),
  };
}

/** One quick test for many fixed globs. A glob without a slash is tried on the last name of the path only. */
export function anyOf(globs: string[]): (path: string) => boolean {
  const union = (some: string[]): RegExp => {
    const sources = some.map((glob) => picomatch.makeRe(glob, { dot: true }).source);
    const matchesNothing = '(?!)';
    return new RegExp(sources.join('|') || matchesNothing, 's');
  };
  const names = union(globs.filter((glob) => !glob.includes('/')));
  const paths = union(globs.filter((glob) => glob.includes('/')));
  return (path) => names.test(path.slice(path.lastIndexOf('/') + 1)) || paths.test(path);
}
