/** What must be known of a language to tell a changed test from one that is only reformatted, and to put one back. */
export interface Edits {
  /** Single and double quotes mean the same: always, or around a text with no escape and no sign of interpolation. */
  sameQuotes?: 'always' | 'plain';
  /** Node types that a formatter may put around one node, besides parentheses. */
  optionalWrappers?: RegExp;
  /** What a formatter leaves of a node that it may spell in another way. */
  spelling?(node: { type: string; field: string | undefined; text: string }): string | undefined;
  /** To import a module runs it, so the order counts. */
  importsRunCode?: true;

  /** Matches the text of a source file that may hold tests or doctests. */
  inlineTests?: RegExp;
  /** Documentation is the first statement of a body, and not a comment above it. */
  hasDocstrings?: true;
  /** Finds each doctest in documentation. */
  doctests?: RegExp;
  /** Captures the name of a text file that code takes in as documentation. Without this, any may hold doctests. */
  includesDocs?: RegExp;
  /** Put before an item, it keeps that out of a build for tests. */
  notInTests?: string;
  /** Whether another file declares this one for tests alone. */
  isTestOnly?(path: string, read: (path: string) => string | undefined): boolean;
  /** A statement that imports one name. `lists` are the texts of the lists around it, the outermost first. */
  importOf?(name: string, lists: string[]): string;

  /** What a file asks of its tools beyond their configuration, each as the lines that would ask it, the strictest last. */
  demandsIn?(text: string): string[][];
  /** Matches what a demand must follow to count. */
  demandsAfter?: RegExp;
}

/** The compilers, linters, formatters and coverage tools of an ecosystem, and the ways to make them ask for less. */
export interface Tools {
  /** Their configuration is found by the usual forms of a name: `.NAMErc`, `NAME.config.*`, `[tool.NAME]` and so on. */
  names: string[];
  /** By tool, the files that are named in no usual form. */
  files?: Record<string, RegExp>;
  /** The files in which tools have keys or sections beside those of others. */
  manifests?: RegExp;
  /** By tool, the keys of those that are named in no usual form. */
  keys?: Record<string, RegExp>;
  /** Settings that are strictest when true, or when false or absent, and those that turn no check off. */
  settings?: { strictWhenOn?: RegExp; strictWhenOff?: RegExp; neutral?: RegExp };
  /** The comments that suppress, and have not the usual form of `tool-ignore` or `tool: disable`. */
  comments?: RegExp;
  /** The files that hold such comments, although no grammar reads them. */
  unparsed?: { hashComments?: RegExp; slashComments?: RegExp };
  /** For a language of configuration that names packages: the paths that a name in a folder may stand for. */
  resolverFor?(paths: string[], read: (path: string) => string | undefined): (folder: string, name: string) => string[];
}
