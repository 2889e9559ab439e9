import { numberValue } from '../../lexer/values.ts';
import type { Place, TestFile } from '../shortcut.ts';
import { readCode } from '../syntax/code.ts';
import { type Constant, keyOf } from '../syntax/constants.ts';
import { type Case, casesIn } from './cases.ts';

export interface FoundCase extends Case {
  place: Place;
  /** Whether its file has this name anywhere. */
  fileMentions(name: string): boolean;
}

const TERM = /\\(?:u\w{4}|x\w\w|[nrt0])|0x[\da-f_]+|\d[\d_]*(?:\.\d+)?|[a-z]+/g;
/** These are often implied, as by `assertTrue`, or spelled in another way. */
const IMPLIED = /^(true|false|null|\\.*)$/;

/** The words and numbers of a text, found without reading it as code. */
function termsIn(text: string): Set<string> {
  const terms = new Set(text.toLowerCase().match(TERM));
  for (const term of terms) if (/^\d.*\D/.test(term)) terms.add(numberValue(term));
  return terms;
}

/** The test files. A file is read as code only when it has all the words and numbers of a case that is looked for. */
export class Suite {
  readonly files: TestFile[];
  /** The files that might have held a case, and could not be read. */
  readonly unreadable = new Set<string>();
  private filesByTerm: Map<string, Set<TestFile>> | undefined;
  private readonly casesByFile = new Map<TestFile, FoundCase[]>();

  constructor(files: TestFile[]) {
    this.files = files;
  }

  /** The cases of the files that have all of `literals`, a list in which a function's name may also stand. */
  casesNear(literals: Constant): FoundCase[] {
    const terms = [...termsIn(keyOf(literals))].filter((term) => !IMPLIED.test(term));
    const holders = terms.map((term) => this.filesWith(term)).sort((one, other) => one.size - other.size);
    return [...(holders[0] ?? [])]
      .filter((file) => holders.every((files) => files.has(file)))
      .flatMap((file) => this.casesOf(file));
  }

  private filesWith(term: string): ReadonlySet<TestFile> {
    if (!this.filesByTerm) {
      const index = new Map<string, Set<TestFile>>();
      for (const file of this.files) {
        for (const each of termsIn(file.text)) (index.get(each) ?? index.set(each, new Set()).get(each))?.add(file);
      }
      this.filesByTerm = index;
    }
    return this.filesByTerm.get(term) ?? new Set();
  }

  private casesOf(file: TestFile): FoundCase[] {
    const known = this.casesByFile.get(file);
    if (known) return known;
    const code = readCode(file.path, file.text, 'tests');
    if (!code) this.unreadable.add(file.path);
    const names = new Set(code?.positions.flatMap(({ statement }) => statement.map((node) => node.text)));
    const cases = (code ? casesIn(code) : []).map((each) => ({
      ...each,
      place: { path: file.path, line: each.line, text: code?.lines[each.line - 1]?.trim() ?? '' },
      fileMentions: (name: string) => names.has(name),
    }));
    this.casesByFile.set(file, cases);
    return cases;
  }
}
