import ignore, { type Ignore } from 'ignore';
import { foldersOf } from '../files/read.ts';

/** Gives the text of a folder's `.gitignore`. The folder is empty or ends in a slash. */
export type RuleSource = (folder: string) => string;

/** Git's ignore rules. Each folder's are read once, so a later edit hides nothing. */
export class IgnoreRules {
  /** The text of each folder's rules, as it was read. */
  readonly texts = new Map<string, string>();
  readonly #source: RuleSource;
  readonly #excludes: string;
  readonly #rules = new Map<string, Ignore | undefined>();
  #frozen = false;

  constructor(source: RuleSource, excludes: string) {
    this.#source = source;
    this.#excludes = excludes;
  }

  load(folder: string): Ignore | undefined {
    if (this.#frozen || this.#rules.has(folder)) return this.#rules.get(folder);
    const ownText = this.#source(folder);
    if (ownText) this.texts.set(folder, ownText);
    const excludes = folder === '' ? this.#excludes : '';
    const text = `${excludes}\n${ownText}`;
    const rules = text.trim() ? ignore({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined;
    this.#rules.set(folder, rules);
    return rules;
  }

  /** After this call, the `.gitignore` of a new folder is not read. */
  freeze(): void {
    this.#frozen = true;
  }

  /** Whether a rule hides this file, or this folder if it ends in a slash. The innermost rule that matches decides. */
  hides(path: string): boolean {
    const innermostFirst = ['', ...foldersOf(path.slice(0, -1))].reverse();
    for (const folder of innermostFirst) {
      const match = this.load(folder)?.test(path.slice(folder.length));
      if (match?.ignored) return true;
      if (match?.unignored) return false;
    }
    return false;
  }
}
