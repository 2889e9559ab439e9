import { posix } from 'node:path';
import { type Code, endOf, type Splice, textAt } from '../code.ts';
import { type Import, importsIn } from '../imports.ts';
import type { Renames } from './find.ts';
import { splitImport } from './split-import.ts';

const dotted = (path: string): string => path.replace(/(\/__init__|\/mod)?\.\w+$/, '').replaceAll('/', '.');

/** The name of the module that a file is, for a test in `folder`, once for each place that imports may start from. */
function namesOf(path: string, folder: string): Map<string, string> {
  const roots = ['', ...[...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index + 1))];
  const starts = roots.filter(
    (root) => `${folder}/`.startsWith(root) || /(^|\/)(src|lib|python|java|kotlin)\/$/.test(root),
  );
  return new Map(starts.map((root) => [root, dotted(path.slice(root.length))]));
}

/** The old and the new names of the modules in moved files, the longest first. */
function renamedModules(files: Renames['files'], folder: string): [string, string][] {
  const pairs = files.flatMap(({ from, to }) => {
    const now = namesOf(to, folder);
    return [...namesOf(from, folder)].flatMap(([root, old]): [string, string][] => {
      // A file that went into `src/` keeps its name, and one that left it starts from the top.
      const name = [...now.values()].includes(old) ? old : (now.get(root) ?? [...now.values()].at(-1));
      return name === undefined ? [] : [[old, name]];
    });
  });
  return pairs.sort(([one], [other]) => other.length - one.length);
}

function respelled(name: string, modules: [string, string][]): string {
  const [old, now] = modules.find(([old]) => `${name}.`.startsWith(`${old}.`)) ?? ['', ''];
  return now + name.slice(old.length);
}

/** The module that Python's `from ..a import b` means. */
function absolute(module: string, folder: string): string {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  return dots === 0
    ? module
    : dotted(`${posix.join(folder, '../'.repeat(dots - 1), module.slice(dots))}.py`).replace(/\.$/, '');
}

/** For the languages that name a module with dots. */
export function dottedEdits(path: string, code: Code, { files, moves }: Renames): Splice[] {
  const folder = posix.dirname(path);
  const modules = renamedModules(files, folder);
  /** What the rest of the test calls an imported module, and what it is to call it. */
  const bound: [string, string][] = [];
  const edits: Splice[] = [];
  const fromImport = (each: Import): void => {
    const old = absolute(each.module, folder);
    const keep = (now: string): string => (now === old ? each.module : now);
    const module = keep(respelled(old, modules));
    const split = splitImport(code, each, module, (name, written) => {
      const inner = modules.find(([from]) => from === `${old}.${name}`)?.[1].split('.');
      const moved = renamedModules(
        moves.filter((move) => move.name === name),
        folder,
      ).find(([from]) => from === old);
      if (!inner) return { module: moved?.[1] ?? module, written };
      const last = inner.pop() ?? name;
      if (written === name) bound.push([name, last]);
      return { module: keep(inner.join('.')), written: last + written.slice(name.length) };
    });
    const [first, last] = [code.tokens[each.moduleFirst], code.tokens[each.moduleEnd - 1]];
    if (first && last) edits.push(split ?? { start: first.start, end: endOf(last), text: module });
  };
  const inImport = new Set<number>();
  for (const each of importsIn(code)) {
    if (textAt(code, each.first) === 'from') fromImport(each);
    else for (let at = each.first; at < each.end; at += 1) inImport.add(at);
  }
  for (const [at, token] of code.tokens.entries()) {
    const isPatched = /^(patch|setattr|delattr|import_module|importorskip)$/.test(textAt(code, at - 2));
    if (token.kind === 'string' && isPatched && /^[\w.]+$/.test(token.value))
      edits.push({
        start: token.start,
        end: endOf(token),
        text: token.text.replace(token.value, respelled(token.value, modules)),
      });
    if (token.kind !== 'word' || /^(\.|as)$/.test(textAt(code, at - 1))) continue;
    let last = at;
    while (textAt(code, last + 1) === '.' && code.tokens[last + 2]?.kind === 'word') last += 2;
    const name = code.tokens
      .slice(at, last + 1)
      .map((each) => each.text)
      .join('');
    const isKeyword = textAt(code, last + 1) === '=' && last === at;
    const now = isKeyword ? name : respelled(name, inImport.has(at) ? modules : bound);
    if (now === name) continue;
    if (inImport.has(at) && textAt(code, last + 1) !== 'as') bound.unshift([name, now]);
    edits.push({ start: token.start, end: endOf(code.tokens[last] ?? token), text: now });
  }
  return edits;
}
