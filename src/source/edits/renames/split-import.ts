import type { Splice } from '../code.ts';
import { type Code, endOf, indentAt, textAt } from '../code.ts';
import type { Import } from '../imports.ts';
import { groupedBy } from '../likeness.ts';

/** Where an imported name is now, and how it is written there. */
export type Destination = (name: string, written: string) => { module: string; written: string };

/** The names that `from a import b, c` or `import { b, c } from 'a'` lists, each as it is written. */
function listedIn(code: Code, { first, end, moduleFirst, moduleEnd }: Import): string[] {
  const opener = first + (textAt(code, first + 1) === 'type' ? 2 : 1);
  const isPython = textAt(code, first) === 'from';
  if (!isPython && textAt(code, opener) !== '{') return [];
  const tokens = isPython ? code.tokens.slice(moduleEnd + 1, end) : code.tokens.slice(opener + 1, moduleFirst - 2);
  const words = tokens.map((token) => token.text).filter((word) => !/^[()\\;]$/.test(word));
  return words
    .join(' ')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Rewrites an import some of whose names went elsewhere, as one import for each module. Undefined if none did. */
export function splitImport(code: Code, each: Import, module: string, destinationOf: Destination): Splice | undefined {
  const listed = listedIn(code, each);
  const names = listed.map((written) => destinationOf(written.replace(/^type /, '').split(' ')[0] ?? '', written));
  const [first, last] = [code.tokens[each.first], code.tokens[each.end - 1]];
  const isSame = names.every((name, index) => name.module === module && name.written === listed[index]);
  if (isSame || !first || !last) return undefined;
  const keyword = textAt(code, each.first + 1) === 'type' ? 'import type' : 'import';
  const quote = textAt(code, each.moduleFirst).charAt(0);
  const lines = [...groupedBy(names, (name) => name.module)].map(([from, group]) => {
    const list = group.map((name) => name.written).join(', ');
    if (code.language !== 'python')
      return `${keyword} { ${list} } from ${quote}${from}${quote}${last.text === ';' ? ';' : ''}`;
    return from ? `from ${from} import ${list}` : `import ${list}`;
  });
  return { start: first.start, end: endOf(last), text: lines.join(`\n${indentAt(code, each.first)}`) };
}
