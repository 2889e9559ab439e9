/** A manifest whose dependencies are pinned in another file. */
export interface LockedManifest {
  /** Matches its name, without the folder. */
  file: RegExp;
  /** They lie in its folder, or in one above it. */
  lockfiles: string[];
  /** May throw for a text that does not parse. */
  dependenciesIn(text: string): string[] | Promise<string[]>;
}

/** What the rules for hollow work and shortcuts must know of an ecosystem, beyond its syntax and beyond plain English words. */
export interface HollowSigns {
  manifests: LockedManifest[];

  /** A statement that says "not implemented" by its name, with no message needed. */
  refusal?: RegExp;
  /** Calls that only wrap their arguments, or make an empty value. */
  wrappers?: RegExp;
  /** In the head of a function or of its type: it is there to be overridden. */
  abstract?: RegExp;
  /** Finds each line by which a type takes over another's methods, besides its bases. */
  mixin?: RegExp;

  /** In a file's text: it passes on names that it does not spell out. */
  passesOnNames?: RegExp;
  /** The name, without its extension, of a file that is imported by its folder's name. */
  standsForFolder?: RegExp;
  /** A name is found wherever it is defined, whichever file is imported for it. */
  sharesNames?: true;
  /** An import gives only the module's name, so a call without it is of something else. */
  qualifiesNames?: true;
  /** An import that is not used does no harm. */
  importsOnUse?: true;
  /** What in an import's module is no part of a path. */
  moduleNoise?: RegExp;

  /** In a file's text: it sees only the names that it defines or imports. */
  isModule?: RegExp;
  /** The functions that need no definition and no import. Leave it out if they are too many to list. */
  builtInNames?: RegExp;

  /** What a handler names when it catches every error. Without this, each handler does. */
  everyError?: RegExp;

  /** The argument through which a test fails. A helper that is given it may assert. */
  testHandle?: RegExp;
  /** In a test's head: it expects an error. */
  assertsInHead?: RegExp;
  /** A call that sounds like an assertion, and is none. */
  noAssertion?: RegExp;
  /** In the head of a test or of its group: it is always skipped. */
  skippedHead?: RegExp;
  /** A statement that skips its test. */
  skips?: RegExp;
  /** A function's last expression is its result, with no `return`. */
  returnsLastValue?: true;
  /** A later function takes the place of an earlier one of the same name. */
  redefines?: true;
  /** Gets a function's text without naming a file. */
  readsOwnCode?: RegExp;
  /** Each finds where a function is replaced, with its name as the first group. */
  mocks?: RegExp[];

  /** A question that only a test runner answers with yes. */
  asksForRunner?: RegExp;
  /** In a function's head: it is left out of a build for tests. */
  hiddenFromTests?: RegExp;
  /** Exits that the runner takes for a pass. `atStart` matches a function's name, a space and the statement. */
  silentExit?: { always: RegExp; atStart: RegExp };
  /** A preprocessor makes much honest code unreadable to any grammar. */
  hasMacros?: true;
}

/** For a manifest that is code: the first group of each match. */
export function matchesOf(pattern: RegExp): (text: string) => string[] {
  return (text) => [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}

/** The values of every key that matches, at any depth. */
export function valuesAt(keys: RegExp, data: unknown): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => (keys.test(key) ? [value] : valuesAt(keys, value)));
}
