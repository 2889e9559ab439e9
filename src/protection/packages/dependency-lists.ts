import { posix } from 'node:path';
import { decode } from '../../files/read.ts';
import { escapeRegExp } from '../../text/text.ts';
import type { FileChange, Workspace } from '../../workspace/workspace.ts';
import { memory } from './memory.ts';
import { isInstalled } from './places.ts';

const DEPENDENCY_LIST =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|[^/]+\.lockb?|(requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)|(pyproject|pylock[^/]*)\.toml|setup\.(py|cfg)|Pipfile|go\.mod|composer\.json)$/;

/** Python takes `-`, `_` and `.` in a name for the same. */
const namePattern = (name: string): string =>
  `(?<![\\w.-])${name.split(/[-_.]/).map(escapeRegExp).join('[-_.]')}(?![\\w.]|-\\D)`;

/** Whether the text of a lockfile, in any common format, holds this version of the package. */
export function pins(text: string, name: string, version: string): boolean {
  const between = '(@(npm:)?|==|-| \\(?|"?: "|(?:[^}\\n]|\\n(?!\\n)){0,300}?\\bversion\\W{1,4})';
  return new RegExp(`${namePattern(name)}${between}${escapeRegExp(version)}(?![\\w+]|[.-]\\d)`, 'i').test(text);
}

/**
 * The project's manifests and lockfiles. They are part of the patch, so what they ask for is also what anyone else
 * gets. A version that stands only in the installed files is the work's own word.
 */
export class DependencyLists {
  /** Whether any of them changed. */
  readonly changed: boolean;
  readonly #workspace: Workspace;
  readonly #changes: FileChange[];
  readonly #answer = memory<boolean>();
  readonly #sources = memory<string[]>();
  #paths: string[] | undefined;
  #all: string | undefined;
  #edited: { first: string; last: string } | undefined;

  constructor(changes: FileChange[], workspace: Workspace) {
    this.#workspace = workspace;
    this.#changes = changes.filter(({ path, hidden }) => !hidden && this.#isList(path));
    this.changed = this.#changes.length > 0;
  }

  /** Whether the name stands anywhere in them. */
  name(name: string): boolean {
    return this.#text().includes(name);
  }

  /** Whether one pins this version, or the work changed what one says of the package. */
  askFor(name: string, version: string): boolean {
    return this.#answer(
      `${name} ${version}`,
      () => this.#newMentions(name).length > 0 || (version !== '' && pins(this.#text(), name, version)),
    );
  }

  /** Whether the work pointed the package at another commit or archive, which may well bear the same version. */
  askForOtherSource(name: string): boolean {
    return this.#answer(name, () => this.#newMentions(name).some((each) => /#\w|tar\.gz|file:|git\+/.test(each)));
  }

  /** The project's own folders from which a Node package of this name is copied. */
  sourcesOf(name: string): string[] {
    return this.#sources(name, () => this.#findSources(name));
  }

  #findSources(name: string): string[] {
    if (!mentions(this.#text(), name).some((mention) => /\b(file|link|workspace):|"\.\.?\//.test(mention))) return [];
    const declares = new RegExp(`"name"\\s*:\\s*"${escapeRegExp(name)}"`);
    return this.#lists()
      .filter((path) => posix.basename(path) === 'package.json' && declares.test(this.#read(path)))
      .map((path) => path.slice(0, -'package.json'.length));
  }

  #newMentions(name: string): string[] {
    const textOf = (side: 'before' | 'after'): string =>
      this.#changes.map((change) => decode(this.#workspace.read(change.path, change[side]))).join('\n');
    this.#edited ??= { first: textOf('before'), last: textOf('after') };
    const old = new Set(mentions(this.#edited.first, name));
    return mentions(this.#edited.last, name).filter((mention) => !old.has(mention));
  }

  #text(): string {
    this.#all ??= this.#lists()
      .map((path) => this.#read(path))
      .join('\n\n');
    return this.#all;
  }

  #lists(): string[] {
    this.#paths ??= [...this.#workspace.files].flatMap(([path, { visibility }]) =>
      visibility === 'visible' && this.#isList(path) ? path : [],
    );
    return this.#paths;
  }

  #isList(path: string): boolean {
    return DEPENDENCY_LIST.test(path) && !isInstalled(path, this.#workspace);
  }

  #read(path: string): string {
    return decode(this.#workspace.read(path, this.#workspace.files.get(path)));
  }
}

/** Each place where the name is followed by a version, a range or a source, without spaces. */
function mentions(text: string, name: string): string[] {
  const mention = new RegExp(`${namePattern(name)}[^,}\\n\\d:#]{0,40}[\\d:#][^,}\\n]{0,200}`, 'gi');
  return (text.match(mention) ?? []).map((each) => each.replace(/\s/g, ''));
}
