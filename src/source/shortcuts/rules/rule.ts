import type { Suite } from '../cases/suite.ts';
import type { Place, Shortcut } from '../shortcut.ts';
import type { Source } from '../syntax/source.ts';

/** Gives a key for each thing of one kind in a file. A thing keeps its key when it is moved or reformatted. */
export type Keys = (source: Source) => string[];

/** One changed file, as a rule sees it. */
export interface Change {
  source: Source;
  suite: Suite;
  /** Whether any line from the first to the last was added. */
  isAdded(line: number, lastLine?: number): boolean;
  /** Whether any of the changed files had this key before the change. Ask late: it reads them all. */
  existed(keys: Keys, key: string): boolean;
}

export interface Sign {
  level: Shortcut['level'];
  what: string;
  line: number;
  test?: Place;
}

export type Rule = (change: Change) => Sign[];

const TOOLING =
  /(^|[/_.-])(tests?|testing|test_?(utils?|helpers?|support|kit|lib)|mocks?|fixtures?|bench(es|marks?)?|examples?|scripts?|tools?|docs?|build|setup|config|noxfile|gulpfile|tasks)([/_.-]|$)/i;

/** Code that serves tests or builds has honest reasons to know about tests, so there a sign of it only warns. */
export function levelOutsideTooling(path: string): Sign['level'] {
  return TOOLING.test(path) ? 'warning' : 'review';
}
