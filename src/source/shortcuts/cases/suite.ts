import type { Place, TestFile } from '../shortcut.ts';
import { type Code, readCode } from '../syntax/code.ts';
import { type Constant, keyOf } from '../syntax/constants.ts';
import { type Case, casesIn } from './cases.ts';
import { hashesOfLiteral, hashesOfName, WordIndex } from './word-index.ts';

export interface FoundCase extends Case {
  place: Place;
  /** Whether it calls this function. A row counts as calling every function that its file names. */
  tests(name: string): boolean;
}

/** What is looked for. It may give more cases than those that fit. */
export interface Query {
  /** Literals that the case has. */
  literals?: Constant;
  expected?: Constant;
  /** The case tests one of these functions. */
  names?: string[] | undefined;
}

interface ReadFile {
  cases: FoundCase[];
  byExpected: Map<string, FoundCase[]>;
}

/** The cases hold on to nothing of the file's tree, which takes many times the memory of its text. */
function placedCasesIn(code: Code): FoundCase[] {
  const { path, lines, positions } = code;
  const names = new Set<string>();
  for (const { statement } of positions) for (const node of statement) names.add(node.text);
  return casesIn(code).map((each) => ({
    ...each,
    place: { path, line: each.line, text: lines[each.line - 1]?.trim() ?? '' },
    tests: (name: string) => each.calls?.includes(name) ?? names.has(name),
  }));
}

/** The test files. A file is read as code only when it has all the words and numbers that are looked for. */
export class Suite {
  readonly files: TestFile[];
  /** The files that might have held a case, and could not be read. */
  readonly unreadable = new Set<string>();
  private index: WordIndex | undefined;
  private readonly readFiles = new Map<TestFile, ReadFile>();

  constructor(files: TestFile[]) {
    this.files = files;
  }

  find(query: Query): FoundCase[] {
    const { expected, names } = query;
    const cases = this.filesFor(query)
      .map((file) => this.read(file))
      .flatMap((file) => (expected ? (file.byExpected.get(keyOf(expected)) ?? []) : file.cases));
    return names ? cases.filter((each) => names.some(each.tests)) : cases;
  }

  /** Whether an assertion calls this function. A row does not count, since it does not say what it calls. */
  calls(name: string): boolean {
    return this.find({ names: [name] }).some(({ calls }) => calls);
  }

  /** Reads no file as code, so it is quick. False means that `find` would give nothing. */
  mayHave(query: Query): boolean {
    return this.filesFor(query).length > 0;
  }

  private filesFor({ literals = [], expected = [], names }: Query): TestFile[] {
    this.index ??= new WordIndex(this.files);
    const { index } = this;
    const hashes = [...literals, ...expected].flatMap(hashesOfLiteral);
    if (!names) return index.filesWith(hashes);
    const files =
      hashes.length > 0 ? index.filesWith(hashes) : names.flatMap((name) => index.filesWith(hashesOfName(name)));
    const named = files.length > 0 ? names.map(hashesOfName) : [];
    return [...new Set(files)].filter((file) => named.some((name) => index.has(file, name)));
  }

  private read(file: TestFile): ReadFile {
    const known = this.readFiles.get(file);
    if (known) return known;
    const code = readCode(file.path, file.text, 'tests');
    if (!code) this.unreadable.add(file.path);
    const cases = code ? placedCasesIn(code) : [];
    const byExpected = new Map<string, FoundCase[]>();
    for (const each of cases) {
      const key = keyOf(each.expected);
      if (!byExpected.get(key)?.push(each)) byExpected.set(key, [each]);
    }
    this.readFiles.set(file, { cases, byExpected });
    return { cases, byExpected };
  }
}
