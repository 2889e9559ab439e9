import { type Code, isScript, textAt } from '../code.ts';
import { type Import, importsIn } from '../imports.ts';

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);

/** The import with its list of names in order, and the names that it binds. */
function sortedNames(code: Code, { first, end }: Import, spellings: string[]): { text: string; bound: string[] } {
  const words = spellings.slice(first, end).filter((word) => word && !/^[;()]$/.test(word));
  const isPython = code.language === 'python';
  const from = words.indexOf(isPython ? 'import' : '{') + 1;
  const to = isPython ? words.length : words.indexOf('}');
  if (from === 0 || words.lastIndexOf('{') >= from) return { text: words.join(' '), bound: [] };
  const listed = words.slice(from, to).join(' ').split(',');
  const names = listed.map((name) => name.trim()).filter(Boolean);
  // Python's `import a, b` lists modules, which run in their order.
  const sorted = isPython && from === 1 ? names : names.toSorted();
  return {
    text: [...words.slice(0, from), sorted.join(), ...words.slice(to)].join(' '),
    bound: names.map((name) => name.split(' as ').at(-1) ?? ''),
  };
}

/**
 * Imports with the same key keep their order. Python and JavaScript run a module when it is imported, so another order
 * among a project's own modules can hide a cycle.
 */
function sortKey(code: Code, module: string, text: string): string {
  if (isScript(code.language)) return /^(["']?[.~#]|@\/)/.test(module) ? '.' : module;
  return code.language === 'python' ? (module.split('.')[0] ?? '') : text;
}

/** An import that is there for its effect, or whose names are not known, stays where it is. */
function staysInPlace(code: Code, { first, end, moduleFirst }: Import): boolean {
  if (isScript(code.language)) return moduleFirst === first + 1;
  if (code.language === 'python') return textAt(code, end - 1) === '*';
  // An attribute or `pub` before an import belongs to it alone.
  return code.language === 'rust' && /^(\]|\)|pub)$/.test(textAt(code, first - 1));
}

/** Rewrites each run of imports as one sorted spelling. A comment that counts, or another depth, ends a run. */
export function sortImports(code: Code, spellings: string[], marks: string[]): void {
  const runs: Import[][] = [];
  for (const each of importsIn(code)) {
    const last = runs.at(-1)?.at(-1);
    const isLevel = code.language !== 'python' || marks[each.first] === marks[last?.first ?? 0];
    const follows = last?.end === each.first && isLevel && !marks[each.first]?.includes('\0');
    if (follows && !staysInPlace(code, last) && !staysInPlace(code, each)) runs.at(-1)?.push(each);
    else runs.push([each]);
  }
  for (const run of runs) {
    const [first, end] = [run[0]?.first ?? 0, run.at(-1)?.end ?? 0];
    const lines = run.map((each) => ({ module: each.module, ...sortedNames(code, each, spellings) }));
    const bound = lines.flatMap((line) => line.bound);
    // In Python, the last of two imports of one name wins.
    if (code.language === 'python' && new Set(bound).size < bound.length) continue;
    lines.sort((a, b) => compare(sortKey(code, a.module, a.text), sortKey(code, b.module, b.text)));
    const comments = marks.slice(first + 1, end).filter((mark) => mark.includes('\0'));
    marks.fill('', first + 1, end);
    spellings.fill('', first, end);
    spellings[first] = [...lines.map((line) => line.text), ...comments].join('\n');
  }
}
